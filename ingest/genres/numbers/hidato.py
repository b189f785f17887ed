from itertools import pairwise

from ingest.genres._genre import Genre
from ingest.geometry import Cell, Topology
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.distance import distances
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits, check_range, one_to
from ingest.solver.program import Program


def _candidates(p: Program, grid: Topology, givens: dict[Cell, int]) -> dict[Cell, list[int]]:
    """A number lies no more steps from the givens before and after it than it differs from them."""
    empty = grid.without(givens)
    around = {cell: empty.around(cell) for cell in grid.cells}
    away = {number: distances(p, cell, around.__getitem__) for cell, number in givens.items()}
    anywhere = dict.fromkeys(empty.cells, 1)
    candidates = {cell: [givens[cell]] if cell in givens else [] for cell in grid.cells}
    for low, high in pairwise([0, *sorted(away), len(grid.cells) + 1]):
        from_low, from_high = away.get(low, anywhere), away.get(high, anywhere)
        for cell in from_low.keys() & from_high.keys() - givens.keys():
            p.check_time()
            candidates[cell] += range(low + from_low[cell], high - from_high[cell] + 1)
    return candidates


def rules(p: Program, clues: Clues) -> Digits[int]:
    grid, last = clues.grid, len(clues.grid.cells)
    check_range(clues.numbers, last)
    numbers = Digits(p, _candidates(p, grid, clues.numbers))
    numbers.give(clues.numbers)

    # Each number is used once.
    numbers.each_once(grid.cells, one_to(last))

    # Consecutive numbers touch.
    for cell in grid.cells:
        around = numbers.places(grid.around(cell))
        for number, lit in numbers[cell].items():
            for next_to in number - 1, number + 1:
                if 1 <= next_to <= last:
                    p.require(-lit, *around[next_to])

    numbers.show()
    return numbers


GENRE = Genre(
    id="hidato",
    names=("Hidato", "Hidoku", "ヒダト"),
    summary="Fill the grid with the numbers from 1 to the count of its cells, so that consecutive numbers "
    "touch at a side or a corner.",
    statements=(
        "Place the numbers from 1 to N in the white cells so that each number appears exactly once.",
        "N is the total of cells in the grid.",
        "N is the count of cells that are not black.",
        "Consecutive numbers are in cells that touch, orthogonally or diagonally.",
        "Those cells may touch only at a corner.",
        "The number k marks the kth cell that a chess king visits.",
        "Any two consecutive numbers touch.",
    ),
    form=Form(Text(), decoration=Decoration.RINGS | Decoration.TINT, black_holes=True),
    rules=rules,
    answer=("text",),
    example=lambda: sketch("""
        1  6  .  .
        .  _  .  .
        14 .  .  .
        .  .  .  _
    """),
)
