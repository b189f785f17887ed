"""A board's clues as setters print them, for pictures and for Penpa: the reverse of interpreting."""

from collections import Counter
from collections.abc import Iterator

from ingest.geometry import Place, Topology
from ingest.model.board import Board, Mark
from ingest.model.looks import LINE_LOOKS, line_colors
from ingest.notation.forms import Borders, Decoration, Form

_SIDES = {"up": "top", "down": "bottom", "left": "left", "right": "right"}


def printed_marks(board: Board, form: Form) -> list[Mark]:
    marks = [*_with_line_looks(_one_for_all_rules([*_in_frames(board, form)]))]
    if form.has_compasses:
        marks = [*map(_on_compass, marks)]
    elif form.has_pointing_clues and not form.has_split_blocks:
        marks = _with_shared_arrows(marks)
    if "circle" in form.symbols and not form.has_mirror_lines:
        marks = [
            m.but(shape="firefly", color=None) if m.shape == "circle" and m.direction else m for m in marks
        ]
    for clue in form.of_kind(Borders):
        if clue.faint and board.grid == "square":
            marks = _with_faint_borders(marks, clue, board.topology())
    return marks


def _in_frames(board: Board, form: Form) -> Iterator[Mark]:
    """Some numbers always have a ring or a square, and others keep the ring that their source gave them."""
    grid, decoration = board.topology(), form.decoration
    shape = "square" if Decoration.SQUARES in decoration else "circle"
    framed = {mark.at for mark in board.ignored if mark.shape == shape and Decoration.RINGS in decoration}
    always = Decoration.RINGED in decoration or shape == "square"
    for mark in board.marks:
        is_framed = mark.kind == "text" and (
            (always and grid.place(mark.spot) is not Place.OUTSIDE)
            or mark.at in framed
            or (Decoration.RINGS in decoration and grid.is_at(mark.spot, Place.EDGE | Place.VERTEX))
        )
        if is_framed:
            yield Mark(kind="symbol", at=mark.at, shape=shape, color="white")
        if not (is_framed and mark.text == "?" and not mark.direction and shape not in form.symbols):
            yield mark


def _one_for_all_rules(marks: list[Mark]) -> list[Mark]:
    """A number outside a Sudoku may be a clue for two rules, and is printed once."""
    first: dict[tuple[object, ...], str | None] = {}
    return [
        mark
        for mark in marks
        if mark.kind != "text"
        or first.setdefault((mark.at, mark.text, mark.slot, mark.direction), mark.meaning) == mark.meaning
    ]


def _with_line_looks(marks: list[Mark]) -> Iterator[Mark]:
    """Each kind of Sudoku line has a colour, and some have symbols at their ends."""
    colors = line_colors(marks)
    ends: dict[Mark, None] = {}
    for mark in marks:
        if mark.kind == "path" and mark.meaning in colors:
            look = LINE_LOOKS[mark.meaning]
            ends |= {
                Mark(kind="symbol", at=at, shape=look.shape, color=look.fill): None
                for at in look.end_points(mark)
            }
            yield mark.but(color=colors[mark.meaning])
        else:
            yield mark
    yield from ends


def _on_compass(mark: Mark) -> Mark:
    if mark.shape == "cross":
        return Mark(kind="symbol", at=mark.at, shape="compass", style="1")
    if mark.kind == "text" and mark.direction in _SIDES:
        return mark.but(direction=None, slot=_SIDES[mark.direction or ""])
    return mark


def _with_shared_arrows(marks: list[Mark]) -> list[Mark]:
    """A list of numbers has one arrow, along a side of its cell."""
    counts = Counter((m.at, m.direction) for m in marks if m.kind == "text" and m.direction in _SIDES)
    cells = Counter(at for at, _ in counts)
    lists = {at: way for (at, way), count in counts.items() if count > 1 and cells[at] == 1}
    sides = {"up": "right", "down": "right", "left": "top", "right": "top"}
    return [m.but(direction=None) if m.kind == "text" and m.at in lists else m for m in marks] + [
        Mark(kind="symbol", at=at, shape="edge-arrow", color="black", direction=way, style=sides[way or ""])
        for at, way in lists.items()
    ]


def _with_faint_borders(marks: list[Mark], clue: Borders, grid: Topology) -> list[Mark]:
    faint = {mark.spot for mark in marks if mark.kind == "border" and mark.style == clue.style}
    edges = {
        side for cell in grid.cells for side in grid.sides(cell) if clue.outline or grid.is_inner_edge(side)
    }
    bare = edges - {mark.at for mark in marks if mark.kind == "border"}
    return [
        *(mark for mark in marks if mark.kind != "border" or mark.at not in faint),
        *(Mark(kind="path", points=grid.ends(edge), style=clue.style or "dotted") for edge in sorted(faint)),
        *(Mark(kind="erased", at=edge) for edge in sorted(bare)),
    ]
