"""The key to the pentominoes' letters. It is no bank, and some of its shapes lean to look like theirs."""

from collections.abc import Sequence
from statistics import median

from ingest.geometry import Box
from ingest.geometry.shapes import drawn, orientations
from ingest.model.legend import LegendItem, Polyomino
from ingest.vision.beside.solids import solids
from ingest.vision.beside.surroundings import Surroundings, hull, reachable
from ingest.vision.reader.flat import Mask
from ingest.vision.reader.pieces import bounds

_FEWEST_UPRIGHT = 5


def find_chart(shapes: Sequence[LegendItem], thick: Mask, around: Surroundings) -> Box | None:
    """Its box, with the letters: different pentominoes among others that can't be read, 60 squares in all."""
    five = [
        (s.box, s.rows) for s in shapes if isinstance(s, Polyomino) and s.box and len(drawn(*s.rows)) == 5
    ]
    kinds = {frozenset(map(frozenset, orientations(drawn(*rows)))) for _, rows in five}
    if not _FEWEST_UPRIGHT <= len(kinds) == len(five) < 12:
        return None
    unit = median((box[3] - box[1]) / len(rows) for box, rows in five)
    areas = {bounds([solid]): float(solid.ink.sum()) for solid in solids(thick)}
    each = median(areas.get(box, 0) for box, _ in five)
    large = [box for box, area in areas.items() if area > each / 2]
    boxes = reachable((box for box, _ in five), large, 3.5 * unit)
    if abs(sum(areas.get(box, 0) for box in boxes) - 12 * each) > each / 2:
        return None
    glyphs = [bounds([glyph]) for glyph in around.glyphs if glyph.extent < 1.2 * unit]
    letters = []
    for box in boxes:
        under = [g for g in glyphs if box[0] < g[2] and g[0] < box[2] and -unit < g[1] - box[3] < 2 * unit]
        letters += sorted(under, key=lambda glyph: glyph[1])[:1]
    return hull(*boxes, *letters)
