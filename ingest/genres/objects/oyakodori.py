from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Shades, Symbols
from ingest.notation.sketch import sketch
from ingest.solver.clues import Clues
from ingest.solver.moves import Walks
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Walks:
    grid = clues.grid
    walks = Walks(p, grid, clues.circles, lambda cell, _: cell not in clues.shades)
    ends = walks.deliver({cell: [color] for cell, color in clues.circles.items()})

    # Birds end in nests, a black one with a white one.
    for cell in grid.without(clues.shades).cells:
        p.forbid(walks.final[cell])
    for nest in grid.areas(clues.shades):
        used = p.any_of(walks.final[cell] for cell in nest)
        for color in "black", "white":
            p.count((ends[cell].get(color, p.false) for cell in nest), 1, when=[used])

    # The white ones, and no others, have crossed a border.
    crossed = walks.onward(
        {
            cell: p.any_of(
                walks.step(a, cell) for a in grid.neighbours(cell) if grid.edge(a, cell) in clues.borders
            )
            for cell in grid.cells
        }
    )
    for cell in grid.cells:
        for color, lit in ends[cell].items():
            p.require(-lit, crossed[cell] if color == "white" else -crossed[cell])

    walks.show()
    return walks


GENRE = Genre(
    id="oyakodori",
    names=("Oyakodori", "おやこどり"),
    summary="Move every bird along a path to the first cell of a gray nest that it meets. Paths share no "
    "cell. A nest in use gets one black bird and one white. Black birds cross no border, and "
    "white ones at least one.",
    statements=(
        "Move every circle along a path into a gray nest.",
        "A path stops at the first gray cell.",
        "The paths of the circles may not cross each other, other circles, or the starting points of other "
        "circles.",
        "Paths may not cross or overlap.",
        "A nest that is used contains exactly one black circle and one white circle.",
        "A black circle may not cross a border.",
        "A white circle must cross at least one border.",
    ),
    form=Form(Borders(regions=False), Symbols(("circle",), ("black", "white")), Shades(("gray",))),
    link=pz.Layout("oyakodori", pz.BORDERS, pz.Coded(pz.THREE, pz.circle), pz.Coded(pz.BITS, "%")),
    rules=rules,
    answer=("line",),
    example=lambda: sketch(
        """
            % % . o
            . . . *
            . o . .
            . * % %
        """,
        at={(0, 0.5): "|", (0, 1.5): "|", (0, 2.5): "|", (1.5, 2): "|"},
    ),
)
