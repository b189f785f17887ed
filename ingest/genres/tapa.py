from collections import Counter, defaultdict
from functools import cache
from itertools import groupby, product

from ingest.genres._genre import Genre
from ingest.geometry import Cell, cell_at, step
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.solver.clues import Clues
from ingest.solver.connectivity import connected
from ingest.solver.program import Program
from ingest.solver.shading import no_2x2, shading

_RING = ("up-left", "up", "up-right", "right", "down-right", "down", "down-left", "left")


@cache
def _run_lengths(ring: tuple[bool, ...]) -> Counter[str]:
    gap = ring.index(False) if False in ring else 0
    lengths = Counter(str(len(list(run))) for dark, run in groupby(ring[gap:] + ring[:gap]) if dark)
    return lengths or Counter("0")


@cache
def _ways(*clue: str) -> list[tuple[bool, ...]]:
    """The shadings of the ring that fit a clue. A `?` is any run, and a lone one may be none."""
    known = Counter(text for text in clue if text != "?")
    rings = ((ring, _run_lengths(ring)) for ring in product((False, True), repeat=len(_RING)))
    return [ring for ring, lengths in rings if lengths.total() == len(clue) and known <= lengths]


def rules(p: Program, clues: Clues) -> None:
    grid = clues.grid
    shaded = shading(p, grid, never=clues.texts)

    # A clue gives the runs of shaded cells round it.
    texts: dict[Cell, list[str]] = defaultdict(list)
    for mark in clues.board.of_kind("text"):
        texts[cell_at(mark.spot)].append(mark.text or "")
    around = []
    for cell, clue in p.each(texts):
        ring = [shaded.get(step(cell, direction), p.false) for direction in _RING]
        ways = ([lit if dark else -lit for lit, dark in zip(ring, way, strict=True)] for way in _ways(*clue))
        p.require(*[p.all_of(way) for way in ways if p.false not in way])
        if set(clue) - {"0", "?"}:
            around.append((-sum(int(text) for text in clue if text != "?"), cell))

    # The wall is connected and fills no 2x2.
    connected(p, grid, shaded, among=grid.around(min(around)[1]) if around else None)
    no_2x2(p, grid, shaded)


GENRE = Genre(
    id="tapa",
    names=("Tapa", "タパ"),
    tags=("tapa",),
    summary="Shade one connected wall that fills no 2x2 block. A cell's numbers are the lengths of the "
    "separate runs of shaded cells among the eight around it, in any order.",
    form=Form(Text(r"[0-8?]", each=4), decoration=Decoration.TINT),
    link=pz.Layout("tapa", pz.Clues(pz.CLUSTERS, pz.numbers)),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch("""
        .   .   3   .   .   .
        .   .   .   .   .   .
        .   .   .   .   .   .
        5   .   .   .   3,3 .
        .   .   1,5 .   .   .
        .   .   .   .   .   .
    """),
)
