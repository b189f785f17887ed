"""A puzzle as a Penpa link to solve."""

import html
import json
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from math import ceil, floor

from ingest.geometry import Point
from ingest.links.penpa import solving
from ingest.links.penpa.decode import decode_penpa
from ingest.links.penpa.note import Note
from ingest.links.penpa.packing import pack, protect
from ingest.links.penpa.setting import drawn_marks
from ingest.links.penpa.sheet import ESCAPES, MAX_SHEET_SIDE
from ingest.links.penpa.squares import Squares
from ingest.links.penpa.writer import LayerWriter
from ingest.model.board import Board, Mark
from ingest.model.document import Puzzle
from ingest.model.errors import InputError, Invalid
from ingest.notation.forms import Form

_ADDRESS = "https://swaroopg92.github.io/penpa-edit/"
_CELL_PIXELS = 38
_VERSION = (3, 2, 3)
_TABS = {"surface": "Surface", "number": "Number Normal", "symbol": "Shape", "combi": "Composite"}


def encode_penpa(
    puzzle: Puzzle, answer: tuple[str, ...] = (), tags: tuple[str, ...] = (), form: Form | None = None
) -> str:
    """`answer`, `tags` and `form` are the genre's; without a form the marks are drawn as they are.

    The link checks the answer if the puzzle has a unique solution. Raises InputError `lossy-link`.
    """
    board = puzzle.board
    if board.grid != "square" or not (board.rows and board.cols):
        raise _lossy("only square grids can be written")
    try:
        marks = drawn_marks(board, form, answer) if form else list(board.marks)
    except Invalid:
        raise _lossy("its params are not in the form of the contract") from None
    url = _link(puzzle, marks, solving.tools_for(answer, tags), tags)
    _check(url, board, marks)
    return url


def _lossy(reason: str) -> InputError:
    return InputError("lossy-link", f"Penpa can't hold this puzzle: {reason}. Use JSON instead.")


def _check(url: str, board: Board, marks: list[Mark]) -> None:
    try:
        back = decode_penpa(url).drawing.board
    except InputError:
        raise _lossy("it is too large") from None
    if (back.rows, back.cols, back.holes) != (board.rows, board.cols, board.holes):
        raise _lossy("a whole row or column at its edge has no cells")
    ours, theirs = Counter(marks), Counter(back.marks)
    for mark in (ours - theirs) or (theirs - ours):
        raise _lossy(f"it has no way to draw the {mark.shape or mark.kind} at {list(mark.spot)}")


def _link(puzzle: Puzzle, marks: list[Mark], tools: list[solving.Tool], tags: tuple[str, ...]) -> str:
    grid = puzzle.board.geometry()
    ys, xs = zip((0, 0), (grid.rows - 1, grid.cols - 1), *_points(marks), strict=True)
    top, left = -floor(min(ys) + 0.5), -floor(min(xs) + 0.5)
    squares = Squares(left + ceil(max(xs) + 0.5), top + ceil(max(ys) + 0.5))
    if max(squares.nx, squares.ny) > MAX_SHEET_SIDE:
        raise _lossy("a mark lies too far from the grid")
    writer = LayerWriter(marks, squares, (top, left))
    cells = [0, *map(writer.number, grid.cells)]
    note = Note(genre=puzzle.genre, variants=puzzle.variants, params=puzzle.board.params or None)
    tool = tools[0]
    lines = [
        _header(puzzle, squares),
        _json([top, squares.ny - grid.rows - top, left, squares.nx - grid.cols - left]),
        "~".join(map(_json, (tool.grid_style, tool.mode, tool.settings))),
        _json(writer.layer()),
        "",
        _json([b - a for a, b in pairwise(cells)]),
        _json(list(dict.fromkeys(_TABS[tool.mode] for tool in tools)) if len(tools) > 1 else []),
        _json(solving.checks(tools)),
        *('"x"', '"x"', _json(_VERSION), "", '"x"', "0", "", "", "{}"),
        _json([*tags, note.as_tag()]),
        "false",
    ]
    url = f"{_ADDRESS}#m=solve&p=" + pack(protect("\n".join(lines)))
    if puzzle.verdict and puzzle.verdict.status == "unique" and puzzle.verdict.solution:
        url += "&a=" + pack(solving.answer_text(puzzle.verdict.solution, tool, writer.number))
    return url


def _points(marks: list[Mark]) -> Iterator[Point]:
    for mark in marks:
        yield from mark.points or mark.cells or [mark.spot]


def _header(puzzle: Puzzle, squares: Squares) -> str:
    nx, ny = squares.nx, squares.ny
    middle = squares.number(((ny - 1) / 2, (nx - 1) / 2))
    name = " ".join((puzzle.genre or "").split("-")).title()
    title = puzzle.title or name + (f" ({', '.join(puzzle.variants)})" if puzzle.variants else "")
    # Penpa shows the rules as HTML.
    rules = html.escape(puzzle.rules or "", quote=False).replace("\r", "")
    for escape, character in ESCAPES.items():
        rules = rules.replace(character, escape)
    fields = (
        *("square", nx, ny, _CELL_PIXELS, 0, 1, 1, (nx + 1) * _CELL_PIXELS, (ny + 1) * _CELL_PIXELS),
        *(middle, middle, 0, 0, 0, 0, f"Title: {_words(title)}", f"Author: {_words(puzzle.author)}"),
        *("", rules, "OFF", "false"),
    )
    return ",".join(map(str, fields))


def _words(text: str | None) -> str:
    """Some versions of Penpa show these as HTML too."""
    return " ".join((text or "").split()).replace(",", "%2C").replace("<", "‹").replace(">", "›")


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
