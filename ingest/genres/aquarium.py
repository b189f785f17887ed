from ingest.genres._genre import Genre
from ingest.geometry import Place
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.shading import count_in_lines, shading


def rules(p: Program, clues: Clues) -> None:
    grid = clues.grid
    water = shading(p, grid)

    # Water at any level fills its tank from there down. With split levels a tank ends where water can't flow.
    for region in clues.regions:
        for level in sorted({row for row, _ in region}):
            p.check_time()
            below = [cell for cell in region if cell[0] >= level]
            for tank in grid.areas(below, clues.borders) if "split-levels" in clues.variants else [below]:
                if tank[0][0] == level:
                    for cell in tank[1:]:
                        p.forbid(water[tank[0]], -water[cell])
                        if cell[0] == level:
                            p.forbid(-water[tank[0]], water[cell])

    # Outside numbers count the filled cells.
    count_in_lines(p, clues, water)


GENRE = Genre(
    id="aquarium",
    names=("Aquarium", "Aquariums", "Water Fun", "アクアプレース", "Aquaplace"),
    tags=("aquarium",),
    summary="Fill each region with water from the bottom up to one level. Outside numbers count the "
    "filled cells of a row or column.",
    form=Form(Borders(), Text(on=Place.OUTSIDE, of_line=True)),
    link=pz.Layout(
        "aquarium",
        pz.BORDERS,
        pz.SLASH,
        pz.Clues(pz.NUM, pz.number, pz.two_sides),
        unless={"r": "split-levels"},
    ),
    rules=rules,
    answer=("shade",),
    variants=("split-levels",),
    inner_borders=("split-levels",),
    example=lambda: sketch(
        regions="""
            a a a b b b
            c c c d d b
            c d d d e b
            f f f f e e
            g g h h e h
            g g h h h h
        """,
        top="4 3 4 2 2 1",
        left="3 3 1 4 1 4",
    ),
)
