from collections import Counter, defaultdict
from functools import cache
from itertools import chain, groupby, pairwise, product

from ingest.genres._genre import Genre
from ingest.geometry import CLOCKWISE, step
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program


@cache
def _rings() -> dict[tuple[str, ...], list[tuple[bool, ...]]]:
    """By its visits' lengths, each way to use the cells of a ring and, between them, the steps along it."""
    rings = defaultdict(list)
    for steps in product((False, True), repeat=8):
        # A cell at the side of the clue has one way outwards, so only one at a corner can be used alone.
        options = [(True,) if steps[i - 1] or steps[i] else (False, True)[: 1 + i % 2] for i in range(8)]
        for cells in product(*options):
            ring = tuple(chain(*zip(cells, steps, strict=True)))
            gap = ring.index(False) if False in ring else 0
            lengths = [(len(list(run)) + 1) // 2 for used, run in groupby(ring[gap:] + ring[:gap]) if used]
            rings[tuple(sorted(map(str, lengths)) or "0")].append(ring)
    return rings


def rules(p: Program, clues: Clues) -> Loop:
    loop = Loop(p, clues.squares.without(clues.texts))

    # The visits to the ring round a clue have its lengths. A lone `?` may be none.
    for cell, texts in p.each(clues.clusters(p.all_of)):
        around = [step(cell, way) for way in CLOCKWISE]
        lits = [
            lit
            for a, b in pairwise([*around, around[0]])
            for lit in (loop.visits.get(a, p.false), loop.joins(a, b))
        ]
        known = Counter(text for text in texts if text != "?")
        fitting = (
            rings
            for visits, rings in _rings().items()
            if len(visits) == len(texts) and known <= Counter(visits)
        )
        ways = (
            [lit if used else -lit for lit, used in zip(lits, ring, strict=True)] for ring in chain(*fitting)
        )
        p.require(*[p.all_of(way) for way in ways if p.false not in way])

    loop.show()
    return loop


GENRE = Genre(
    id="tapa-like-loop",
    names=("Tapa-Like Loop", "Tapa Loop"),
    tags=("tapa-like loop",),
    summary="Draw one loop that avoids the clues. A clue's numbers are, in any order, the lengths of the "
    "loop's separate visits to the eight cells round it.",
    statements=(
        "Draw a loop that does not pass through the clue cells.",
        "The numbers give the lengths of the continuous loop segments in the eight cells surrounding the "
        "clue.",
        "Clues give the numbers of consecutive cells occupied by the loop each time it enters the cells "
        "surrounding the clue.",
        "The numbers in a cell may be in any order.",
        "A question mark stands for any positive number.",
    ),
    form=Form(Text(r"[0-8?]", each=4), decoration=Decoration.TINT),
    link=pz.Layout("tapaloop", pz.Coded(pz.LOOP_CLUSTERS, pz.numbers)),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        .   .   2,2 2
        .   .   .   .
        .   .   .   .
        .   .   .   .
    """),
)
