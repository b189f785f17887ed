"""How far the second reader supports what a board has at each place."""

from collections import Counter
from collections.abc import Iterable
from itertools import permutations
from string import ascii_uppercase

import cv2
import numpy as np
from numpy.typing import NDArray

from ingest.geometry import Point
from ingest.model.board import Board
from ingest.pages.page import Pixels
from ingest.vision.audit.aspects import ASPECTS, RING, SILENT, classes_of, crossed_places, index_of
from ingest.vision.audit.grounds import edge_weights, grounds_of, is_outlined, sharp_sides
from ingest.vision.audit.network import Floats, Odds
from ingest.vision.audit.picture import is_evenly_lit
from ingest.vision.lattice import Ruling

Flags = NDArray[np.bool_]

# Readings that print alike, or whose names blend, so that either reader may give either.
_TWINS = {
    "text": ("0 O", "1 I"),
    "shape": ("arrow picture", "arrow star", "arrow triangle", "triangle picture"),
    "shade": ("black gray", "gray colored", "black colored"),
    "fill": ("black gray", "gray colored", "black colored", "white gray", "white colored"),
}
_OF_A_MARK = ("text", "tens", "count", "shape", "fill", "direction", "shade")
_MARK_CLASSES = [len(ASPECTS[aspect]) for aspect in _OF_A_MARK]
_O = ASPECTS["text"].index("O")
_SLANTS = [n for n, way in enumerate(ASPECTS["direction"]) if "-" in way]
_LEAST_HUE = 0.2  # between the channels, as a share of the paper's
_UNTAUGHT = ("slovak", "bar", "battenburg", "figure")
_FAMILIAR = 0.45
_MOSTLY_THIN = 0.9
_SAME_TONE = 6  # levels


