from collections import defaultdict

from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.shading import scattered
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    shaded = Shading(p, clues.grid)

    # No unshaded number repeats in a row or column.
    for line in clues.grid.lines():
        places = defaultdict(list)
        for cell in line:
            if cell in clues.numbers:
                places[clues.numbers[cell]].append(-shaded[cell])
        for unshaded in places.values():
            p.count(unshaded, 0, 1)

    # Shaded cells share no side, and leave the rest connected.
    scattered(p, shaded)

    shaded.show()
    return shaded


GENRE = Genre(
    id="hitori",
    names=("Hitori", "Hitori ni Shitekure", "ひとりにしてくれ", "数壹"),
    tags=("hitori",),
    summary="Shade cells so that no unshaded number repeats in a row or column. Shaded cells share no "
    "side and leave the rest connected.",
    statements=(
        "Shade some cells so that no unshaded number repeats in a row or column.",
        "No row or column has two unshaded cells with the same number.",
        "Shade or remove some numbers so that each number appears at most once in each row and column.",
        "Shaded cells may not share an edge.",
        "All unshaded cells are connected.",
        "The numbers that remain are connected, and no two removed numbers touch.",
        "Eliminate some numbers by shading them.",
    ),
    form=Form(Text(), decoration=Decoration.RINGS | Decoration.TINT),
    link=pz.Layout("hitori", pz.Coded(pz.BASE36, pz.number)),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch("""
        5 4 4 1 3
        3 5 1 2 4
        5 2 1 3 1
        4 1 2 4 4
        1 3 4 5 1
    """),
)
