"""Which grid a caption belongs to."""

from collections.abc import Sequence
from typing import Literal

from ingest.layout.boxes import centre, gap_across, gap_down, height, width
from ingest.layout.leaves import Figure
from ingest.layout.phrases import Phrase

Side = Literal["above", "below"]
Matches = dict[Phrase, tuple[Figure, float]]  # with the cost, in pixels


def attach(
    phrases: Sequence[Phrase], figures: Sequence[Figure], usually: Side = "above"
) -> dict[Figure, Phrase]:
    """One caption to a grid. Between two grids a caption goes the way that the page's others go."""
    other: Side = "below" if usually == "above" else "above"
    usual, unusual = match(phrases, figures, usually), match(phrases, figures, other)
    matches, rest_side = (unusual, usually) if fits_better(unusual, usual) else (usual, other)
    taken = {figure for figure, _ in matches.values()}
    matches |= match(
        [p for p in phrases if p not in matches], [f for f in figures if f not in taken], rest_side
    )
    return {figure: phrase for phrase, (figure, _) in matches.items()}


def fits_better(these: Matches, those: Matches) -> bool:
    if len(these) != len(those):
        return len(these) > len(those)
    return sum(cost for _, cost in these.values()) < 0.5 * sum(cost for _, cost in those.values())


def match(phrases: Sequence[Phrase], figures: Sequence[Figure], side: Side) -> Matches:
    """Nearest first, among captions on this side of their grids or beside them."""
    options = [
        (cost, phrase, figure)
        for phrase in phrases
        for figure in figures
        if (cost := _cost(phrase, figure, side)) is not None
    ]
    matches: Matches = {}
    taken = set()
    for cost, phrase, figure in sorted(options, key=lambda option: option[0]):
        if phrase not in matches and figure not in taken:
            matches[phrase] = figure, cost
            taken.add(figure)
    return matches


def _cost(phrase: Phrase, figure: Figure, side: Side) -> float | None:
    text, grid, size = phrase.line.box, figure.box, phrase.line.style.size
    (x, y), (grid_x, grid_y) = centre(text), centre(grid)
    across, down = max(0.0, gap_across(text, grid)), max(0.0, gap_down(text, grid))
    if grid[1] < y < grid[3]:
        astray = min(abs(y - grid_y), abs(text[1] - grid[1]))
        # A caption between two grids in a row is read before its own.
        cost = size + across * (1 if x < grid_x else 1.5) + astray / 2
        return cost if across < max(width(grid), 10 * size) else None
    if (y < grid_y) != (side == "above"):
        return None
    # Outside clues may stand between the two.
    if down > max(0.7 * height(grid), 6 * size) or across > max(width(grid), 10 * size):
        return None
    astray = min(abs(x - grid_x), abs(text[0] - grid[0]), abs(text[2] - grid[2]))
    return size / 2 + down + across + astray / 4
