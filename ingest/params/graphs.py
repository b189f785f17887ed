"""Surf's bank: figures of straight runs. Their coordinates give directions only."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from pydantic import Field, StrictFloat, StrictInt
from typing_extensions import TypedDict  # pydantic refuses typing's before Python 3.12

from ingest.model.legend import DrawnGraph, LegendItem
from ingest.params._param import Filled, Finding, Param

_PAIR = Field(min_length=2, max_length=2)


class NodesAndEdges(TypedDict):
    nodes: Filled[Annotated[list[StrictInt | StrictFloat], _PAIR]]
    edges: list[Annotated[list[StrictInt], _PAIR]]


def _fault(graph: NodesAndEdges) -> str | None:
    nodes, edges = graph["nodes"], graph["edges"]
    if not all(0 <= end < len(nodes) for edge in edges for end in edge):
        return "has an edge to a node that it does not list"
    exits: list[dict[tuple[int, int], int]] = [{} for _ in nodes]
    for a, b in edges + [[b, a] for a, b in edges]:
        (r, c), (row, col) = nodes[a], nodes[b]
        way = (row > r) - (row < r), (col > c) - (col < c)
        if way.count(0) != 1:
            return "has an edge that is neither upright nor flat"
        if way in exits[a]:
            return "has two edges that leave a node the same way"
        exits[a][way] = b
    if any(set(ways) in ({(1, 0), (-1, 0)}, {(0, 1), (0, -1)}) for ways in exits):
        return "has a node that is no end, turn or branch"
    walk = [0]
    for node in walk:
        walk += set(exits[node].values()).difference(walk)
    return "is not in one piece" if len(walk) < len(nodes) else None


def _faults(graphs: list[NodesAndEdges]) -> Iterator[str]:
    return (f"Graph {n} of params.graphs {fault}." for n, fault in enumerate(map(_fault, graphs), 1) if fault)


def _read(legend: Sequence[LegendItem]) -> Iterator[Finding]:
    if graphs := [item for item in legend if isinstance(item, DrawnGraph)]:
        value = [{"nodes": list(map(list, g.nodes)), "edges": list(map(list, g.edges))} for g in graphs]
        yield Finding(value, graphs)


def _draw(graph: NodesAndEdges) -> DrawnGraph:
    return DrawnGraph(tuple((r, c) for r, c in graph["nodes"]), tuple((a, b) for a, b in graph["edges"]))


GRAPHS: Param[list[NodesAndEdges]] = Param(
    name="graphs",
    example=[{"nodes": [[0, 0], [1, 0], [1, 1]], "edges": [[0, 1], [1, 2]]}],
    schema=Filled[NodesAndEdges],
    must="list graphs, each with `nodes` as [row, col] and `edges` as pairs of node numbers",
    faults=_faults,
    read=_read,
    is_unmistakable=True,
    draw=lambda graphs: map(_draw, graphs),
)
