from ingest.genres._genre import Genre
from ingest.notation.forms import Borders, Form
from ingest.notation.sketch import sketch
from ingest.rules.arithmetic import RESULTS, regions_give_results
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> LatinSquare:
    # Every row and column holds each number once.
    digits = LatinSquare(p, clues.squares, {})

    regions_give_results(p, clues, digits)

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
    form=Form(Borders(), RESULTS),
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
