from itertools import combinations

from ingest.genres._genre import Genre
from ingest.geometry import Place
from ingest.notation.forms import Form, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.rules.vertex_clues import round_vertex
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> LatinSquare:
    digits = LatinSquare(p, clues.squares, clues.givens)

    for vertex, dot in p.each(clues.symbols):
        pairs = [
            p.any_of(
                p.all_of((lit, digits.holds(b, n + gap))) for n, lit in digits[a].items() for gap in (-1, 1)
            )
            for a, b in combinations(round_vertex(clues.grid, vertex), 2)
        ]
        p.count(pairs, *((1, 1) if dot.color == "white" else (2, len(pairs))))

    digits.show()
    return digits


GENRE = Genre(
    id="consecutive-quads",
    names=("Consecutive Quads",),
    summary="Every row and column holds 1 to N once. Among the four cells round a white dot exactly one "
    "pair is consecutive, and round a black dot at least two are.",
    statements=(
        "Place a number from 1 to N into each cell so that each row and column contains each number once, "
        "where N is the length of a row or column.",
        "Not all dots are given.",
        "Numbers may repeat in a 2x2 area.",
        "A white dot shows that its 2x2 area contains exactly one consecutive pair of digits.",
        "A black dot shows that its 2x2 area contains at least two consecutive pairs of digits.",
        "Any unique pair of consecutive digits counts, even where a number is repeated.",
    ),
    form=Form(Text(r"[0-9]{1,2}"), Symbols(("circle",), ("black", "white"), on=Place.VERTEX)),
    rules=rules,
    answer=("text",),
    example=lambda: sketch(
        """
            1 . 3 .
            . . . .
            . . . .
            . . 1 .
        """,
        at={(2.5, 1.5): "o"},
    ),
)
