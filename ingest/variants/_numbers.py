"""Numbers that do not mean what they say.

The genre is shown a `?`, and goes through the cases as it goes through its clues.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from ingest.geometry import Point
from ingest.model.errors import Unsupported
from ingest.notation.forms import Form, Text
from ingest.solver.clues import Clues, Numeral
from ingest.solver.program import Lit, Program
from ingest.variants import find_variant
from ingest.variants._forms import is_number
from ingest.variants._variant import Number


def printed_numbers(p: Program, form: Form, clues: Clues) -> Iterator[Number]:
    """`form` is the genre's own, which may not allow what is printed."""
    for mark in clues.board.of_kind("text"):
        clue = form.clue_for(mark.but(text="2"), clues.grid)
        # Any other text that the genre allows, such as `?`, keeps its own meaning.
        stands_for_one = (mark.text or "").isdecimal() or not form.accepts(mark, clues.grid)
        if isinstance(clue, Text) and is_number(clue) and mark.text and stands_for_one:
            may_be = {int(mark.text): p.true} if mark.text.isdecimal() else {}
            yield Number(mark, clue, may_be)


def every_value(number: Number, clues: Clues) -> list[int]:
    """A clue counts cells, or the sides of one, so none is larger than both.

    A genre whose clues can be larger takes them as printed, by `Clues.givens`.
    """
    most = max(len(clues.grid.cells), *(len(clues.grid.sides(cell)) for cell in clues.grid.cells))
    return list(filter(number.allows, range(most + 1)))


def one_of(p: Program, values: Iterable[int]) -> dict[int, Lit]:
    lits = p.choices(values)
    p.count(lits.values(), 1)
    return lits


def with_open_numbers(p: Program, clues: Clues, numbers: Sequence[Number]) -> Clues:
    marks = list(clues.board.marks)
    numerals: dict[Point, list[Numeral]] = defaultdict(list)
    for number in numbers:
        if list(number.may_be.values()) != [p.true]:
            marks[marks.index(number.mark)] = number.mark.but(text="?")
            numerals[number.mark.spot].append(number.may_be)
    return Clues(clues.board.but(marks=marks), clues.variants, clues.grid, dict(numerals))


def check_all_told(p: Program, clues: Clues) -> None:
    """A number whose cases the rules never went through has been taken for a `?`."""
    if any(at not in p.told for at, numerals in clues.numerals.items() if all(numerals)):
        raise Unsupported("These rules can only take their numbers as printed.")


def take_as_printed(clues: Clues) -> None:
    """For a variant with numbers of its own, which those that change a genre's numbers never see."""
    if any(variant and variant.numbers for variant in map(find_variant, clues.variants)):
        raise Unsupported("A variant's own numbers can only be taken as printed.")
