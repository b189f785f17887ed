from itertools import product

from ingest.genres._genre import Genre
from ingest.geometry import OPPOSITE, STRAIGHT
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Symbols
from ingest.notation.sketch import sketch
from ingest.rules.chains import in_order
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits, one_to
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Digits[int]:
    grid, stones = clues.squares, clues.cell_symbols
    numbers = Digits(p, dict.fromkeys(stones, one_to(len(stones))))
    ahead = {(a, way): [b for b in grid.ray(a, way) if b in stones] for a in stones for way in STRAIGHT}
    moves = p.choices((a, b) for (a, _), line in ahead.items() for b in line)
    in_order(p, numbers, moves)

    gone = {stone: p.none_before(dict(reversed(numbers[stone].items()))) for stone in stones}
    for (a, way), line in ahead.items():
        for far, b in enumerate(line):
            # A move passes only stones that are gone: they have no higher number.
            for passed, (number, lit) in product(line[:far], numbers[a].items()):
                p.forbid(moves[a, b], lit, -gone[passed][number])

            # The next move does not go back.
            for back in ahead[b, OPPOSITE[way]]:
                p.forbid(moves[a, b], moves[b, back])

    numbers.show()
    return numbers


GENRE = Genre(
    id="goishi",
    names=("Goishi", "Goishi Hiroi", "Hiroimono", "碁石ひろい"),
    summary="Number the stones in the order of picking them up. Each move goes along a row or column to "
    "the first stone that is still there, and never reverses the move before.",
    statements=(
        "Pick up all the stones, and number them in order.",
        "Move horizontally or vertically to the next stone, which must be picked up. Stones that are gone "
        "can be passed.",
        "You may turn at a stone, but may not go back in the direction that you came from.",
    ),
    form=Form(Symbols(("circle",))),
    link=pz.Layout("goishi", pz.Coded(pz.UNSET_BITS, "o")),
    holes=False,
    rules=rules,
    answer=("text",),
    example=lambda: sketch("""
        . . . o .
        o o . o o
        o o . . .
        . . . . o
    """),
)
