"""The runs of shaded cells round a clue."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import groupby, product

from ingest.geometry import Cell, NotOnThisGrid, Topology
from ingest.solver.cases import Cases
from ingest.solver.cells import Lits
from ingest.solver.named import NamedRule
from ingest.solver.program import Lit, Program

_LONGEST_RING = 15


@cache
def _shadings(size: int) -> dict[tuple[str, ...], list[tuple[bool, ...]]]:
    """By the lengths of their runs."""
    shadings: dict[tuple[str, ...], list[tuple[bool, ...]]] = {}
    for ring in product((False, True), repeat=size):
        gap = ring.index(False) if False in ring else 0
        lengths = sorted(str(len(list(run))) for dark, run in groupby(ring[gap:] + ring[:gap]) if dark)
        shadings.setdefault(tuple(lengths or "0"), []).append(ring)
    return shadings


@cache
def _ways(size: int, *clue: str) -> list[tuple[bool, ...]]:
    known = Counter(text for text in clue if text != "?")
    fitting = (runs for runs in _shadings(size) if len(runs) == len(clue) and known <= Counter(runs))
    return [ring for runs in fitting for ring in _shadings(size)[runs]]


def runs_round(p: Program, ring: Sequence[Lit], clue: Iterable[str]) -> None:
    """The ring's runs have these lengths, in any order. A `?` is any run, and a lone one may be none."""
    if len(ring) > _LONGEST_RING:
        raise NotOnThisGrid(f"at most {_LONGEST_RING} cells round a clue")
    fitting = _ways(len(ring), *clue)
    ways = ([lit if dark else -lit for lit, dark in zip(ring, way, strict=True)] for way in fitting)
    p.require(*[p.all_of(way) for way in ways if p.false not in way])


@NamedRule
def clues_give_runs(p: Program, grid: Topology, clusters: Cases[Cell, list[str]], lits: Lits) -> None:
    """A cell's numbers are the runs of true cells round it."""
    for cell, clue in p.each(clusters):
        runs_round(p, [lits[other] if other else p.false for other in grid.ring(cell)], clue)
