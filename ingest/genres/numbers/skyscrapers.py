from ingest.genres._genre import Genre
from ingest.geometry import Place
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.towers import city_blocks, view_of_street
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Digits[int]:
    heights = city_blocks(p, clues)

    for _, (cells, number) in p.each(clues.line_numbers):
        view_of_street(p, [heights[cell] for cell in cells], number)

    heights.show()
    return heights


GENRE = Genre(
    id="skyscrapers",
    names=(
        "Skyscrapers",
        "Skyline",
        "Skyscraper",
        "Towers",
        "Buildings",
        "Building Puzzle",
        "Wolkenkratzer",
        "ビルディングパズル",
        "Hochhäuser",
        "Gratte-ciel",
        "Wolkenkrabbers",
        "Mrakodrapy",
        "摩天楼",
    ),
    tags=("skyscrapers",),
    summary="Fill the grid with heights 1 to N, each once in every row and column. A number outside counts "
    "the buildings seen from there: taller ones hide shorter ones.",
    statements=(
        "Each row and column contains each number once.",
        "Each number is the height of a building, or skyscraper.",
        "A number outside the grid gives the count of buildings that can be seen from that direction in its"
        " row or column.",
        "A clue outside tells how many skyscrapers are visible from that side.",
        "A clue outside counts the numbers in its row or column that are larger than all before them, from "
        "that direction.",
        "Taller buildings hide smaller buildings behind them.",
        "Taller skyscrapers hide shorter ones.",
        "Larger numbers hide smaller numbers.",
        "Place buildings of heights 1 to N, one of each in every row and column.",
        "Numbers are skyscrapers with a different amount of floors.",
        "Each cell has a building with a height from 1 to N.",
        "No two buildings in a row or column have the same height.",
    ),
    form=Form(Text(r"[1-9][0-9]?|\?", on=Place.CELL | Place.OUTSIDE)),
    link=pz.Layout(
        "skyscrapers skyscraper building", pz.Coded(pz.NUM, pz.number, pz.four_sides), pz.IfAny(pz.NUMBERS)
    ),
    rules=rules,
    answer=("text",),
    example=lambda: sketch(
        """
            . . . .
            . . . .
            . . . .
            . . . .
        """,
        top="1 . 2 .",
        bottom="3 . . .",
        right="2 . 2 1",
    ),
)
