from ingest.genres._genre import Genre
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.sequences import multiply_to, tallies
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Lit, Program

Tally = tuple[int, int]  # the largest number so far, and the sum or product of the others


def _gives(p: Program, cage: list[dict[int, Lit]], sign: str, result: int) -> Lit:
    """That this operation on the cage's numbers gives the result."""
    size = len(cage[0])

    def add(total: int, number: int) -> int | None:
        return total + number if total + number <= result else None

    def subtract(tally: Tally, number: int) -> Tally | None:
        rest = tally[1] + min(tally[0], number)
        return (max(tally[0], number), rest) if rest + result <= size else None

    def divide(tally: Tally, number: int) -> Tally | None:
        rest = tally[1] * (min(tally[0], number) or 1)
        return (max(tally[0], number), rest) if rest * max(result, 1) <= size else None

    if sign == "+":
        return tallies(p, cage, 0, add, lambda total: total == result)
    if sign == "-":
        return tallies(p, cage, (0, 0), subtract, lambda tally: tally[0] == tally[1] + result)
    if not result:
        return p.false
    if sign == "x":
        return multiply_to(p, cage, result)
    return tallies(p, cage, (0, 1), divide, lambda tally: tally[0] == tally[1] * result)


def rules(p: Program, clues: Clues) -> LatinSquare:
    # Every row and column holds each number once.
    digits = LatinSquare(p, clues.squares, {})

    # A cage's numbers give its clue, by the operation shown or else by any.
    for cell, clue in p.each(clues.texts):
        if clue != "?":
            cage = [digits[member] for member in clues.regions[clues.region_of[cell]]]
            result = clue.rstrip("+-x/")
            signs = clue.removeprefix(result) or "+-x/"
            p.require(*(_gives(p, cage, sign, int(result)) for sign in signs))

    digits.show()
    return digits


GENRE = Genre(
    id="tomtom",
    names=(
        "TomTom",
        "Tom Tom",
        "KenKen",
        "Ken Ken",
        "Calcudoku",
        "Mathdoku",
        "KenDoku",
        "Keen",
        "Inky",
        "Inkies",
        "Kashikoku Naru",
        "賢くなるパズル",
        "計算ブロック",
    ),
    tags=("tomtom",),
    summary="Fill the grid with the numbers 1 to N, each once in every row and column. A cage's clue is the "
    "result of its operation on the cage's numbers, starting from the largest; with no sign, any of "
    "the four may be meant.",
    statements=(
        "Each row and column contains each number once.",
        "A clue gives the result of applying its operation to the numbers in its region.",
        "The operation is addition, subtraction, multiplication or division.",
        "A clue gives the sum, difference, product or quotient of the numbers in its cage.",
        "If no operation is given, it may be any of the four.",
        "Subtraction and division start from the largest number of the region, and subtract or divide all "
        "the others.",
        "Numbers may repeat within a region.",
        "The operation may be addition, subtraction, multiplication or division: + - x /.",
        "If no operation is given, it may be any of + - x /.",
        "With more than two numbers, subtraction and division in a region start from the largest.",
        "The numbers of a cage, combined with its operation, give its target.",
        "The number in the upper left corner of a cage is the result of an operation on its digits.",
        "Start with the largest digit for subtraction and division.",
        "The operation may not be given in the cage.",
        "At least one of the operations applies.",
        "A digit may appear more than once in a region.",
        "A clue is the result of adding, subtracting, multiplying or dividing the digits of its cage.",
    ),
    form=Form(Borders(), Text(r"[0-9]{1,9}[-+x/]?|\?", of_region=True)),
    rules=rules,
    answer=("text",),
    example=lambda: sketch(
        """
            2- .  6x 4+
            2/ 8+ .  .
            .  .  .  2-
            8  .  .  .
        """,
        regions="""
            a a b c
            d e b c
            d e e f
            g g g f
        """,
    ),
)
