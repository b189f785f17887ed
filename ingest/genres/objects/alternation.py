from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Symbols
from ingest.notation.sketch import sketch
from ingest.rules.symbols import THREE_SHAPES, Shapes, take_turns
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.unknown import Unknowns


def rules(p: Program, clues: Clues) -> Unknowns:
    shapes = Shapes(p, clues, THREE_SHAPES, blank=True)

    # Each region has each shape once.
    for region in clues.regions:
        shapes.each_once(region, THREE_SHAPES)

    # Two shapes take turns in each line.
    for line in clues.squares.lines():
        p.count(map(p.any_of, shapes.places(line).values()), 2)
        take_turns(p, shapes, line)

    shapes.show()
    return ()


GENRE = Genre(
    id="alternation",
    names=("Alternation", "オルタネーション"),
    summary="Put one circle, one triangle and one square in each region. Each row and column uses exactly "
    "two of the shapes, which take turns.",
    statements=(
        "Place some circles, triangles and squares in the grid so that each region contains exactly one of "
        "each shape.",
        "Each row and column contains exactly two different shapes.",
        "The shapes in a row or column alternate, ignoring empty cells.",
        "Some shapes are given.",
    ),
    form=Form(Borders(), Symbols(THREE_SHAPES)),
    link=pz.Layout("alter", pz.BORDERS, pz.Coded(pz.DECIMAL, pz.symbols(*THREE_SHAPES))),
    rules=rules,
    answer=THREE_SHAPES,
    example=lambda: sketch(
        """
            .       .       .       .
            .       .       :square .
            :circle .       .       .
            .       .       .       .
        """,
        regions="""
            a a b b
            a b b b
            c c b d
            c c d d
        """,
    ),
)
