"""SudokuPad's compact form for a 9 by 9 grid of digits."""

import re
from string import ascii_lowercase, ascii_uppercase, digits

from ingest.geometry import Grid
from ingest.links.decoded import Decoded
from ingest.links.sudokupad import common
from ingest.model.board import Board
from ingest.model.drawing import Drawing
from ingest.model.errors import InputError

_ALPHABET = digits + ascii_uppercase + ascii_lowercase[:24]
_OPTION = re.compile(r"[xw*]|[ta][^*]*")
_VARIANTS = {"x": "diagonal", "w": "windoku"}


def read_scf(data: str) -> Decoded:
    grid = Grid(9, 9)
    marks = common.borders(grid, common.default_boxes(grid))
    place = used = 0
    while place < len(grid.cells):
        if used == len(data):
            raise InputError("truncated-link", "The link is cut short. Copy the whole address again.")
        if data[used] not in _ALPHABET:
            raise _damaged(data[used:])
        blanks, digit = divmod(_ALPHABET.index(data[used]), 10)
        marks += common.text(grid.cells[place], str(digit or ""))
        place += 1 + blanks
        used += 1
    if stray := _OPTION.sub("", data[used:]):
        raise _damaged(stray)
    options = {option[0]: option[1:] for option in _OPTION.findall(data[used:])}
    return Decoded(
        Drawing(Board(rows=grid.rows, cols=grid.cols, marks=tuple(marks))),
        genre="sudoku",
        variants=tuple(variant for letter, variant in _VARIANTS.items() if letter in options),
        title=options.get("t") or None,
        author=options.get("a") or None,
    )


def _damaged(rest: str) -> InputError:
    return InputError(
        "damaged-link", f"The link can't be read from {rest[:8]!r}. Copy it again from its source."
    )
