from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations

from ingest.geometry import Cell
from ingest.model.errors import Invalid
from ingest.notation.forms import NUMBER_OR_UNKNOWN, Cages, Text
from ingest.rules.houses import house_regions
from ingest.rules.sums import different_and_add_up, sums_match
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint
from ingest.variants.sudoku._marks import cells_of, each_area, marks_of

CAGE = Cages()
SUM = Text(NUMBER_OR_UNKNOWN, slots=("top-left",), meanings=(None,))
_MOST_LEFT_OVER = 6  # a sum of more cells says too little to be worth stating


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    totals = _totals(clues)
    for cells in each_area(p, clues, CAGE):
        digits.no_repeats(cells)
        if (total := totals.get(tuple(cells))) is not None:
            different_and_add_up(p, digits, cells, total)
    if totals and not p.guards:  # what follows from several cages can't be blamed on one
        _innies_and_outies(p, clues, digits, totals)


def _totals(clues: Clues) -> dict[tuple[Cell, ...], int]:
    """Where cages overlap, a sum belongs to the one that starts in its cell."""
    cages = sorted({tuple(cells_of(mark)) for mark in marks_of(clues, CAGE)})
    totals: dict[tuple[Cell, ...], int] = {}
    for mark in marks_of(clues, SUM):
        owners = [cage for cage in cages if cage[0] == mark.at] or [cage for cage in cages if mark.at in cage]
        if len(owners) != 1 or owners[0] in totals:
            raise Invalid(f"The sum at {list(mark.spot)} is not the one sum of one cage.")
        if mark.text != "?":
            totals[owners[0]] = int(mark.text or 0)
    return totals


def _innies_and_outies(
    p: Program, clues: Clues, digits: LatinSquare, totals: Mapping[tuple[Cell, ...], int]
) -> None:
    """Implied: whole houses have a known sum, so what cages leave of them, or add to them, has one too."""
    grid, regions = clues.squares, house_regions(p, clues)
    groups: list[Sequence[list[Cell]]] = [*combinations(regions, 1), *combinations(regions, 2)]
    for houses in ([grid.row(n) for n in range(grid.rows)], [grid.col(n) for n in range(grid.cols)]):
        groups += [houses[start:end] for start, end in combinations(range(len(houses) + 1), 2)]
    stated = set()
    for group in groups:
        area = {cell for house in group for cell in house}
        for share in (0.01, 0.5, 1):
            taken = [cage for cage in totals if len(area.intersection(cage)) >= share * len(cage)]
            left = Counter(area)
            left.subtract(cell for cage in taken for cell in cage)
            inside, outside = tuple(sorted((+left).elements())), tuple(sorted((-left).elements()))
            if taken and len(inside + outside) <= _MOST_LEFT_OVER and (inside, outside) not in stated:
                stated.add((inside, outside))
                rest = len(area) * (digits.size + 1) // 2 - sum(totals[cage] for cage in taken)
                sums_match(p, digits, inside, outside, rest)


VARIANT = Constraint(
    id="killer",
    names=("Killer", "Killer Cages", "Sumdoku", "Samunamupure"),
    summary="Digits in a cage do not repeat, and sum to the small number in its top left corner, if one "
    "is given.",
    statements=(
        "Digits in a cage do not repeat, and sum to the small number in its top left corner, if one is "
        "given.",
    ),
    cues=(
        r"cage & sum|add|repeat|duplicate|differ|distinct|unique|once|twice",
        r"(?<!little )(?<!little-)killer",
        r"dashed|dotted & sum|total|add",
        r"(?:dashed|dotted|such an) (?:area|outline|region|shape) & repeat|differ|distinct",
    ),
    words="different distinct unique once more than inside upper hand lefthand little twice outline"
    " border enclosed group area dashed value bottom",
    marks=(CAGE, SUM),
    changes=(on(LatinSquare, rule),),
)
