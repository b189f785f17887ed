"""A Penpa link as a drawing."""

from dataclasses import replace

from ingest.geometry import Grid, Point, edge_ends, touching
from ingest.links.decoded import Decoded
from ingest.links.penpa.answer import answer_layer
from ingest.links.penpa.first_format import read_first_format
from ingest.links.penpa.layer import LayerReader
from ingest.links.penpa.note import read_note
from ingest.links.penpa.packing import damaged, parameters, unpack
from ingest.links.penpa.screen import SQUARE_GRIDS, Screen
from ingest.links.penpa.sheet import PenpaDocument, read_sheet
from ingest.links.penpa.stand_ins import without_stand_ins
from ingest.links.penpa.tilings import find_tiling
from ingest.model.board import Board, Mark
from ingest.model.document import Doubt
from ingest.model.drawing import Drawing
from ingest.model.errors import InputError

# What reading JSON of the wrong shape raises. There is no checksum, so damage can take any shape.
_WRONG_SHAPE = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError)


def decode_penpa(url: str) -> Decoded:
    """Raises InputError: `empty-link`, `truncated-link`, `damaged-link` or `too-large`."""
    given = parameters(url)
    if not given.get("p"):
        raise InputError(
            "empty-link", "The link opens Penpa but holds no puzzle. Use the link that Share gives."
        )
    text = unpack(given["p"])
    try:
        sheet = read_first_format(text) if text[:1].isdecimal() else read_sheet(text)
        if given.get("l") == "solvedup":  # the answer layer is somebody's attempt
            sheet = replace(sheet, answer={})
        return _decode(sheet, given.get("a"))
    except InputError:
        raise
    except _WRONG_SHAPE:
        raise damaged("its content is not a Penpa puzzle") from None


def _decode(sheet: PenpaDocument, packed_answer: str | None) -> Decoded:
    note, tags = read_note(sheet.tags)
    tiling = find_tiling(sheet.grid, sheet.nx, sheet.ny)
    solution = None
    if tiling is None and sheet.grid not in SQUARE_GRIDS:
        board, lost = Board(grid=sheet.grid.replace("_", "-").lower()), {"the cells and marks of this tiling"}
    else:
        screen = Screen(sheet, tiling)
        reader = LayerReader(sheet.puzzle, screen, sheet.colors)
        marks, lost = reader.marks(), reader.lost
        if screen.square:
            marks = _without_outline(marks, screen.grid, sheet.outlined)
        board = screen.board.but(marks=without_stand_ins(marks, note.stand_ins), params=note.params)
        try:
            solution = _solution(sheet, screen, packed_answer)
        except _WRONG_SHAPE:
            lost.add("its answer, which is damaged or cut short")
    if sheet.has_picture:
        lost.add("its background picture, which may hold clues")
    doubts = [
        Doubt(code="not-represented", message=f"Not read from the link: {what}.") for what in sorted(lost)
    ]
    return Decoded(
        Drawing(board, doubts=tuple(doubts)),
        genre=note.genre,
        variants=note.variants,
        rules_judged=note.rules_judged,
        title=sheet.title,
        author=sheet.author,
        rules=sheet.rules,
        tags=tags,
        source_url=sheet.source_url,
        solution=solution,
    )


def _solution(sheet: PenpaDocument, screen: Screen, packed: str | None) -> tuple[Mark, ...] | None:
    checked = answer_layer(packed, sheet) if packed else {}
    marks = LayerReader(checked, screen).marks() or LayerReader(sheet.answer, screen).marks()
    return tuple(marks) or None


def _without_outline(marks: list[Mark], grid: Grid, outlined: bool) -> list[Mark]:
    """Only an edge between two cells is a border. Any other is kept, as a path, where it adds ink."""
    kept: list[Mark] = []
    inner: dict[Point, Mark] = {}
    on_outline: dict[Point, Mark] = {}
    erased = {mark.at for mark in marks if mark.kind == "erased"}
    for mark in marks:
        if mark.kind != "border":
            kept.append(mark)
            continue
        at = mark.spot
        if grid.is_inner_edge(at):
            inner[at] = mark
        elif any(cell in grid for cell in touching(at)):
            on_outline[at] = mark
        else:
            kept.append(_as_path(mark))
    if on_outline and not outlined and len(on_outline) < 4 * len(grid.cells) - 2 * len(grid.pairs):
        kept += map(_as_path, on_outline.values())
    if erased:  # a line drawn over an erased one shows
        kept = [m for m in kept if m.kind != "erased" or not (m.at in inner or m.at in on_outline)]
    return [*kept, *inner.values()]


def _as_path(border: Mark) -> Mark:
    return Mark(kind="path", points=edge_ends(border.spot), color=border.color)
