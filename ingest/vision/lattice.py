"""Where a grid lies on a page."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from ingest.geometry import Box, Cell
from ingest.model.document import Doubt

Ruling = Literal["solid", "dashed", "dots", "none"]


@dataclass(frozen=True, eq=False)
class Lattice:
    """The playing area alone: outside clues lie beyond it."""

    vertices: NDArray[np.float32]  # rows + 1 by cols + 1 by (x, y); a pixel's centre is a whole number
    ruling: Ruling = "solid"
    holes: frozenset[Cell] = frozenset()
    doubts: tuple[Doubt, ...] = ()

    @property
    def rows(self) -> int:
        return int(self.vertices.shape[0]) - 1

    @property
    def cols(self) -> int:
        return int(self.vertices.shape[1]) - 1

    @cached_property
    def pitch(self) -> float:
        """A cell's side in pixels."""
        return float(np.linalg.norm(np.diff(self.vertices, axis=1), axis=2).mean())

    @cached_property
    def box(self) -> Box:
        (x0, top), (x1, bottom) = self.vertices.min(axis=(0, 1)), self.vertices.max(axis=(0, 1))
        return float(x0), float(top), float(x1), float(bottom)
