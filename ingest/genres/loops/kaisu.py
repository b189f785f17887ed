from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.rules.headings import Headings, visit_counter
from ingest.rules.landmarks import start_and_goal
from ingest.rules.trails import totals_that_occur, visit_totals
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.strands import OpenPath


def rules(p: Program, clues: Clues) -> OpenPath:
    # The path runs from S to G through every cell.
    path = OpenPath(p, clues.grid, *start_and_goal(clues))
    path.visit(clues.grid.cells)
    headings = Headings(p, path)

    # A circle on the Nth visit to its region is one of N on that visit.
    for region in clues.regions:
        if circles := [cell for cell in region if cell in clues.circles]:
            visits = visit_counter(p, path, headings, region, len(circles))
            on_visit = {n: [visits.reads(cell, n) for cell in circles] for n in range(1, len(circles) + 1)}
            for number, lits in on_visit.items():
                p.count(lits, number, when=[p.any_of(lits)])
            for options in zip(*on_visit.values(), strict=True):
                p.require(*options)

            # Implied: the visits that pass circles pass different counts, which come to all of them.
            if path.start not in region and path.goal not in region:
                totals = visit_totals(
                    p, path, region, lambda at: at.cell in circles, len(circles), capped=True
                )
                for (cell, _), ending in totals.items():
                    for total, lit in ending.items():
                        if total:
                            p.forbid(lit, -visits.reads(cell, total))
                p.total(((lit, total) for total, lit in totals_that_occur(p, totals).items()), len(circles))

    path.show()
    return path


GENRE = Genre(
    id="kaisu",
    names=("Kaisu",),
    summary="Draw one path from S to G through every cell. On its Nth visit to a region it passes no "
    "circle, or exactly N.",
    statements=(
        "Draw a path through all cells, starting from the S (start) and finishing at the G (goal).",
        "The path's Nth visit to a region must pass through exactly 0 or N circles.",
        "An S is the first visit to its region.",
        "On the path's Nth visit to a region it passes through exactly N circles, or no circles at all.",
    ),
    form=Form(Borders(), Symbols(("circle",)), Text("[SG]")),
    link=pz.Layout("kaisu", pz.OneCell("S"), pz.OneCell("G"), pz.BORDERS, pz.Coded(pz.MARKS, "o")),
    rules=rules,
    answer=("line",),
    example=lambda: sketch(
        """
            . . G S
            . . o .
            o o . .
            . . . .
        """,
        regions="""
            a a a a
            a a a a
            a a b b
            a a b b
        """,
    ),
)