class Support:
    """For each aspect and place, the probability of the board's class; 1 where the two can't be compared."""

    def __init__(self, odds: Odds, board: Board, picture: Pixels, ruling: Ruling) -> None:
        self._odds, self._picture = odds, picture
        self.classes = classes_of(board.but(marks=(*board.marks, *board.ignored)))
        self.of = {aspect: self._odds_of(aspect) for aspect in ASPECTS}
        rows, cols = np.indices(self.classes["text"].shape) % 2
        self._is_vertex, self._is_edge = rows + cols == 0, rows + cols == 1
        self._allow_for_vague_marks()
        self._allow_for_untaught_marks(board)
        self._allow_for_shading()
        self._weigh_grounds()
        self._allow_for_ruling(ruling)
        self._allow_for_strokes(board)
        self._leave_the_margin(board)

    def pooled(self, aspect: str) -> Floats:
        """The mean over the copies of each mark. Another audit holds that they look alike."""
        support, classes = self.of[aspect], self.classes[aspect]
        if aspect == "border":  # where all lines are heavy, none is bold
            thin = support[classes == 0]
            return np.where(classes == 0, support + (thin.size and thin.mean() < _MOSTLY_THIN), support)
        marks = np.stack([self.classes[name] for name in _OF_A_MARK], axis=2).clip(0)
        keys = np.ravel_multi_index(tuple(marks.reshape(-1, len(_OF_A_MARK)).T), _MARK_CLASSES)
        group = np.unique(keys, return_inverse=True)[1]
        compared = support.ravel() < 1
        sums, counts = np.bincount(group, support.ravel() * compared), np.bincount(group, compared)
        means = (sums / np.maximum(counts, 1))[group].reshape(support.shape).astype(np.float32)
        is_pooled = (keys > 0).reshape(support.shape) & (aspect in _OF_A_MARK) & (support < 1)
        if aspect in ("text", "tens"):  # where it reads most copies of a number well, an odd one is odd
            is_pooled &= means < _FAMILIAR
        return np.where(is_pooled, means, support)

    def _odds_of(self, aspect: str) -> Floats:
        names, classes = ASPECTS[aspect], self.classes[aspect]
        odds = self._odds[aspect]
        support: Floats = np.take_along_axis(odds, classes[..., None], axis=2)[..., 0]
        for twins in _TWINS.get(aspect, ()):
            for own, twin in permutations(map(names.index, twins.split())):
                np.add(support, odds[..., twin], out=support, where=classes == own)
        support[classes == SILENT] = 1
        return support

    def _is(self, aspect: str, *names: str) -> Flags:
        is_named = np.array([*(name in names for name in ASPECTS[aspect]), False])  # the last for SILENT
        return is_named[self.classes[aspect]]

    def _sees(self, aspect: str, name: str) -> Flags:
        return self._odds[aspect][..., ASPECTS[aspect].index(name)] > 0.5

    def _flags(self, places: Iterable[Point]) -> Flags:
        flags: Flags = np.zeros_like(self._is_vertex)
        for row, col in map(index_of, places):
            if 0 <= row < len(flags) and 0 <= col < flags.shape[1]:
                flags[row, col] = True
        return flags

    def _excuse(self, where: Flags, *aspects: str) -> None:
        for aspect in aspects:
            self.of[aspect][where] = 1

    def _allow_for_vague_marks(self) -> None:
        """A sign, a round letter or a picture is a text to one reader and a symbol to another."""
        has_text, has_shape = self.classes["count"] > 0, self.classes["shape"] > 0
        is_vague = self._is("text", "other", "O", "X", "V") & ~has_shape
        is_vague |= ~has_text & self._is("shape", "star", "cross", "picture")
        self._excuse(is_vague, "shape", "text", "tens", "direction")
        is_bare = self._odds["count"][..., 0] * self._odds["shape"][..., 0]
        self.of["count"][is_vague] = 1 - is_bare[is_vague]
        self._excuse(~has_text | self._is("text", "other", "several"), "text", "tens")
        self._excuse(self._is("fill", "none"), "fill")
        self._excuse(self._is("text", "several") | ~(has_text | has_shape), "direction")
        self._excuse(self._is("shape", "triangle") & self._is("direction", "none"), "direction")
        self._excuse(has_shape | self._is_vertex, "stroke")
        # An arrow across an edge reaches well into the cells on either side.
        is_wide = self._is("shape", "picture") | (self._is("shape", "arrow") & self._is_edge)
        self._excuse(_near(is_wide, 1) & ~has_shape & ~has_text, *ASPECTS)
        # Whether a mark is there is judged once, by its shape or its text.
        for aspect in ("direction", "fill"):
            has = self.classes[aspect] > 0
            self.of[aspect][has] /= np.maximum(self._odds[aspect][has, 1:].sum(axis=1), 1e-9)
        # A wedge that leans on an edge is as much in the cell as on the edge.
        wedges = self._is("shape", "triangle") & (self._odds["shape"][..., 0] > 0.5)
        seen_beside = _near((self._odds["shape"][..., 0] < 0.9) & ~has_shape, 1)
        self._excuse(_near(wedges & seen_beside, 1), "shape", "fill", "direction")
        # Two squares side by side have their outlines where two cages would.
        self._excuse(_near(self._is("shape", "square"), 1) & self._is("cage", "none"), "cage")
        # Ring or letter, it prints the same.
        is_round = self._is("shape", "circle") & ~has_text & (self._odds["text"][..., _O] > 0.5)
        self._excuse(is_round, "shape", "fill", "count")

    def _allow_for_untaught_marks(self, board: Board) -> None:
        """Of these it can tell only that there is something. Another audit holds that copies look alike."""
        symbols = board.of_kind("symbol")
        arrows = Counter(mark.spot for mark in symbols if mark.shape == "arrow")
        untaught = self._flags(m.spot for m in symbols if m.shape in _UNTAUGHT or arrows[m.spot] > 1)
        self._excuse(untaught, "shape", "fill", "direction", "stroke")
        is_bare = self._odds["count"][..., 0] * self._odds["shape"][..., 0] * self._odds["stroke"][..., 0]
        self.of["shape"][untaught] = 1 - is_bare[untaught]
        # The arrowheads on a ring stand on its cell's sides.
        barbed = self._flags(m.spot for m in symbols if m.shape == "circle" and arrows[m.spot])
        self._excuse(
            _near(barbed, 1) & self._is_edge & self._is("shape", "none"), "shape", "fill", "direction"
        )
        is_small = self._is("shape", "triangle") | (self._is("shape", "circle") & self._is_edge)
        is_small |= self._is("shape", "circle") & self._is_vertex & self._is("text", *ascii_uppercase)
        self._excuse(is_small & self._is("count", "1") & self._sees("count", "none"), "text", "tens", "count")
        # A bar across one cell is an arrow without a head.
        strokes = self._is("stroke", "stroke")
        is_bar = strokes & (cv2.boxFilter(strokes.view(np.uint8), -1, (5, 5), normalize=False) == 3)
        self._excuse(is_bar & self._is("shape", "none") & self._sees("shape", "arrow"), "shape", "direction")

    def _allow_for_shading(self) -> None:
        self._excuse(_near(self._is("shade", "black") | self._is("fill", "black"), 1), "border")
        # A sum beside a diagonal points without an arrow, and that diagonal is no mark.
        is_split = self._odds["stroke"][..., 1] > 0.5
        points = (self.classes["direction"] > 0) & (self.classes["count"] > 0)
        if (points & is_split).any():
            is_block = points | self._is("text", "several") | (self.classes["shade"] > 0)
            self._excuse(is_block & is_split, "stroke", "direction", "text", "tens", "count")
            # One in two tones is a triangle to the second reader.
            self._excuse(is_block & (self._odds["direction"][..., _SLANTS].sum(axis=2) > 0.5), "direction")
            self._excuse(_near(is_block, 1), "border")

    def _weigh_grounds(self) -> None:
        grounds = grounds_of(self._picture)
        plain = self._is("shade", "none") & self._is("area", "cell")
        if not plain.any():
            return
        paper = np.median(grounds[plain], axis=0)
        is_paper = np.abs(grounds - paper).max(axis=2) < _SAME_TONE
        self._excuse(plain & is_paper, "shade")  # a tint under every cell is paper
        if is_evenly_lit(self._picture):  # what passes for paper may itself be a tint
            light, least = np.full(3, paper.max()), _LEAST_HUE
        else:
            light, least = paper, 1.5 * _LEAST_HUE
            sides = sharp_sides(self._picture, self._is("area", "cell"))
            self._excuse(
                (plain & (sides < 2)) | (self._is("shade", "gray", "colored") & (sides > 0)), "shade"
            )
        # A hole that is tinted like a shaded cell may as well be one.
        for tint in np.unique(grounds[self.classes["shade"] > 0] // 2 * 2, axis=0):
            is_tinted = (np.abs(grounds - tint).max(axis=2) < _SAME_TONE) & ~is_paper
            self.of["shade"][is_tinted & self._is("area", "none")] = 0
        is_colored = np.ptp(grounds / np.maximum(light, 1), axis=2) > least
        self.of["shade"][is_colored & self._is("shade", "black", "gray")] = 0

    def _allow_for_ruling(self, ruling: Ruling) -> None:
        self._excuse(self._is("area", "none"), "area")  # a narrow hole is just a row of cells in a box
        if self.of["area"].min() < 0.5 and is_evenly_lit(self._picture):
            # Hairlines may be lost in print. A hole has borders round it, and a notch a gap in the outline.
            is_gap = _near(self._is("area", "none"), 1) & self._is_edge & ~is_outlined(self._picture)
            self._excuse(~_near(is_gap | self._is("border", "border"), 1), "area")
        self._allow_for_heavy_lines()
        borders = self._is("border", "border") & (self.of["border"] < 1)
        if ruling in ("dots", "none") and borders.sum() > 4 and self.of["border"][borders].max() < 0.5:
            self._excuse(borders, "border")  # dashed, like the grid lines that it has learnt
        if ruling == "dots":
            self._excuse(self._is_vertex & self._is("shape", "none"), "shape")
        if ruling == "none":  # a ring may be larger than its cell
            near_ring = _near(self._is("shape", "circle"), 2)
            self._excuse(near_ring, *(aspect for aspect in ASPECTS if aspect not in ("text", "tens")))
            self._excuse(np.ones_like(near_ring), "area")

    def _allow_for_heavy_lines(self) -> None:
        """A coarse bitmap thickens whole lines. An edge that is like a thin one on its line is thin."""
        thin, support = self._is("border", "none"), self.of["border"]
        if not (thin & (support < 0.5)).any() or support[thin].mean() < _MOSTLY_THIN:
            return
        weights = edge_weights(self._picture)
        agreed = thin & (support > 0.5) & (support < 1) & self._is("count", "none")
        for row, col in np.argwhere(thin & (support < 0.5)).tolist():
            line = np.s_[row, :] if col % 2 else np.s_[:, col]
            if (np.abs(weights[line] - weights[row, col]) < 0.05 * weights[row, col])[agreed[line]].sum() > 1:
                support[row, col] = 1

    def _allow_for_strokes(self, board: Board) -> None:
        """It has seen whole strokes between centres, and few digits under one."""
        paths = [(mark, mark.points) for mark in board.of_kind("path") if mark.points]
        self._excuse(self._flags(at for _, points in paths for at in (points[0], points[-1])), "stroke")
        # A bulb or an arrowhead is part of its path, and spreads to the lines round it.
        styled = [(mark, points) for mark, points in paths if mark.style]
        along = self._flags(at for mark, _ in styled for at in crossed_places(mark))
        tips = _near(self._flags(at for _, points in styled for at in (points[0], points[-1])), 1)
        self._excuse(along | tips, "stroke")
        self._excuse((along | tips) & self._is("shape", "none"), "shape")
        texts = board.of_kind("text")
        signs = self._flags(
            mark.spot for mark in texts if not (mark.text or "").isalnum() and mark.text != "?"
        )
        thin = [index_of(mark.spot) for mark in board.of_kind("border") if mark.style == "thin"]
        if len(thin) > 0.75 * len(board.geometry().pairs):  # so many are the grid's own lines
            self.of["border"][thin[0]] = 0
        self._excuse(self._is("stroke", "stroke"), "text", "tens")
        # A slash or a cross that parts a cell is a stroke to one reader, and a sign to another.
        is_parted = (signs | self._is("shape", "cross", "picture")) & (self._odds["stroke"][..., 1] > 0.5)
        self._excuse(is_parted | (signs & self._is("text", "several")), "shape", "stroke", "count")

    def _leave_the_margin(self, board: Board) -> None:
        """It has an audit of its own, but for the value of a clue there."""
        outside = np.ones_like(self._is_vertex)
        outside[RING - 1 : 1 - RING, RING - 1 : 1 - RING] = False
        on_outline = ~outside
        on_outline[RING:-RING, RING:-RING] = False
        self._excuse(outside, *(aspect for aspect in ASPECTS if aspect not in ("text", "tens")))
        self._excuse(outside & (self._odds["count"][..., 1] < 0.9), "text", "tens")
        self._excuse(
            outside & self._flags(mark.spot for mark in board.ignored), "text", "tens"
        )  # coordinates
        is_bare = on_outline & self._is("count", "none") & self._is("shape", "none")
        # Half of a clue on the outline lies under the grid, where the margin's audit does not look.
        is_clued = self._is_vertex & (self._odds["count"][..., 1] > 0.99)
        self._excuse(is_bare & ~is_clued, "count")
        self._excuse(is_bare, *(aspect for aspect in ASPECTS if aspect != "count"))


def _near(places: Flags, steps: int) -> Flags:
    """The places within so many half cells of these."""
    return np.asarray(cv2.dilate(places.view(np.uint8), np.ones((2 * steps + 1,) * 2, np.uint8)) > 0)
