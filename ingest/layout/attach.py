"""Which grid a caption belongs to."""

from collections.abc import Sequence
from typing import Literal

from ingest.layout.boxes import centre, gap_across, gap_down, height, width
from ingest.layout.page_layout import PlacedGrid
from ingest.layout.reader import Phrase

Side = Literal["above", "below"]
Matches = dict[Phrase, tuple[PlacedGrid, float]]  # with the cost, in pixels


def attach(
    phrases: Sequence[Phrase], grids: Sequence[PlacedGrid], usually: Side = "above"
) -> dict[PlacedGrid, Phrase]:
    """One caption to a grid. Between two grids a caption goes the way that the page's others go."""
    other: Side = "below" if usually == "above" else "above"
    usual, unusual = match(phrases, grids, usually), match(phrases, grids, other)
    matches, rest_side = (unusual, usually) if fits_better(unusual, usual) else (usual, other)
    taken = {grid for grid, _ in matches.values()}
    matches |= match(
        [p for p in phrases if p not in matches], [f for f in grids if f not in taken], rest_side
    )
    return {grid: phrase for phrase, (grid, _) in matches.items()}


def fits_better(these: Matches, those: Matches) -> bool:
    if len(these) != len(those):
        return len(these) > len(those)
    return sum(cost for _, cost in these.values()) < 0.5 * sum(cost for _, cost in those.values())


def match(phrases: Sequence[Phrase], grids: Sequence[PlacedGrid], side: Side) -> Matches:
    """Nearest first, among captions on this side of their grids or beside them."""
    options = [
        (cost, phrase, grid)
        for phrase in phrases
        for grid in grids
        if (cost := _cost(phrase, grid, side)) is not None
    ]
    matches: Matches = {}
    taken = set()
    for cost, phrase, grid in sorted(options, key=lambda option: option[0]):
        if phrase not in matches and grid not in taken:
            matches[phrase] = grid, cost
            taken.add(grid)
    return matches


def _cost(phrase: Phrase, grid: PlacedGrid, side: Side) -> float | None:
    text, box, size = phrase.line.box, grid.box, phrase.line.style.size
    (x, y), (grid_x, grid_y) = centre(text), centre(box)
    across, down = max(0.0, gap_across(text, box)), max(0.0, gap_down(text, box))
    if box[1] < y < box[3]:
        astray = min(abs(y - grid_y), abs(text[1] - box[1]))
        # A caption between two grids in a row is read before its own.
        cost = size + across * (1 if x < grid_x else 1.5) + astray / 2
        return cost if across < max(width(box), 10 * size) else None
    if (y < grid_y) != (side == "above"):
        return None
    # Outside clues may stand between the two.
    if down > max(0.7 * height(box), 6 * size) or across > max(width(box), 10 * size):
        return None
    astray = min(abs(x - grid_x), abs(text[0] - box[0]), abs(text[2] - box[2]))
    return size / 2 + down + across + astray / 4
