"""The order of the search: cheap guesses first, and each grid's ink taken out once it is found."""

from collections.abc import Iterable

import cv2
import numpy as np

from ingest.geometry import Box
from ingest.vision.finder.bordered import bordered_grid
from ingest.vision.finder.candidate import RUNS_ON, UNSURE_OUTLINE, Candidate
from ingest.vision.finder.dotted import dot_meshes, dotted_grid
from ingest.vision.finder.edges import map_edges_round
from ingest.vision.finder.image import Floats, SearchImage
from ingest.vision.finder.lines import line_meshes
from ingest.vision.finder.mesh import box_of, off_the_lines, overlap
from ingest.vision.finder.panes import is_like_grid, is_tiling, pane_meshes
from ingest.vision.finder.rings import circle_grid, ring_grids
from ingest.vision.finder.ruled import ruled_grid
from ingest.vision.finder.specks import Specks, blots, specks_of
from ingest.vision.finder.twins import twin_in
from ingest.vision.finder.unruled import filled_grids, framed_grid

SURE_FIT = 0.93  # the finest mesh comes first, so one that fits this well has no rival
MAX_MISSES = 70  # wrong guesses on one page; a dithered picture offers no end of them, largest first
DASH_GAPS = (6, 16)  # in pixels of the thumbnail


def search_image(image: SearchImage) -> tuple[list[Candidate], list[Box]]:
    """The lattices on a image, and the boxes of its other tilings."""
    specks = specks_of(image)
    search = Search(image, specks)
    if not image.flat:
        search.try_each(pane_meshes(image, (0, 0, image.pixels.shape[1], image.pixels.shape[0])))
    large = specks.where(specks.sizes.min(axis=1) >= search.least).boxes()
    for box in search.unexplained(large):
        search.try_lines(box)
    search.try_each(dot_meshes(image, specks.outside(search.boxes())))
    # Dashes are joined only now, since that also joins a grid to its caption and its neighbours.
    leftovers: list[Box] = []
    for gap in DASH_GAPS:
        leftovers += [
            box for box in search.unexplained(blots(image, search.ink, gap)) if not search.try_lines(box)
        ]
        if search.grids:
            break
    for box in search.unexplained([*leftovers, *large]) if image.flat else ():
        if twin := next(filter(None, (twin_in(image, box, grid) for grid in search.grids)), None):
            search.keep(twin)
    for grid in ring_grids(image, search.ink):
        search.keep(grid)
    rest = specks.outside(search.boxes())
    for grid in filled_grids(image, rest):
        search.keep(grid)
    for box in search.unexplained(large):
        if framed := framed_grid(image, rest, box):
            search.keep(framed)
    if image.flat and not search.grids and (bare := circle_grid(image)):
        search.keep(bare)
    strange: list[Box] = []
    for box in search.unexplained(leftovers):
        known = any(overlap(other, box) > 0.5 or overlap(box, other) > 0.5 for other in strange)
        # Square cells that are tilted against the rest of the page look like any other tiling.
        if not known and is_tiling(image, search.ink, box):
            if not search.try_each(pane_meshes(image, box)):
                strange.append(box)
        elif not known and image.flat and is_like_grid(image, search.ink, box):
            strange.append(box)
    return search.grids, strange


