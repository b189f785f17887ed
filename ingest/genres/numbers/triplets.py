from itertools import product

from ingest.genres._genre import Genre
from ingest.model.errors import Invalid
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits
from ingest.solver.program import Program

TRIPLETS = ["".join(digits) for digits in product("123", repeat=3)]


def _agreeing(one: str, other: str) -> int:
    return sum(a == b for a, b in zip(one, other, strict=True))


def rules(p: Program, clues: Clues) -> Digits[str]:
    grid = clues.grid
    if len(grid.cells) != len(TRIPLETS):
        raise Invalid(f"The grid has {len(grid.cells)} cells, not {len(TRIPLETS)}.")
    triplets = Digits(p, dict.fromkeys(grid.cells, TRIPLETS))
    triplets.give({cell: text for cell, text in clues.texts.items() if "?" not in text})

    # Each number is used once.
    triplets.each_once(grid.cells, TRIPLETS)

    # Cells that share a side agree in exactly two places.
    for triplet in TRIPLETS:
        close = [other for other in TRIPLETS if _agreeing(triplet, other) == 2]
        for cell in grid.cells:
            for neighbour in grid.neighbours(cell):
                p.require(-triplets[cell][triplet], *(triplets[neighbour][other] for other in close))

    # A partial given fixes the digits that it shows.
    for cell, given in p.each({cell: text for cell, text in clues.texts.items() if "?" in text}):
        shown = 3 - given.count("?")
        p.require(*(lit for triplet, lit in triplets[cell].items() if _agreeing(triplet, given) == shown))

    triplets.show()
    return triplets


GENRE = Genre(
    id="triplets",
    names=("Triplets",),
    summary="The 27 cells hold the 27 three-digit numbers made of 1, 2 and 3, each once. Cells that share a "
    "side agree in exactly two of the three places.",
    statements=(
        "Place each word or three-digit number in a cell, exactly once.",
        "The letters of two adjacent cells match in all but one position.",
        "Adjacent cells have the same letters in exactly two positions.",
        "Place each word in a cell.",
    ),
    form=Form(Text(r"[123?]{3}"), black_holes=True),
    rules=rules,
    answer=("text",),
    example=lambda: sketch("""
        _   .   .   .   _   _
        _   .   .   .   .   _
        .   .   .   .   .   333
        .   .   .   ?1? _   .
        .   232 .   _   321 .
        _   .   .   .   .   _
    """),
)
