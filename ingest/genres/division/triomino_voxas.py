from ingest.genres._genre import Genre
from ingest.geometry import Place
from ingest.geometry.shapes import Shape
from ingest.notation.forms import Borders, Form, Symbols
from ingest.notation.sketch import sketch
from ingest.rules.regions import congruent, given_borders
from ingest.rules.tiles import dots_compare, of_size
from ingest.solver.clues import Clues
from ingest.solver.division import Division, ExactCover
from ingest.solver.program import Program


def _likeness(one: Shape, other: Shape) -> str:
    return "white" if one == other else "gray" if congruent(one, other) else "black"


def rules(p: Program, clues: Clues) -> Division:
    cover = ExactCover(p, clues.squares, of_size(p, clues.squares, 3))
    given_borders(p, clues, cover)
    dots_compare(p, clues, cover, _likeness)

    cover.show(printed=clues.borders)
    return cover


GENRE = Genre(
    id="triomino-voxas",
    names=("Triomino Voxas", "Tromino Voxas"),
    summary="Divide the white cells into trominoes. Every printed edge parts two of them. At a white dot "
    "they have one shape and lie the same way, at a gray dot they have one shape and lie "
    "differently, and at a black dot their shapes differ.",
    statements=(
        "Divide the grid into triominoes.",
        "A given edge must separate two different triominoes.",
        "Black cells are not part of the grid.",
        "A white circle shows that the two triominos bordering the clue have the same shape and orientation.",
        "A gray circle shows that the two triominos bordering the clue have the same shape, but not the "
        "same orientation.",
        "A black circle shows that the two triominos have different shapes.",
    ),
    form=Form(
        Borders(regions=False),
        Symbols(("circle",), ("white", "gray", "black"), on=Place.EDGE),
        black_holes=True,
    ),
    rules=rules,
    answer=("border",),
    example=lambda: sketch(
        """
            . . . .
            . . . .
            . . . .
        """,
        at={(1, 2.5): "@,|", (1.5, 2): "*,|"},
    ),
)
