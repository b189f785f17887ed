"""What becomes of the legend in a grid's margin once the genre has taken its params."""

from ingest.model.board import Board
from ingest.model.document import Doubt
from ingest.model.doubts import UNREAD_MARGIN
from ingest.model.drawing import Drawing
from ingest.model.legend import LegendText
from ingest.params import read_legend, repeats_grid

_UNREAD = Doubt(
    code=UNREAD_MARGIN,
    message="A note or figure beside the grid could not be read. It may be part of the puzzle.",
)


def loose_ends(drawing: Drawing, board: Board) -> tuple[tuple[str, ...], tuple[Doubt, ...]]:
    """The lines for `beside`, and a doubt if anything else is left."""
    if not drawing.in_margin:
        return (), ()
    taken = [item for _, finding in read_legend(drawing.legend, list(board.params)) for item in finding.items]
    grid = board.geometry()
    left = [
        item
        for item in drawing.in_margin
        if item not in taken and not repeats_grid(item, grid.rows, grid.cols, len(grid.cells))
    ]
    lines = tuple(i.text for i in left if isinstance(i, LegendText) and i.is_certain and "#" not in i.text)
    return lines, (_UNREAD,) if len(lines) < len(left) else ()
