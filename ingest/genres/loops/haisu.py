from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import NUMBER_OR_UNKNOWN, Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.headings import Headings, visit_counter
from ingest.rules.landmarks import numbers_beside_letters, start_and_goal
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.strands import OpenPath


def rules(p: Program, clues: Clues) -> OpenPath:
    numbers = numbers_beside_letters(clues)

    # The path runs from S to G through every cell.
    path = OpenPath(p, clues.grid, *start_and_goal(clues))
    path.visit(clues.grid.cells)
    headings = Headings(p, path)

    # A number says which visit to its region passes it.
    for region in clues.regions:
        if possible := [number for cell in region for number in numbers.possible(cell)]:
            visits = visit_counter(p, path, headings, region, max(possible))
            for cell, number in p.each(numbers.only(region.__contains__)):
                p.require(visits.reads(cell, number))

    path.show()
    return path


GENRE = Genre(
    id="haisu",
    names=("Haisu",),
    tags=("haisu",),
    summary="Draw one path from S to G through every cell. A number N lies on the path's Nth visit to its "
    "region.",
    statements=(
        "Draw a path through all cells, starting from the S (start) and finishing at the G (goal).",
        "A number N must be passed on the path's Nth visit to its region.",
        "A number indicates which visit to its region the path is on when it passes through that cell.",
        "Starting in a region is the first visit to it.",
    ),
    form=Form(Borders(), Text(rf"{NUMBER_OR_UNKNOWN}|[SG]", each=2)),
    link=pz.Layout("haisu", pz.OneCell("S"), pz.OneCell("G"), pz.BORDERS, pz.NUMBERS),
    rules=rules,
    answer=("line",),
    example=lambda: sketch(
        """
            . . . 2
            . 1 . 2
            . S G .
            . . 2 .
        """,
        regions="""
            a a a a
            b a a a
            b a a a
            b c a a
        """,
    ),
)
