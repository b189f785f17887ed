"""From a guessed mesh to the ruled grid that lies under it, if there is one."""

import numpy as np

from ingest.vision.finder.edges import Survey, snapped, survey
from ingest.vision.finder.extent import bounds_of, enclosed, inner
from ingest.vision.finder.mesh import widened
from ingest.vision.finder.sheet import Floats, Sheet
from ingest.vision.lattice import Lattice


def ruled_grid(sheet: Sheet, guess: Floats) -> tuple[Lattice, float] | None:
    found = survey(sheet, widened(guess, 2, 2, 2, 2))
    cells = enclosed(found)
    if cells.sum() < 4:
        return None
    top, bottom, left, right = bounds_of(cells)
    up, lv = inner(cells)
    whole = found.upright.whole[up].sum() + found.level.whole[lv].sum()
    seen = (~found.upright.covered[up]).sum() + (~found.level.covered[lv]).sum()
    if bottom - top < 2 or right - left < 2 or whole < 0.8 * seen or not seen:
        return None
    mesh, _ = snapped(found.part(top, bottom, left, right), 1)
    holes = frozenset((int(r), int(c)) for r, c in np.argwhere(~cells[top:bottom, left:right]))
    return Lattice(mesh, "solid", holes), whole - 0.8 * seen
