"""puzz.link addresses that hold a saved file: `p?pzprv3/ID/ROWS/COLS/LINE/LINE/...`.

A file is a few tables, with spaces between their entries. The clues come first, and a solver's marks after
them. Each genre orders and spells its tables in its own way, so only those listed here are read.
"""

import re
from collections.abc import Callable, Iterator
from functools import partial
from urllib.parse import unquote

from ingest.geometry import Cell, Grid, between
from ingest.links.decoded import Decoded
from ingest.links.puzzlink import Layouts
from ingest.model.board import Board, Mark
from ingest.model.drawing import Drawing
from ingest.model.errors import InputError
from ingest.model.limits import MAX_SIDE, grid_too_large

# A Sudoku gives its size once.
_FILE = re.compile(
    r"[?&]pzprv3(?:\.[0-9])?/(?P<id>[\w-]+)/(?P<rows>[0-9]{1,9})/(?:(?P<cols>[0-9]{1,9})/)?(?P<rest>[^&]*)"
)
_DIRECTIONS = (None, "up", "down", "left", "right")
_EXPORT = "Open it, and copy the address that File > Export URL gives."

_Table = Callable[[Iterator[str], Grid], list[Mark]]


def _entries(lines: Iterator[str], grid: Grid) -> dict[Cell, str]:
    rows = [next(lines, "").split() for _ in range(grid.rows)]
    if any(len(row) != grid.cols for row in rows):
        raise InputError(
            "damaged-link", f"The file in the address is cut short, or has other tables. {_EXPORT}"
        )
    return {(r, c): entry for r, row in enumerate(rows) for c, entry in enumerate(row)}


def _clues(
    clue: Callable[[Cell, str], list[Mark]], blanks: str, lines: Iterator[str], grid: Grid
) -> list[Mark]:
    clues = {at: entry for at, entry in _entries(lines, grid).items() if entry not in set(blanks)}
    return [mark for at, entry in clues.items() for mark in clue(at, entry)]


def _strange(entry: str) -> InputError:
    return InputError("damaged-link", f"The file in the address has the clue {entry[:8]!r}. {_EXPORT}")


def _number(at: Cell, entry: str) -> list[Mark]:
    if not re.fullmatch(r"[0-9]{1,4}|-", entry):
        raise _strange(entry)
    return [Mark(kind="text", at=at, text="?" if entry == "-" else entry)]


def _wall(at: Cell, entry: str) -> list[Mark]:
    return [Mark(kind="shade", at=at, color="black"), *([] if entry in ("-", "5") else _number(at, entry))]


def _circle(at: Cell, entry: str) -> list[Mark]:
    if entry not in ("1", "2"):
        raise _strange(entry)
    return [Mark(kind="symbol", at=at, shape="circle", color="white" if entry == "1" else "black")]


def _arrow(at: Cell, entry: str) -> list[Mark]:
    if not (found := re.fullmatch(r"([0-4]),(.+)", entry)):
        raise _strange(entry)
    direction = None if found[2] == "-" else _DIRECTIONS[int(found[1])]  # with no number it says nothing
    return [mark.but(direction=direction) for mark in _number(at, found[2])]


def _rooms(lines: Iterator[str], grid: Grid) -> list[Mark]:
    if not next(lines, "").strip().isdecimal():  # their count
        raise InputError(
            "damaged-link", f"The file in the address does not start with its regions. {_EXPORT}"
        )
    room = _entries(lines, grid)
    return [Mark(kind="border", at=between(a, b)) for a, b in grid.pairs if room[a] != room[b]]


# `#` and `+` are the solver's marks, where they share the clues' table.
_NUMBERS = partial(_clues, _number, ".#+")
_WALLS = partial(_clues, _wall, ".#+")
_TABLES: dict[str, tuple[_Table, ...]] = {
    name: tables
    for names, tables in (
        ("aho bag cave fillmat hashi hashikake hitori kurochute kurodoko kurotto lookair", (_NUMBERS,)),
        (
            "mochikoro mochinyoro numlin nuribou nurikabe shikaku slither sudoku tasquare usotatami",
            (_NUMBERS,),
        ),
        ("akari lightup shakashaka", (_WALLS,)),
        ("mashu masyu yinyang", (partial(_clues, _circle, "."),)),
        ("yajikazu yajilin yajirin", (partial(_clues, _arrow, "."),)),
        ("lits norinori", (_rooms,)),
        (
            "ayeheya chocona country heyawake juosan nagenawa nanro paintarea shimaguni stostone",
            (_rooms, _NUMBERS),
        ),
    )
    for name in names.split()
}


def decode_pzprv3(url: str, layouts: Layouts) -> Decoded:
    if not (file := _FILE.search(url)):
        raise InputError(
            "truncated-link", "The file in the address has no size. Copy the whole address again."
        )
    if file["id"] not in _TABLES or file["id"] not in layouts:
        cause = f"The address holds a saved file of {file['id'][:40]!r}, which can't be read in that form."
        raise InputError("unsupported-genre", f"{cause} {_EXPORT}")
    rows, cols = int(file["rows"]), int(file["cols"] or file["rows"])
    if max(rows, cols) > MAX_SIDE:
        raise grid_too_large(rows, cols)
    if not (rows and cols):
        raise InputError("damaged-link", f"The file in the address has no cells. {_EXPORT}")
    text = unquote(file["rest"]).replace("_", " ")
    lines, grid = iter(re.split("[/\n]", text)), Grid(rows, cols)
    marks = [mark for table in _TABLES[file["id"]] for mark in table(lines, grid)]
    genre, layout = layouts[file["id"]]
    if file["id"] == "sudoku":  # its boxes go without saying, here as in an address
        marks += layout.read("", cols, rows, "")[0].marks
    board = Board(rows=rows, cols=cols, marks=tuple(marks))
    return Decoded(Drawing(board), genre=genre, variants=("unknown",) if "variant" in text else ())
