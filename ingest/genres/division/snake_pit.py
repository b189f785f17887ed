from ingest.genres._genre import Genre
from ingest.geometry import Cell, step
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Shades, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.rules.polyominous import unequal_areas
from ingest.rules.regions import no_region
from ingest.solver.clues import Clues
from ingest.solver.division import Division
from ingest.solver.program import Program


def _bites_itself(cells: list[Cell]) -> bool:
    """It closes, or meets itself at a corner other than round a bend."""
    body = set(cells)
    links = sum(step(cell, way) in body for cell in cells for way in ("right", "down"))
    corners = (((r, c + side), (r + 1, c)) for r, c in cells for side in (-1, 1) if (r + 1, c + side) in body)
    return links >= len(cells) or any(map(body.isdisjoint, corners))


def rules(p: Program, clues: Clues) -> Division:
    grid = clues.squares
    division = unequal_areas(p, clues)

    # Every region is a snake.
    for joins in division.joins.values():
        p.count(joins.values(), 1, 2)
    for a, b, c, _ in grid.blocks():
        p.forbid(division.joined[a, b], division.joined[a, c], division.joins[b][step(b, "down")])
    no_region(division, _bites_itself)

    # A circle is an end, and a gray cell is not.
    for cell, _ in p.each(clues.cell_symbols):
        p.count(division.joins[cell].values(), 1)
    for cell, _ in p.each(clues.shades):
        p.count(division.joins[cell].values(), 2)

    division.show_areas(printed=clues.numbers)
    return division


GENRE = Genre(
    id="snake-pit",
    names=("Snake Pit",),
    summary="Fillomino in which every region is a snake of at least two cells that does not touch itself, "
    "even at a corner. A circle is an end of its snake, and a gray cell is not.",
    statements=(
        "Divide the grid into snakes: regions that are paths one cell wide and at least two cells long.",
        "A snake may not touch itself, not even diagonally.",
        "A number gives the length of its snake.",
        "Two snakes of the same length may not share an edge.",
        "A circle must be at an end of a snake.",
        "A gray cell or a cell with a cross may not be at an end of a snake.",
        "A snake may contain any number of clues, or none.",
    ),
    form=Form(Text(), Symbols(("circle",)), Shades(("gray",)), Borders(regions=False), black_holes=True),
    link=pz.Layout(
        "snakepit",
        pz.Coded(pz.NUM, pz.table({0: "_"}, pz.number)),
        pz.Coded(pz.THREE, {1: "o", 2: "%"}),
        pz.IfAny(pz.BORDERS),
    ),
    rules=rules,
    answer=("text",),
    example=lambda: sketch("""
        5 . 3 .
        . o . .
        . . 2 .
        . 4 % .
    """),
)
