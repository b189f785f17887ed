from itertools import combinations, takewhile

from ingest.genres._genre import Genre
from ingest.geometry import Point
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.numbering import consecutive, differ_by, within_reach
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits, one_to
from ingest.solver.program import Program


def _stretch(clues: Clues, edge: Point) -> int:
    """The length of the straight border that an edge lies in."""
    down, right = (0, 1) if edge[0] % 1 else (1, 0)
    length = 1
    for sign in 1, -1:
        onward = ((edge[0] + sign * n * down, edge[1] + sign * n * right) for n in one_to(len(clues.borders)))
        length += len(list(takewhile(clues.borders.__contains__, onward)))
    return length


def rules(p: Program, clues: Clues) -> Digits[int]:
    grid = clues.squares
    across = {pair: _stretch(clues, at) for pair in grid.pairs if (at := grid.edge(*pair)) in clues.borders}
    gaps = {pair: len(region) - 1 for region in clues.regions for pair in combinations(region, 2)}
    digits = Digits(p, within_reach(p, grid.cells, clues.givens, gaps | across))
    digits.give(clues.givens)

    for region in clues.regions:
        consecutive(p, digits, region)

    # The difference across a border is its length.
    for (a, b), length in across.items():
        differ_by(p, digits, a, b, length)

    digits.show()
    return digits


GENRE = Genre(
    id="renban-madoguchi",
    names=("Renban-Madoguchi", "連番窓口"),
    summary="Each region holds consecutive positive numbers in any order. The numbers on either side of a "
    "border differ by the length of that straight stretch of border.",
    statements=(
        "Place a positive number into each cell so that each region contains a sequence of consecutive "
        "numbers, in any order.",
        "The difference between two numbers on either side of a bold line equals the length of that "
        "straight line.",
    ),
    form=Form(Borders(regions=False), Text()),
    link=pz.Layout("renban", pz.BORDERS, pz.NUMBERS),
    holes=False,
    rules=rules,
    answer=("text",),
    example=lambda: sketch(
        """
            .  .  4  .
            .  3  .  .
            8  .  .  11
        """,
        regions="""
            a a b b
            a a b b
            c c d d
        """,
    ),
)
