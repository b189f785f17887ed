"""What is drawn on a Sudoku and is no clue."""

from ingest.geometry import Place, cell_at
from ingest.identify.sudoku.claiming import COSMETIC, Claiming, on_lattice
from ingest.identify.sudoku.strokes import run_of
from ingest.identify.sudoku.terms import HUES, constraints
from ingest.identify.sudoku.wording import StatedRules
from ingest.model.board import Mark
from ingest.notation.forms import Form


def ignore_before_claiming(board: Claiming, wording: StatedRules, *, is_link: bool) -> None:
    board.ignore("path", lambda mark: mark.color == "white")  # it masks or edges another
    if is_link and "odd-even" not in board.stated:  # so does this, which on a page has an outline
        board.ignore("symbol", lambda mark: (mark.shape, mark.color) == ("square", "white"))
    board.take("shade", lambda mark: mark.color == "white")
    idle = _idle_colors(board, wording)
    for kind in ("path", "line", "shade"):
        board.ignore(
            kind,
            lambda mark: (
                mark.meaning in COSMETIC
                and mark.color in idle
                and not (mark.style or "").startswith(("arrow", "thermo"))
            ),
        )
    if _is_a_cursor(board):
        board.ignore("shade", bool)


def ignore_unclaimed(board: Claiming, wording: StatedRules) -> None:
    board.ignore("symbol", lambda mark: mark.style == "band" and not mark.meaning)  # a line of one cell
    if wording.decoration is not None:
        idle = _idle_colors(board, wording)
        form = Form(*(clue for name in board.stated for clue in constraints()[name].marks))
        for kind in ("path", "line", "shade", "symbol"):
            board.ignore(kind, lambda m: not form.accepts(m, board.grid) and (not idle or m.color in idle))


def ignore_artwork(board: Claiming) -> bool:
    """Whether there was any: strokes, shapes and pictures in places where no constraint has its marks."""

    def is_artwork(mark: Mark) -> bool:
        if mark.kind == "path":
            return len(run_of(mark, board.grid)) < 2
        if mark.shape == "arrow" and mark.at in board.places("text"):  # for the answer key
            return False
        if mark.kind == "text":
            return not any(sign.isascii() or sign.isalnum() for sign in mark.text or "")
        at = on_lattice(mark.spot)
        is_beyond = board.grid.place(at) is Place.OUTSIDE or (
            cell_at(at) not in board.grid and not board.grid.cells_at(at)
        )
        return is_beyond or bool(2 * at[0] % 1 or 2 * at[1] % 1)

    count = len(board.ignored)
    for kind in ("path", "symbol", "text"):
        board.ignore(kind, lambda mark: mark.meaning in COSMETIC and is_artwork(mark))
    return len(board.ignored) > count


def _idle_colors(board: Claiming, wording: StatedRules) -> set[str]:
    named = (HUES[color][:1] for said in board.stated.values() for color in said.colors)
    return (wording.decoration or set()).difference(*named)


def _is_a_cursor(board: Claiming) -> bool:
    """An app tints the row, the column and the box of the cell that is chosen."""
    grid, tinted = board.grid, board.places("shade")
    if not 2 * grid.rows - 2 <= len(tinted) < 3 * grid.rows:
        return False
    for region in grid.regions(board.places("border")):
        for row, col in region:
            cross = {*grid.row(row), *grid.col(col)}
            if tinted | {(row, col)} in (cross, cross | {*region}):
                return True
    return False
