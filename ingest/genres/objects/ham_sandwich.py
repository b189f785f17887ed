from ingest.genres._genre import Genre
from ingest.geometry import Place
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.params.count import COUNT
from ingest.rules.symbols import Shapes
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.unknown import Unknowns


def rules(p: Program, clues: Clues) -> Unknowns:
    count = clues.param(COUNT)
    shapes = Shapes(p, clues, ("square", "circle"), blank=True)

    # Each line has two slices of bread, and its ham.
    for line in clues.squares.lines():
        p.count(shapes.places(line)["square"], 2)
        p.count(shapes.places(line)["circle"], count)

    # A number counts the ham that has bread on both sides.
    for _, (line, number) in p.each(clues.line_numbers):
        before, after = (p.none_before({c: shapes[c]["square"] for c in way}) for way in (line, line[::-1]))
        p.count((p.all_of((shapes[cell]["circle"], -before[cell], -after[cell])) for cell in line), number)

    shapes.show()
    return ()


GENRE = Genre(
    id="ham-sandwich",
    names=("Ham Sandwich", "Hamusando"),
    summary="Put two squares and the given number of circles in each row and column. An outside number "
    "counts the circles between the two squares of its line.",
    statements=(
        "Place squares and circles in some cells so that each row and column contains exactly two squares "
        "and N circles.",
        "A cell may contain at most one shape.",
        "N is given outside the grid.",
        "A number outside the grid gives the count of circles between the two squares in its row or column.",
        "Every row and column contains two black circles, the crusts, and N white circles, the ham slices, "
        "where N is given outside the grid.",
        "A number at the edge of the grid gives the count of white circles between the two black circles "
        "of its row or column.",
    ),
    form=Form(Text(on=Place.OUTSIDE, of_line=True), params=("count",)),
    rules=rules,
    answer=("square", "circle"),
    example=lambda: sketch(
        """
            . . . . .
            . . . . .
            . . . . .
            . . . . .
            . . . . .
        """,
        top=". 2 . 1 2",
        left="0 2 0 . .",
        count=2,
    ),
)
