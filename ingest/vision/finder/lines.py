"""Guess meshes for a level blot of ink from the evenly spaced lines that cross it."""

from bisect import bisect_left
from dataclasses import dataclass

import cv2
import numpy as np

from ingest.geometry import Box
from ingest.pages.page import Pixels
from ingest.vision.finder.image import MIN_PITCH, Floats, SearchImage, darker, window
from ingest.vision.finder.mesh import regular

MAX_OBLONG = 1.3  # a cell's longer side over its shorter; tables are more oblong than this
MISSING_LINE = 0.4  # what a spacing pays for each line, so that a finer spacing needs ink under them
MAX_GUESSES = 4


@dataclass(frozen=True)
class Spacing:
    """Evenly spaced lines along one axis."""

    first: float
    pitch: float
    cells: int
    score: float

    def lines(self) -> Floats:
        return (self.first + self.pitch * np.arange(self.cells + 1)).astype(np.float32)


def line_meshes(image: SearchImage, box: Box) -> list[Floats]:
    """The likeliest first."""
    rows, cols = window(image.pixels, box, 4)
    crop = image.pixels[rows, cols]
    upright = _lines(crop, image.faintest)
    if len(upright[0]) < 2:
        return []
    level = _lines(np.asarray(cv2.transpose(crop), np.uint8), image.faintest)
    across, down = _spacings(*upright), _spacings(*level)
    pairs = [(x, y) for x in across for y in down if 1 / MAX_OBLONG < x.pitch / y.pitch < MAX_OBLONG]
    # Hairlines can vanish when rendered. The frame and the pitch of the other lines still give the mesh.
    if across or down:
        best = max(across + down, key=lambda spacing: spacing.score)
        x, y = _spanning(*upright, best), _spanning(*level, best)
        if x and y and not any(a.cells >= x.cells and b.cells >= y.cells and _same(a, x) for a, b in pairs):
            pairs.append((x, y))
    pairs.sort(key=lambda pair: -pair[0].score * pair[1].score)
    return [regular(x.lines() + cols.start, y.lines() + rows.start) for x, y in pairs[:MAX_GUESSES]]


def _spanning(places: list[float], lengths: list[float], model: Spacing) -> Spacing | None:
    """A spacing like another from the first full line to the last, if a whole number of cells fits."""
    full = [place for place, length in zip(places, lengths, strict=True) if length > 0.9]
    cells = (full[-1] - full[0]) / model.pitch if full else 0
    if round(cells) < 2 or abs(cells - round(cells)) > 0.08:
        return None
    return Spacing(full[0], (full[-1] - full[0]) / round(cells), round(cells), model.score)


