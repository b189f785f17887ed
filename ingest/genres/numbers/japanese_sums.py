from ingest.genres._genre import Genre
from ingest.geometry import Place
from ingest.model.errors import Invalid
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.params.max import MAX
from ingest.rules.sequences import tallies
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits, check_range, one_to
from ingest.solver.program import Lit, Program

Tally = tuple[int, int]  # how many runs are finished, and the sum of the open one


def _has_runs(p: Program, line: list[dict[int, Lit]], sums: list[str]) -> Lit:
    """That the line's runs have these sums. The value 0 is an empty cell."""

    def advance(tally: Tally, digit: int) -> Tally | None:
        done, total = tally
        if not digit and not total:
            return tally
        if done == len(sums):
            return None
        if sums[done] == "?":
            return (done, 1) if digit else (done + 1, 0)
        if not digit:
            return (done + 1, 0) if total == int(sums[done]) else None
        return (done, total + digit) if total + digit <= int(sums[done]) else None

    return tallies(p, [*line, {0: p.true}], (0, 0), advance, lambda tally: tally == (len(sums), 0))


def rules(p: Program, clues: Clues) -> Digits[int]:
    highest = clues.param(MAX)
    if highest > 99:
        raise Invalid(f"The highest digit is given as {highest}; it can be 99 at most.")
    check_range(clues.numbers, highest)
    digits = Digits(p, dict.fromkeys(clues.squares.cells, one_to(highest)), blank=True)
    digits.give(clues.numbers)
    values = {cell: {0: -p.any_of(digits[cell].values()), **digits[cell]} for cell in clues.squares.cells}

    # No digit repeats in a row or column.
    for line in clues.squares.lines():
        digits.no_repeats(line)

    # The numbers outside are the sums of the runs, in order. A lone 0 says that there are none.
    for _, (cells, sums) in p.each(clues.outside):
        p.require(_has_runs(p, [values[cell] for cell in cells], [] if sums == ["0"] else sums))

    digits.show()
    return digits


GENRE = Genre(
    id="japanese-sums",
    names=(
        "Japanese Sums",
        "Japanese Sum",
        "Japanische Summen",
        "ジャパニーズサム",
        "Japanse sommen",
        "Japonské součty",
    ),
    summary="Place digits from 1 to the given highest in some cells, none twice in a row or column. The "
    "numbers outside are the sums of the runs of digits, in order.",
    statements=(
        "Place numbers from 1 to N in some cells so that no number repeats in a row or column.",
        "Place numbers from the range given outside the grid.",
        "Shade the remaining cells.",
        "The numbers outside the grid give the sums of the blocks of numbers in their row or column, in "
        "order.",
        "A clue outside gives the sum of a group of adjacent digits, in order.",
        "Groups of numbers are separated by at least one empty or shaded cell.",
        "Sums are separated by at least one empty cell.",
    ),
    form=Form(Text(r"[1-9][0-9]?"), Text(on=Place.OUTSIDE, stacked=True, of_line=True), params=("max",)),
    link=pz.Layout(
        "japanesesums", pz.Beside(MAX), pz.Coded(pz.NUM, pz.number, pz.stacks), pz.IfAny(pz.NUMBERS)
    ),
    rules=rules,
    answer=("text",),
    holes=False,
    example=lambda: sketch(
        """
            . . . .
            . . . .
            . . . .
            . . . .
        """,
        top="5 3,5 1,2 6",
        left="3,4 3 3 9",
        max=4,
    ),
)
