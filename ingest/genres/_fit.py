"""Whether a board is one that a genre's rules can be asked about."""

from collections import Counter
from collections.abc import Iterator

from ingest.geometry import Place, Point
from ingest.model.board import Board, Mark
from ingest.model.errors import Invalid, Unsupported
from ingest.notation.forms import Form, Symbols, Text
from ingest.solver.clues import Clues


def check_grid(board: Board) -> None:
    if board.grid != "square":
        if not board.cells or any(len(tile.corners) < 3 for tile in board.cells):
            raise Unsupported(
                f"There are no rules for a {board.grid} grid without its cells and their corners."
            )
        return
    if board.rows is None or board.cols is None:
        raise Invalid("The board has no size. Give its rows and cols.")
    for row, col in board.holes:
        if not (0 <= row < board.rows and 0 <= col < board.cols):
            raise Invalid(f"The hole at {[row, col]} is off the grid.")
    if len(board.holes) == board.rows * board.cols:
        raise Invalid("The board has no cells.")


def check_clues(name: str, form: Form, clues: Clues) -> None:
    """Everything on the board is a clue of this form, and the clues make sense together."""
    if unused := sorted(
        key for key, value in clues.params.items() if value is not None and key not in form.params
    ):
        raise Unsupported(f"{name} has no use for params.{unused[0]}.")
    marks_of: list[list[Mark]] = [[] for _ in form.clues]
    for mark in clues.board.marks:
        if mark.at is None and mark.kind in ("text", "shade", "symbol", "border", "line"):
            raise Invalid(f"A {mark.kind} has no place. Give its `at`.")
        for clue, marks in zip(form.clues, marks_of, strict=True):
            if clue.accepts(mark, clues.grid):
                marks.append(mark)
                break
        else:
            raise Unsupported(f"{name} has no use for the {_describe(mark)}.")
    for fault in _faults(form, marks_of, clues):
        raise Invalid(fault)


def check_regions(clues: Clues) -> None:
    """A border that parts nothing most often means that another was lost."""
    regions = clues.grid.regions(clues.borders) if clues.borders else ()
    region_of = {cell: index for index, region in enumerate(regions) for cell in region}
    for edge in sorted(clues.borders):
        beside = [region_of[cell] for cell in clues.grid.cells_at(edge)]
        if len(beside) == 2 and beside[0] == beside[1]:
            raise Invalid(f"The border at {list(edge)} has one region on both sides. Is another missing?")


def _describe(mark: Mark) -> str:
    what = f"text {mark.text!r}" if mark.kind == "text" else mark.shape or mark.kind
    return f"{what} at {list(mark.spot)}"


def _faults(form: Form, marks_of: list[list[Mark]], clues: Clues) -> Iterator[str]:
    sharing = Counter((mark.kind, mark.spot, mark.slot) for mark in clues.board.marks)
    for clue, marks in zip(form.clues, marks_of, strict=True):
        most = clue.each if isinstance(clue, Text | Symbols) else 1
        for mark in marks:
            if sharing[mark.kind, mark.spot, mark.slot] > most and mark.kind not in (
                "border",
                "path",
                "cage",
            ):
                yield f"Too many clues share the place of the {_describe(mark)}."
        if isinstance(clue, Text) and clue.by_side and len({(m.at, m.direction) for m in marks}) < len(marks):
            yield "A compass has two numbers on one side."
        if isinstance(clue, Text):
            yield from _text_faults(clue, marks, clues)


def _text_faults(clue: Text, marks: list[Mark], clues: Clues) -> Iterator[str]:
    places = {mark.spot for mark in marks}
    clued_regions = set()
    flat = clues.board.geometry()
    regions = clues.board.topology().regions(clues.borders) if clue.of_region else ()
    region_of: dict[Point, int] = {cell: index for index, region in enumerate(regions) for cell in region}
    for mark in marks:
        if mark.spot in clues.grid:
            if clue.on_shade and mark.spot not in clues.shades:
                yield f"The {_describe(mark)} is not on a shaded cell."
            if clue.of_region:
                region = region_of[mark.spot]
                if region in clued_regions:
                    yield f"The {_describe(mark)} is the second in its region. Is a border missing?"
                clued_regions.add(region)
        elif clues.grid.place(mark.spot) is Place.OUTSIDE and flat.depth(mark.spot) > clue.depth:
            if not clue.stacked:
                yield f"The {_describe(mark)} is not next to the grid, and this genre stacks no clues."
            if flat.next_inward(mark.spot) not in places:
                yield f"There is a gap between the {_describe(mark)} and the grid."