def _lines(crop: Pixels, faintest: float) -> tuple[list[float], list[float]]:
    """Where upright lines stand, and how long each is as a share of the longest."""
    height, width = crop.shape
    # Averaging down the page joins dashes into lines and washes print out.
    band = int(np.clip(min(height, width) // 40, 4, 12))
    sums = crop[: height // band * band].reshape(-1, band, width).sum(axis=1, dtype=np.uint16)
    greys = cv2.convertScaleAbs(sums, alpha=1 / band)
    bands = cv2.copyMakeBorder(greys, 0, 0, 4, 4, cv2.BORDER_CONSTANT, value=(float(greys.max()),))
    reach = np.ones((1, 7), np.uint8)
    rims = darker(bands, cv2.dilate(bands, reach), faintest)
    # A line goes on in the bands above and below; most strokes of a glyph do not.
    long = cv2.morphologyEx(rims, cv2.MORPH_OPEN, np.ones((3, 1), np.uint8))
    cover = cv2.reduce(long, 0, cv2.REDUCE_AVG, dtype=cv2.CV_32F) / 255
    joined = cv2.morphologyEx(cover, cv2.MORPH_CLOSE, np.ones((1, 3), np.uint8))
    rise = cv2.morphologyEx(joined, cv2.MORPH_TOPHAT, np.ones((1, 21), np.uint8))
    smooth = cv2.GaussianBlur(rise, (9, 1), 1.5, borderType=cv2.BORDER_CONSTANT)
    peak, length = cv2.dilate(smooth, reach)[0], cv2.dilate(rise, np.ones((1, 3), np.uint8))[0]
    if length.max() < 0.25:
        return [], []
    places = np.flatnonzero((smooth[0] == peak) & (length > 0.15 * length.max()))
    places = places[np.diff(places, prepend=-9) > 3]
    return (places - 4.0).tolist(), (length[places] / length.max()).tolist()


def _spacings(places: list[float], lengths: list[float]) -> list[Spacing]:
    """The best few spacings through the lines, each started from a pair of them."""
    spacings: list[Spacing] = []
    walked: set[tuple[int, int]] = set()
    worth = [min(1.0, 0.25 + length) for length in lengths]
    strong = [i for i, length in enumerate(lengths) if length > 0.3]
    for rank, i in enumerate(strong):
        for j in strong[rank + 1 : rank + 6]:
            if (i, j) in walked or places[j] - places[i] < MIN_PITCH:
                continue
            members = {0: i, 1: j}
            _walk(places, worth, members, 1)
            _walk(places, worth, members, -1)
            walked.update((line, members[n + 1]) for n, line in members.items() if n + 1 in members)
            if len(members) >= 3:
                spacings.append(_fitted(places, worth, members))
            if len(members) == len(places) == max(members) - min(members) + 1 > 5 and min(lengths) > 0.75:
                # Every line is a full one and in step; but every other may still be a solution's.
                spacing = spacings[-1]
                return [
                    spacing,
                    Spacing(spacing.first, 2 * spacing.pitch, spacing.cells // 2, spacing.score / 2),
                ]
    spacings.sort(key=lambda spacing: -spacing.score)
    distinct: list[Spacing] = []
    for spacing in spacings[:24]:
        if not any(_same(spacing, other) for other in distinct):
            distinct.append(spacing)
    return distinct[:6]


def _walk(places: list[float], worth: list[float], members: dict[int, int], way: int) -> None:
    """Add the lines that carry a spacing on one way. Fills may hide two in a row."""
    start, end = (min(members), max(members))[::way]
    number = end
    while abs(number - end) < 3:
        number += way
        pitch = (places[members[end]] - places[members[start]]) / (end - start)
        expected, slack = places[members[end]] + (number - end) * pitch, 1.5 + 0.09 * pitch
        near = range(bisect_left(places, expected - slack), bisect_left(places, expected + slack))
        if near:
            end = number
            members[end] = max(near, key=lambda i: worth[i] - 0.5 * abs(places[i] - expected) / slack)


def _fitted(places: list[float], worth: list[float], members: dict[int, int]) -> Spacing:
    first, last = min(members), max(members)
    # A bold outline may be drawn to one side of its line, so the inner lines set the pitch.
    sure = sorted(members)[1:-1] if len(members) >= 6 else sorted(members)
    mean_number, mean_place = sum(sure) / len(sure), sum(places[members[n]] for n in sure) / len(sure)
    pitch = sum((n - mean_number) * places[members[n]] for n in sure) / sum(
        (n - mean_number) ** 2 for n in sure
    )
    start = mean_place - mean_number * pitch
    score = sum(
        worth[i] * max(0, 1 - (abs(places[i] - start - n * pitch) / (1 + 0.2 * pitch)) ** 2)
        for n, i in members.items()
    )
    return Spacing(
        start + first * pitch, pitch, last - first, max(0.01, score - MISSING_LINE * (last - first + 1))
    )


def _same(a: Spacing, b: Spacing) -> bool:
    shift = (a.first + a.cells // 2 * a.pitch - b.first) / b.pitch
    return abs(a.pitch / b.pitch - 1) < 0.04 and abs(shift - round(shift)) < 0.12
