from ingest.genres._genre import Genre
from ingest.geometry import Place
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.shading import count_in_lines
from ingest.rules.water import water_finds_its_level
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    water = Shading(p, clues.squares)

    # Water at any level fills its region from there down.
    water_finds_its_level(p, clues, water)

    # Outside numbers count the filled cells.
    count_in_lines(p, clues, water)

    water.show()
    return water


GENRE = Genre(
    id="aquarium",
    names=("Aquarium", "Aquariums", "Water Fun", "アクアプレース", "Aquaplace"),
    tags=("aquarium",),
    summary="Fill each region with water from the bottom up to one level. Outside numbers count the "
    "filled cells of a row or column.",
    statements=(
        "Fill some cells of each region with water, from the bottom up.",
        "Each region is an aquarium or tank, and has the same water level across its width.",
        "Shade some cells to represent water.",
        "If a cell is shaded, all cells of its region in the same row or a lower one are shaded too.",
        "A region may be empty.",
        "A number outside the grid gives the count of shaded cells in its row or column.",
        "A number outside the grid gives the count of water cells in its row or column.",
        "If a row of a region has water, all cells below that row in the region have water too.",
        "Water fills a region from the bottom, and its surface has the same level.",
        "Cells of a region in the same row are all water or all empty.",
        "In each tank the water fills from the bottom and is level.",
        "A number shows how many cells are filled in its row or column.",
    ),
    form=Form(Borders(), Text(on=Place.OUTSIDE, of_line=True)),
    link=pz.Layout(
        "aquarium",
        pz.BORDERS,
        pz.SLASH,
        pz.Coded(pz.NUM, pz.number, pz.two_sides),
        unless={"r": "split-levels"},
    ),
    rules=rules,
    answer=("shade",),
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
