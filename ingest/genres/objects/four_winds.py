from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Shades, Text
from ingest.notation.sketch import sketch
from ingest.rules.arrows import rays_from_clues
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.unknown import Unknowns


def rules(p: Program, clues: Clues) -> Unknowns:
    arrows = rays_from_clues(p, clues, clues.squares.without([*clues.texts, *clues.shades]))
    arrows.show()
    return ()


GENRE = Genre(
    id="four-winds",
    names=("Four Winds", "Wall Logic", "Eminent Domain", "ウォールロジック", "Lichtstrahlen"),
    tags=("four winds",),
    summary="Draw straight rays from the numbers that cover every other white cell once. A number counts "
    "the cells of its rays, without its own.",
    statements=(
        "Draw one or more straight arrows extending from each clue.",
        "Draw horizontal or vertical lines from the numbers so that every empty cell is used by exactly "
        "one line.",
        "A number gives the sum of the lengths of the arrows extending from it.",
        "A number gives the count of cells that its lines cover, not including its own cell.",
        "Arrows may not cross each other or clued cells.",
        "Arrows may not cross each other or clues, nor pass through shaded cells.",
    ),
    form=Form(Text(), Shades(), decoration=Decoration.RINGS),
    link=pz.Layout("walllogic", pz.spelled({"+": "#"}, skip="g", numbers=pz.number)),
    rules=rules,
    answer=("arrow",),
    example=lambda: sketch("""
        4 . . . .
        5 . . . .
        . . . 2 #
        . . . 3 1
        . . . 3 .
    """),
)
