from ingest.genres._genre import Genre
from ingest.geometry import Place
from ingest.geometry.shapes import Shape
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Symbols
from ingest.notation.sketch import sketch
from ingest.rules.rectangles import bars
from ingest.rules.regions import given_borders
from ingest.rules.tiles import dots_compare
from ingest.solver.clues import Clues
from ingest.solver.division import Division, ExactCover
from ingest.solver.program import Program


def _likeness(one: Shape, other: Shape) -> str:
    """A dot's colour says in how many of length and direction its two bars differ."""
    return ("white", "gray", "black")[(len(one) != len(other)) + (one[1] != other[1])]


def rules(p: Program, clues: Clues) -> Division:
    cover = ExactCover(p, clues.squares, bars(clues.squares, (2, 3)))
    given_borders(p, clues, cover)
    dots_compare(p, clues, cover, _likeness)

    cover.show(printed=clues.borders)
    return cover


GENRE = Genre(
    id="voxas",
    names=("Voxas",),
    summary="Divide the grid into bars of two or three cells. Every printed edge parts two bars. At a "
    "white dot they agree in both length and direction, at a gray dot in one, and at a black dot "
    "in neither.",
    statements=(
        "Divide the grid into 1x2 and 1x3 regions.",
        "Divide the grid into rectangles of two or three cells.",
        "A given border must separate two different regions.",
        "A border with a white dot separates regions with the same size and orientation.",
        "A border with a black dot separates regions with neither the same size nor the same orientation.",
        "A border with a gray dot separates regions with either the same size or the same orientation, but "
        "not both.",
    ),
    form=Form(Borders(regions=False), Symbols(("circle",), ("white", "gray", "black"), on=Place.EDGE)),
    link=pz.Layout(
        "voxas",
        pz.Coded(pz.SMALL, {0: "|", 1: "*|", 2: "@|", 3: "o|"}, pz.inner_edges),
        flags={"t": "no-four-corners"},
    ),
    rules=rules,
    answer=("border",),
    example=lambda: sketch(
        """
            . . . .
            . . . .
            . . . .
        """,
        at={(0, 0.5): "*,|", (1.5, 3): "*,|"},
    ),
)
