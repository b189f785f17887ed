from ingest.genres._genre import Genre
from ingest.notation.forms import Form, Shades, Text
from ingest.notation.sketch import sketch
from ingest.rules.numbering import blocks_total, filled, is_the_count
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits, one_to
from ingest.solver.program import Program

_TALLEST = 4


def rules(p: Program, clues: Clues) -> Digits[int]:
    white = clues.squares.without(clues.shades)
    heights = Digits(p, dict.fromkeys(white.cells, one_to(_TALLEST)), blank=True)
    candles = filled(p, heights)

    for cell in white.cells:
        melted = {_TALLEST - height: lit for height, lit in heights[cell].items()}
        is_the_count(p, melted, [candles[other] for other in white.neighbours(cell)])
    blocks_total(p, clues, heights, white.around)

    heights.show()
    return heights


GENRE = Genre(
    id="candles",
    names=("Candles",),
    summary="Put candles in some white cells. A candle's height is 4, less 1 for each candle beside it, "
    "and is above 0. A black cell's number is the sum of the heights in the eight cells round it.",
    statements=(
        "Place candles, which are digits from 1 to 4, into some empty cells.",
        "By default the height of a candle is 4, and each orthogonally adjacent candle melts it down by 1.",
        "Every candle has a height greater than 0.",
        "A number gives the sum of the heights of the candles in the eight cells around it.",
        "Candles are essentially digits from 1 to 4.",
    ),
    form=Form(Shades(), Text(on_shade=True)),
    rules=rules,
    answer=("text",),
    example=lambda: sketch("""
        .   .   #5  .
        #12 .   .   .
        .   .   .   #7
        .   .   .   .
    """),
)
