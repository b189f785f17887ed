from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Shades, Text
from ingest.notation.sketch import sketch
from ingest.rules.numbering import add_up, filled, one_size_a_region
from ingest.rules.shading import apart
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Digits[int]:
    digits = one_size_a_region(p, clues)
    apart(p, clues.grid, filled(p, digits))

    # A gray group's numbers add up to its size.
    for group in clues.grid.areas(clues.shades):
        add_up(p, digits, group, len(group))

    digits.show()
    return digits


GENRE = Genre(
    id="twin-area",
    names=("Twin Area", "ツインエリア"),
    summary="Put one number in each region, equal to its size. Numbers never share a side. The numbers in "
    "each group of gray cells add up to that group's size.",
    statements=(
        "Place exactly one number in each region, equal to the size of that region.",
        "Numbers may not be orthogonally adjacent.",
        "The sum of the numbers in each connected group of gray cells equals the size of that group.",
    ),
    form=Form(Borders(), Shades(("gray",)), Text()),
    link=pz.Layout("twinarea", pz.BORDERS, pz.NUMBERS, pz.Coded(pz.BITS, "%")),
    rules=rules,
    answer=("text",),
    example=lambda: sketch(
        """
            . % % .
            % % % .
            . % % .
            . . % .
        """,
        regions="""
            a a b c
            a b b c
            a d e f
            d d e f
        """,
    ),
)
