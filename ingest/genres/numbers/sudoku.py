from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.houses import full_regions, written_as_numbers
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> LatinSquare:
    # Every row and column holds each number once.
    digits = LatinSquare(p, clues.squares, clues.numbers)

    # So does every region.
    full_regions(p, clues, digits)

    written_as_numbers(p, digits)
    return digits


GENRE = Genre(
    id="sudoku",
    names=(
        "Sudoku",
        "Classic Sudoku",
        "Standard Sudoku",
        "Irregular Sudoku",
        "Jigsaw Sudoku",
        "Mini Sudoku",
        "Number Place",
        "Su Doku",
        "Nanpure",
        "数独",
        "ナンプレ",
        "ナンバープレース",
    ),
    tags=("classic", "irregular", "sudoku"),
    summary="Fill the grid with the numbers 1 to N so that every row, column and outlined region holds each "
    "once.",
    statements=(
        "Each row and column contains each number once.",
        "Each row, column and region contains each number from 1 to N exactly once.",
        "Each row, column and region contains every number, with no repeats.",
        "No number repeats in a row, column or region.",
        "No number appears twice in the same row, column or region.",
        "Each row, column and NxN box contains the digits 1 to N exactly once.",
        "No digit repeats in a row, column or NxN box.",
        "The boxes are NxN.",
    ),
    form=Form(Borders(), Text(r"[1-9][0-9]?|\?", meanings=(None,)), decoration=Decoration.TINT),
    link=pz.Layout("sudoku", pz.NUMBERS, pz.BOXES),
    rules=rules,
    answer=("text",),
    example=lambda: sketch(
        """
            5 . . . . 1
            6 . . 3 . .
            . . . 6 1 .
            2 . 6 4 . .
            . 3 . . . .
            . . . . . 4
        """,
        regions="""
            a a a b b b
            a a a b b b
            c c c d d d
            c c c d d d
            e e e f f f
            e e e f f f
        """,
    ),
)
