"""Split a run of touching glyphs at the cuts that leave the most legible pieces."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, pairwise
from math import exp, prod

import numpy as np

from ingest.vision.glyphs.guesses import Guess, classify
from ingest.vision.glyphs.labels import ARROWS, CHARACTERS, look
from ingest.vision.glyphs.tile import Patch, ink_box

Span = tuple[int, int]

_MOST_PIECES = 4
_MOST_CUTS = 12
# Lengths are in heights of the run.
_CUT_SPACING = 0.07
_NARROWEST = 0.12
_WIDEST = 1.6
_SHORTEST_CHARACTER = 0.62
# How fast a cut loses favour with the ink that it goes through.
_CUT_COST = 4.0
_OPERATORS = ("+", "-", "×", "÷", "/", "*")
_ILLEGIBLE = 1e-4


@dataclass(frozen=True)
class _Piece:
    guesses: tuple[Guess, ...]
    look: str
    legibility: float


def read_run(patch: Patch) -> list[tuple[Span, tuple[Guess, ...]]]:
    """The columns (x0, x1) and the guesses of each glyph in a run, from the left.

    The patch comes back whole when no split reads better. Where other cuts give another reading,
    every probability is lowered by that rival's share.
    """
    left, _, width, height = ink_box(patch)
    if not width:
        return [((0, patch.shape[1]), classify([patch])[0])]
    whole = (left, left + width)
    ink = patch.sum(axis=0) / (height * patch.max())
    splits = [(whole,), *_splits(whole, _cuts(ink, whole, height), height)]
    pieces = _read_pieces(patch, sorted({span for split in splits for span in split}), height)

    def merit(split: tuple[Span, ...]) -> float:
        severed = sum(min(ink[x - 1], ink[x]) for x, _ in split[1:])
        return prod(pieces[span].legibility for span in split) * exp(-_CUT_COST * severed)

    def reading(split: tuple[Span, ...]) -> list[str]:
        return [pieces[span].look for span in split]

    best, *others = sorted(splits, key=merit, reverse=True)
    rival = next((merit(split) for split in others if reading(split) != reading(best)), 0.0)
    share = merit(best) / (merit(best) + rival) if len(best) > 1 else 1.0
    return [
        (span, tuple(Guess(one.label, round(one.probability * share, 4)) for one in pieces[span].guesses))
        for span in best
    ]


def _cuts(ink: Patch, whole: Span, height: int) -> list[int]:
    """Columns to cut before: the thinnest places, kept a little apart."""
    margin = max(1, round(_NARROWEST * height))
    spacing = max(_CUT_SPACING * height, (whole[1] - whole[0]) / (2.5 * _MOST_CUTS))
    columns = np.arange(whole[0] + margin, whole[1] - margin + 1)
    cuts: list[int] = []
    for x in columns[np.argsort(ink[columns - 1] + ink[columns], kind="stable")].tolist():
        if all(abs(x - cut) >= spacing for cut in cuts):
            cuts.append(x)
    return sorted(cuts[:_MOST_CUTS])


def _splits(whole: Span, cuts: list[int], height: int) -> Iterator[tuple[Span, ...]]:
    for count in range(1, _MOST_PIECES):
        for chosen in combinations(cuts, count):
            spans = tuple(pairwise((whole[0], *chosen, whole[1])))
            if all(_NARROWEST * height <= x1 - x0 <= _WIDEST * height for x0, x1 in spans):
                yield spans


def _read_pieces(patch: Patch, spans: list[Span], height: int) -> dict[Span, _Piece]:
    slices = [patch[:, x0:x1] for x0, x1 in spans]
    return {
        span: _piece(guesses, ink_box(part)[3] / height)
        for span, part, guesses in zip(spans, slices, classify(slices), strict=True)
    }


def _piece(guesses: tuple[Guess, ...], tallness: float) -> _Piece:
    """Judge a piece as part of a clue. The stub of a stroke can look like a `1`, but is too short."""
    tall = tallness >= _SHORTEST_CHARACTER
    chances: dict[str, float] = {}
    for guess in guesses:
        name = look(guess.label)
        if name in _OPERATORS or name in ARROWS or (tall and name in CHARACTERS):
            chances[name] = chances.get(name, 0.0) + guess.probability
    name = max(chances, key=chances.__getitem__, default="")
    return _Piece(guesses, name, max(chances.get(name, 0.0), _ILLEGIBLE))
