from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.strands import Strands


def rules(p: Program, clues: Clues) -> Strands:
    paths = Strands(p, clues.grid, ends=clues.texts)
    paths.no_loops()
    visited = {}
    for circle in clues.texts:
        owned = paths.joined_to({circle: p.true})
        visited[circle] = [p.any_of(owned[cell] for cell in region) for region in clues.regions]
        # A visit begins and ends at a door or a circle, so a path has two of those in a region at most.
        for region in clues.regions:
            doors = (
                (cell, lit) for cell in region for to, lit in paths.exits[cell].items() if to not in region
            )
            ends = [owned[cell] for cell in region if cell in clues.texts]
            p.count((*ends, *(p.all_of((owned[cell], lit)) for cell, lit in doors)), 0, 2)

    # A number counts the regions.
    for circle, number in p.each(clues.numbers):
        p.count(visited[circle], number)

    paths.show()
    return paths


GENRE = Genre(
    id="wataridori",
    names=("Wataridori", "わたりどり"),
    summary="Pair up the circles by paths that share no cell. A path visits a region at most once, and "
    "the numbers at its ends count the regions that it visits.",
    statements=(
        "Draw paths that connect the circles in pairs.",
        "Paths may not cross themselves or each other, branch, or share a cell.",
        "A path may not visit a region more than once.",
        "A number gives how many regions its path visits, including the first and the last.",
        "Draw paths that do not intersect, each connecting two equal numbers.",
    ),
    form=Form(Borders(), Text(), decoration=Decoration.RINGED),
    link=pz.Layout("wataridori", pz.BORDERS, pz.NUMBERS, flags={"f": "fill-grid"}),
    rules=rules,
    answer=("line",),
    example=lambda: sketch(
        """
            . . 2 .
            4 . . 4
            . 2 . .
            . . . .
        """,
        regions="""
            a b c c
            b b c d
            e e e d
            e e f f
        """,
    ),
)
