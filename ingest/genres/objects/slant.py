from ingest.genres._genre import Genre
from ingest.geometry import Place
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.slants import Slants
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.unknown import Unknowns


def rules(p: Program, clues: Clues) -> Unknowns:
    slants = Slants(p, clues)

    # There is no loop, which would cut the vertices inside it off from the outline.
    for reached in slants.joined_to(slants.outline).values():
        p.require(reached)

    slants.show()
    return ()


GENRE = Genre(
    id="slant",
    names=("Slant", "Gokigen Naname", "Gokigen", "Slalom Diagonals", "ごきげんななめ"),
    tags=("slant (gokigen)",),
    summary="Draw one diagonal in every cell so that they close no loop. A number counts the diagonals "
    "that end at its vertex.",
    statements=(
        "Draw a diagonal line in each cell, connecting two opposite corners of that cell.",
        "Every cell must have a diagonal line through it.",
        "The diagonal lines may not form closed loops.",
        "No loops are formed by the diagonal lines.",
        "A number in a circle gives the count of lines extending from that circle.",
    ),
    form=Form(Text(r"[0-4?]", on=Place.VERTEX), decoration=Decoration.RINGED),
    link=pz.Layout("gokigen", pz.Coded(pz.SMALL, pz.number, pz.vertices)),
    rules=rules,
    answer=("diagonal",),
    holes=False,
    example=lambda: sketch(
        """
            . . . .
            . . . .
            . . . .
            . . . .
        """,
        at={
            (-0.5, 1.5): "2",
            (-0.5, 2.5): "1",
            (0.5, -0.5): "2",
            (0.5, 3.5): "1",
            (1.5, 2.5): "1",
            (1.5, 3.5): "1",
            (2.5, -0.5): "1",
            (2.5, 2.5): "3",
            (3.5, 0.5): "0",
        },
    ),
)
