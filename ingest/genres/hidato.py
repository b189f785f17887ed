from itertools import pairwise

from ingest.genres._genre import Genre
from ingest.model.geometry import Cell, Grid
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits, check_range, one_to
from ingest.solver.program import Program


def _candidates(p: Program, grid: Grid, givens: dict[Cell, int]) -> dict[Cell, list[int]]:
    """A number lies no more steps from the givens before and after it than it differs from them."""
    empty = grid.without(givens)
    around = {cell: empty.around(cell) for cell in grid.cells}
    candidates = {cell: [givens[cell]] if cell in givens else [] for cell in grid.cells}
    given_at = {number: cell for cell, number in givens.items()}
    for low, high in pairwise([0, *sorted(given_at), len(grid.cells) + 1]):
        p.check_time()
        gap = range(low + 1, high)
        possible = {number: set(empty.cells) for number in gap}
        for end, numbers in (low, gap), (high, gap[::-1]):
            reach = {given_at[end]} if end in given_at else set(empty.cells)
            for number in numbers if end in given_at else ():
                reach = possible[number] = possible[number] & {n for cell in reach for n in around[cell]}
        for number, cells in possible.items():
            for cell in cells:
                candidates[cell].append(number)
    return candidates


def rules(p: Program, clues: Clues) -> None:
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


GENRE = Genre(
    id="hidato",
    names=("Hidato", "Hidoku", "ヒダト"),
    summary="Fill the grid with the numbers from 1 to the count of its cells, so that consecutive numbers "
    "touch at a side or a corner.",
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