class Search:
    """The grids found so far, and the ink that they leave."""

    def __init__(self, image: SearchImage, specks: Specks) -> None:
        self.image, self.specks = image, specks
        self.letters = specks.where(specks.in_words())
        self.ink = image.ink.copy()
        self.grids: list[Candidate] = []
        self.misses = 0
        self.least = max(30, max(image.page_shape) / 30)  # anything smaller is an ornament

    def boxes(self) -> list[Box]:
        return [grid.box for grid in self.grids]

    def unexplained(self, boxes: list[Box]) -> Iterable[Box]:
        """Those that are large enough, and neither running text nor, when their turn comes, a grid."""
        for box in boxes:
            if self._is_open(box) and not self._is_text(box):
                yield box

    def try_lines(self, box: Box) -> bool:
        guesses = line_meshes(self.image, box)
        best = self._best(guesses)
        if best and UNSURE_OUTLINE in best.doubts and self.image.flat and overlap(best.box, box) < 0.7:
            best = self._confined(guesses[0], box) or best
        # A few clues that touch can show every other line, so a grid that outgrew its blot is tried whole.
        if best and overlap(best.box, box) < 0.5:
            whole = self._best(line_meshes(self.image, best.box))
            best = whole if whole and whole.merit > best.merit else best
        return best is not None and self.keep(best)

    def _confined(self, guess: Floats, box: Box) -> Candidate | None:
        """The grid of this blot alone, where the search has leapt a narrow gutter into the next one."""
        grid = ruled_grid(self.image, map_edges_round(self.image, guess), grow=False)
        is_whole = grid and not grid.doubts and min(grid.cells.shape) > 3 and overlap(box, grid.box) > 0.9
        return grid if is_whole else None

    def try_each(self, guesses: Iterable[Floats]) -> bool:
        return sum(self.keep(grid) for guess in guesses if (grid := self._read(guess))) > 0

    def keep(self, grid: Candidate) -> bool:
        rivals = [other for other in self.grids if overlap(other.box, grid.box) > 0.6]
        if (
            not self._is_open(grid.box)
            or self._is_layout(grid)
            or sum(other.merit for other in rivals) > grid.merit
        ):
            return False
        self.grids = [other for other in self.grids if other not in rivals] + [grid]
        corners = np.rint(grid.mesh[[0, 0, -1, -1], [0, -1, -1, 0]] / self.image.shrink).astype(np.int32)
        cv2.fillConvexPoly(self.ink, corners, (0,))
        cv2.polylines(self.ink, [corners], True, (0,), max(1, round(0.25 * grid.pitch / self.image.shrink)))
        return True

    def _is_text(self, box: Box) -> bool:
        # Long numbers in cells look like words too, so a box of a grid's shape needs more of them.
        wide = box[2] - box[0] > 2.5 * (box[3] - box[1])
        return self.letters.area_in(box) > (0.15 if wide else 0.5) * self.specks.area_in(box)

    def _is_layout(self, grid: Candidate) -> bool:
        """Whether the cells hold more than clues: words, as a table's do, or whole pictures."""
        sizeable = self.specks.where(self.specks.stats[:, 2:4].min(axis=1) >= 4)
        # A square grid with every line drawn may have the dashes of cages along them.
        is_square = grid.fit > SURE_FIT and len(grid.cells) == grid.cells.shape[1] > 3
        reach = 0.33 if is_square else 0.42
        things, letters = (
            off_the_lines(grid.mesh, some.centres, reach).sum() / grid.cells.size
            for some in (sizeable, self.letters)
        )
        if RUNS_ON in grid.doubts:
            return bool(things > 1.1)
        return bool(
            (things > 4.5 and grid.cells.size < 10)
            or (things > 2.6 and letters > 0.5 and grid.cells.size < 100)
        )

    def _is_open(self, box: Box) -> bool:
        large = min(box[2] - box[0], box[3] - box[1]) >= self.least
        return large and all(overlap(box, grid.box) < 0.6 for grid in self.grids)

    def _best(self, rivals: list[Floats]) -> Candidate | None:
        best = None
        for guess in rivals:
            grid = self._read(guess)
            is_sure = grid is not None and grid.fit > SURE_FIT and not grid.doubts
            if grid and (best is None or grid.merit > best.merit * (0.9 if is_sure else 1)):
                best = grid
            if is_sure:
                break
        return best

    def _read(self, guess: Floats) -> Candidate | None:
        claimed = any(overlap(box_of(guess), box) > 0.6 for box in self.boxes())
        if claimed or min(guess.shape[:2]) < 2 or self.misses >= MAX_MISSES:
            return None
        found = map_edges_round(self.image, guess)
        grid = (
            ruled_grid(self.image, found)
            or dotted_grid(self.image, found)
            or bordered_grid(self.image, found)
        )
        self.misses += grid is None
        return grid
