"""What becomes of the legend in a grid's margin once the genre has taken its params."""

import re

from ingest.geometry import Box
from ingest.model.board import Board
from ingest.model.document import Doubt
from ingest.model.doubts import UNREAD_MARGIN
from ingest.model.drawing import Drawing
from ingest.model.legend import LegendText
from ingest.params import read_legend, repeats_grid

_LISTED = re.compile(r"[A-Z#]*[A-Z][A-Z#]+(?:,? [A-Z#]+)*,?")
_SHORTEST_LIST = 3
_UNREAD = Doubt(
    code=UNREAD_MARGIN,
    message="A note or figure beside the grid could not be read. It may be part of the puzzle.",
)


def loose_ends(drawing: Drawing, board: Board) -> tuple[tuple[str, ...], tuple[Doubt, ...]]:
    """The lines for `beside`, and a doubt if anything else is left."""
    listed = _word_list(drawing)
    if not drawing.in_margin and not listed:
        return (), ()
    taken = [item for _, finding in read_legend(drawing.legend, list(board.params)) for item in finding.items]
    grid = board.geometry()
    left = [
        item
        for item in (*listed, *(item for item in drawing.in_margin if item not in listed))
        if item not in taken and not repeats_grid(item, grid.rows, grid.cols, len(grid.cells))
    ]
    lines = tuple(
        i.text
        for i in left
        if isinstance(i, LegendText) and (i.is_certain or i in listed) and "#" not in i.text
    )
    return lines, (_UNREAD,) if len(lines) < len(left) else ()


def _word_list(drawing: Drawing) -> list[LegendText]:
    """Lines in capitals that stand together belong to the grid, however far down the list runs."""
    boxes = {
        item.box: item
        for item in drawing.legend
        if isinstance(item, LegendText) and item.box and not item.is_shared and _LISTED.fullmatch(item.text)
    }
    # A newspaper's small print comes out as scattered capitals and `#`.
    for box in boxes:
        together = [line.text for other, line in boxes.items() if _are_neighbours(box, other)]
        if len(together) >= _SHORTEST_LIST and 4 * "".join(together).count("#") < len("".join(together)):
            return [boxes[box] for box in sorted(boxes, key=lambda box: box[1::-1])]
    return []


def _are_neighbours(box: Box, other: Box) -> bool:
    """Of one size, and in one column or row of a list."""
    height = box[3] - box[1]
    across, down = (max(box[n], other[n]) - min(box[n + 2], other[n + 2]) for n in (0, 1))
    is_near = (across < 0 and down < 2.5 * height) or (down < -height / 2 and across < 8 * height)
    return is_near and 0.7 < (other[3] - other[1]) / height < 1.4
