"""A grid as one line of search sees it, before it is weighed against the others on the page."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ingest.geometry import Box
from ingest.model.document import Doubt
from ingest.vision.finder.image import Flags, Floats, SearchImage
from ingest.vision.finder.mesh import box_of, pitches, regular
from ingest.vision.lattice import Lattice, Ruling

CUT_OFF = Doubt(
    code="grid-cut-off", message="The grid runs into the edge of the page, so part of it may be missing."
)
RUNS_ON = Doubt(
    code="grid-runs-on", message="The lattice runs on past the grid's outline, so its size may be wrong."
)
UNSURE_OUTLINE = Doubt(
    code="grid-outline", message="The grid's outline is unclear, so its size or holes may be wrong."
)
UNSURE_PITCH = Doubt(
    code="grid-pitch", message="Lines run between the grid's own, so its cells may be smaller."
)


@dataclass(frozen=True, eq=False)
class Candidate:
    mesh: Floats
    cells: Flags  # false in the holes
    ruling: Ruling
    fit: float  # from 0 to 1: how much of the ruling that it predicts is there
    merit: float  # that ruling's length in pixels, less a price for each line; it ranks rival pitches
    doubts: tuple[Doubt, ...] = ()

    @cached_property
    def box(self) -> Box:
        return box_of(self.mesh)

    @property
    def pitch(self) -> float:
        return min(pitches(self.mesh))

    def on_page(self, image: SearchImage) -> Lattice:
        holes = frozenset((int(row), int(col)) for row, col in np.argwhere(~self.cells))
        vertices = image.on_page(self.mesh)
        # On a rendered page a lattice is exactly upright, and a slight lean is only error in the fit.
        upright = regular(vertices[..., 0].mean(axis=0), vertices[..., 1].mean(axis=1))
        if image.flat and not image.noise and np.abs(upright - vertices).max() < 0.03 * self.pitch:
            vertices = upright
        return Lattice(vertices, self.ruling, holes, self.doubts)
