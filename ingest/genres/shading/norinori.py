from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form
from ingest.notation.sketch import sketch
from ingest.rules.shading import dominoes
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    shaded = Shading(p, clues.grid)

    # Shaded cells form dominoes.
    dominoes(p, clues.grid, shaded)

    # Each region has two.
    for _, region in p.each({region[0]: region for region in clues.regions}):
        p.count((shaded[cell] for cell in region), 2)

    shaded.show()
    return shaded


GENRE = Genre(
    id="norinori",
    names=("Norinori", "Nori Nori", "のりのり"),
    tags=("norinori",),
    summary="Shade two cells in each region. Every shaded cell shares a side with exactly one other, in "
    "its own region or not.",
    statements=(
        "Shade exactly two cells in each region.",
        "Shade some dominoes so that each region contains two shaded cells.",
        "Each shaded cell shares an edge with exactly one other shaded cell.",
        "Shaded dominoes may not share an edge.",
        "Dominoes may cross region borders.",
    ),
    form=Form(Borders()),
    link=pz.Layout("norinori", pz.BORDERS),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch(
        regions="""
            a a b c d d
            a b b c d e
            a b d d d e
            a f f d d g
            a f f d d g
            f f d d d g
        """
    ),
)
