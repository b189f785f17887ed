"""A puzzle as a Penpa link to solve."""

import html
import json
import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from math import ceil, floor

from ingest.geometry import Point, between, touching
from ingest.links.penpa import solving
from ingest.links.penpa.decode import decode_penpa
from ingest.links.penpa.note import Note
from ingest.links.penpa.packing import pack, protect
from ingest.links.penpa.setting import drawn_marks
from ingest.links.penpa.sheet import ESCAPES, LITERAL_PERCENT, MAX_SHEET_SIDE
from ingest.links.penpa.squares import Squares
from ingest.links.penpa.stand_ins import regrouped, with_stand_ins
from ingest.links.penpa.writer import LayerWriter
from ingest.model.board import Board, Mark
from ingest.model.document import Puzzle
from ingest.model.doubts import ABOUT_WORDING
from ingest.model.errors import InputError, Invalid
from ingest.notation.forms import Borders, Form

_ADDRESS = "https://swaroopg92.github.io/penpa-edit/"
_CELL_PIXELS = 38
_VERSION = (3, 2, 3)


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
        marks = regrouped(drawn_marks(board, form, answer)) if form else list(board.marks)
    except Invalid:
        raise _lossy("its params are not in the form of the contract") from None
    url = _link(puzzle, marks, answer, form or Form(), tags)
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


def _link(
    puzzle: Puzzle, marks: list[Mark], answer: tuple[str, ...], form: Form, tags: tuple[str, ...]
) -> str:
    board, verdict = puzzle.board, puzzle.verdict
    grid = board.geometry()
    solution = (verdict.solution or ()) if verdict and verdict.status == "unique" else ()
    marks, stand_ins = with_stand_ins(marks)
    ys, xs = zip((0, 0), (grid.rows - 1, grid.cols - 1), *_points(marks), *_exits(board, answer), strict=True)
    top, left = -floor(min(ys) + 0.5), -floor(min(xs) + 0.5)
    squares = Squares(left + ceil(max(xs) + 0.5), top + ceil(max(ys) + 0.5))
    if max(squares.nx, squares.ny) > MAX_SHEET_SIDE:
        raise _lossy("a mark lies too far from the grid")
    writer = LayerWriter(marks, squares, (top, left))
    layer = writer.layer()
    has_colors = any(any(entries) for entries in writer.colors.values() if entries != {"__a": []})
    cells = [0, *map(writer.number, grid.cells)]
    note = Note(
        genre=puzzle.genre,
        variants=puzzle.variants,
        params=board.params or None,
        stand_ins=stand_ins,
        rules_judged=bool(puzzle.genre) and ABOUT_WORDING.isdisjoint(d.code for d in puzzle.doubts),
    )
    tool_of = solving.tools_for(answer, form, tags, board, solution)
    tools = list(tool_of.values())
    grid_style = _grid_style(tools, form)
    lines = [
        _header(puzzle, squares),
        _json([top, squares.ny - grid.rows - top, left, squares.nx - grid.cols - left]),
        "~".join(map(_json, (grid_style, tools[0].mode, tools[0].settings))),
        _json(layer),
        "",
        _json([b - a for a, b in pairwise(cells)]),
        _json(solving.tabs(tools)),
        _json(solving.checks(tools)),
        *('"x"', '"x"', _json(_VERSION), _json(solving.tool_state(tools, grid_style)), '"x"'),
        *(("1", _json(writer.colors), "x") if has_colors else ("0", "", "")),
        "{}",
        _json([*_tags(puzzle, tags), *["alphabet"] * solving.takes_letters(solution), note.as_tag()]),
        "false",
    ]
    url = f"{_ADDRESS}#m=solve&p=" + pack(protect("\n".join(lines)))
    checked = solving.answer_text(solution, tool_of, writer.number) if solution else None
    return f"{url}&a={pack(checked)}" if checked else url


def _grid_style(tools: list[solving.Tool], form: Form) -> tuple[str, ...]:
    lines, dots, outline = next(
        (tool.grid_style for tool in tools if tool.grid_style[0] != "1"), tools[0].grid_style
    )
    # A bold outline would hide the clues that lie on it.
    return lines, dots, "2" if any(clue.outline for clue in form.of_kind(Borders)) else outline


def _tags(puzzle: Puzzle, tags: tuple[str, ...]) -> list[str]:
    """Penpa refuses an answer that breaks a tag's plain rules, and `classic` has 3 by 3 boxes."""
    grid = puzzle.board.geometry()
    boxes = {between(a, b) for a, b in grid.pairs if (a[0] // 3, a[1] // 3) != (b[0] // 3, b[1] // 3)}
    is_classic = grid.rows == grid.cols == 9 and boxes == {m.at for m in puzzle.board.of_kind("border")}
    fitting = [tag for tag in tags if tag != "classic" or is_classic][:1]
    return [*fitting, "noconflict"] if fitting and puzzle.variants else fitting


def _exits(board: Board, answer: tuple[str, ...]) -> Iterator[Point]:
    """A line through a door needs a cell beyond it."""
    doors = (mark.spot for mark in board.marks if mark.shape == "arrow" and "line" in answer)
    return (cell for door in doors for cell in touching(door))


def _points(marks: list[Mark]) -> Iterator[Point]:
    for mark in marks:
        yield from mark.points or mark.cells or [mark.spot]


def _header(puzzle: Puzzle, squares: Squares) -> str:
    nx, ny = squares.nx, squares.ny
    middle = squares.number(((ny - 1) / 2, (nx - 1) / 2))
    name = " ".join((puzzle.genre or "").split("-")).title()
    title = puzzle.title or name + (f" ({', '.join(puzzle.variants)})" if puzzle.variants else "")
    # Penpa shows the rules as HTML.
    rules = html.escape(_unescapable(puzzle.rules), quote=False).replace("\r", "")
    for escape, character in ESCAPES.items():
        rules = rules.replace(character, escape)
    fields = (
        *("square", nx, ny, _CELL_PIXELS, 0, 1, 1, (nx + 1) * _CELL_PIXELS, (ny + 1) * _CELL_PIXELS),
        *(middle, middle, 0, 0, 0, 0, f"Title: {_words(title)}", f"Author: {_words(puzzle.author)}"),
        *("", rules, "OFF", "false"),
    )
    return ",".join(map(str, fields))


def _unescapable(text: str | None) -> str:
    return re.sub("%(?=2[C-F])", LITERAL_PERCENT, text or "")


def _words(text: str | None) -> str:
    """Some versions of Penpa show these as HTML too."""
    return " ".join(_unescapable(text).split()).replace(",", "%2C").replace("<", "‹").replace(">", "›")


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
