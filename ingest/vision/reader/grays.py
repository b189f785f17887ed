"""Extra regions in several grays, which a colour's name would not tell apart."""

from ingest.geometry import cell_at
from ingest.model.board import Mark
from ingest.vision.reader.flat import FlatGrid
from ingest.vision.reader.tones import Tones

_LEAST_STEP = 0.05


def with_grays_apart(flat: FlatGrid, tones: Tones, marks: list[Mark]) -> list[Mark]:
    """If each gray covers a whole number of regions, its `style` counts it from the darkest."""

    def tone(mark: Mark) -> float:
        row, col = cell_at(mark.spot)
        return float(tones.ground[row + flat.margin, col + flat.margin])

    grays: list[list[Mark]] = []
    for mark in sorted((mark for mark in marks if (mark.kind, mark.color) == ("shade", "gray")), key=tone):
        if not grays or tone(mark) - tone(grays[-1][-1]) > _LEAST_STEP:
            grays.append([])
        grays[-1].append(mark)
    if len(grays) < 2 or any(len(gray) % flat.rows for gray in grays):
        return marks
    styles = {mark: str(number) for number, gray in enumerate(grays, 1) for mark in gray}
    return [mark.but(style=styles[mark]) if mark in styles else mark for mark in marks]
