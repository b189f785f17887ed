from ingest.genres._genre import Genre
from ingest.geometry import Place
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.shading import coral
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    shaded = Shading(p, clues.squares)
    coral(p, shaded)

    for _, (line, length) in p.each(clues.line_numbers):
        lits = [*(shaded[cell] for cell in line), p.false]
        starts = range(len(line) - length + 1)
        p.require(
            *(
                p.all_of((*(-lit for lit in lits[:at]), *lits[at : at + length], -lits[at + length]))
                for at in starts
            )
        )

    shaded.show()
    return shaded


GENRE = Genre(
    id="first-seen-coral",
    names=("First Seen Coral", "Coral First Seen"),
    summary="Shade a connected coral that fills no 2x2 block and encloses nothing. A number outside is "
    "the length of the first run of shaded cells seen from there.",
    statements=(
        "All shaded cells form one connected area.",
        "No 2x2 area is entirely shaded.",
        "All unshaded cells are connected to the edge of the grid.",
        "A number outside the grid gives the length of the first run of consecutive shaded cells seen from "
        "that direction in its row or column.",
    ),
    form=Form(Text(r"[1-9][0-9]?", on=Place.OUTSIDE)),
    rules=rules,
    answer=("shade",),
    holes=False,
    example=lambda: sketch(
        """
            . . . .
            . . . .
            . . . .
            . . . .
        """,
        top="2 . 3 .",
        left="1 . . 1",
        right=". . . 2",
    ),
)
