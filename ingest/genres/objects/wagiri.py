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
    outside = slants.joined_to(slants.outline)

    # A diagonal is on a loop unless the cell's other corners are joined, maybe by way of the outline.
    for cell, text in p.each({cell: text for cell, text in clues.texts.items() if text != "?"}):
        for (a, b), drawn in slants.diagonals(cell).items():
            joined = p.any_of((slants.joined_to([a])[b], p.all_of((outside[a], outside[b]))))
            p.require(drawn, joined if text == "切" else -joined)

    slants.show()
    return ()


GENRE = Genre(
    id="wagiri",
    names=("Wagiri", "Gokigen Naname Wagiri", "ごきげんななめ・輪切"),
    summary="Draw one diagonal in every cell. A number counts those that end at its vertex. The diagonal "
    "of a 輪 cell lies on a loop, and that of a 切 cell on none.",
    statements=(
        "Draw a diagonal line in each cell, connecting two opposite corners of that cell.",
        "A number in a circle gives the count of lines extending from that circle.",
        "A diagonal line in a cell containing 輪 must be part of a loop.",
        "A diagonal line in a cell containing 切 may not be part of a loop.",
    ),
    form=Form(Text(r"[0-4?]", on=Place.VERTEX), Text("[輪切?]"), decoration=Decoration.RINGS),
    link=pz.Layout(
        "wagiri",
        pz.Coded(pz.SMALL, pz.number, pz.vertices),
        pz.Coded(pz.DECIMAL, {1: "輪", 2: "切", pz.UNKNOWN: "?"}),
    ),
    rules=rules,
    answer=("diagonal",),
    holes=False,
    example=lambda: sketch(
        """
            . . 輪 .
            . . . 切
            . . . 切
            輪 . . .
        """,
        at={
            (-0.5, 0.5): "1",
            (-0.5, 3.5): "0",
            (0.5, -0.5): "1",
            (1.5, 3.5): "2",
            (3.5, 1.5): "1",
            (3.5, 3.5): "0",
        },
    ),
)
