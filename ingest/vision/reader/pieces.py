"""Connected pieces of ink, put together into glyphs and read."""

from collections.abc import Sequence
from functools import cached_property, reduce
from itertools import combinations
from operator import itemgetter

import cv2
import numpy as np

from ingest.geometry import Box
from ingest.vision.glyphs import Guess, classify, look, read_run
from ingest.vision.glyphs.labels import SMALL_LETTERS
from ingest.vision.reader.flat import Floats, Mask, Window

UNREADABLE = ("other", "touching")
SPECK = 0.075  # in cells: smaller ink is a dot, or dirt
_CLEAR = 0.9
_ARROW_TURNS = {"arrow-up": 0, "arrow-right": 1, "arrow-down": 2, "arrow-left": 3}
_DASH = (Guess("-", 0.95),)
_GROW = np.ones((3, 3), np.uint8)


class Piece:
    """`ink` is this piece's alone, and covers its box."""

    def __init__(self, left: int, top: int, ink: Floats, guesses: Sequence[Guess] = ()) -> None:
        self.left, self.top, self.ink, self.guesses = left, top, ink, guesses
        self.height: int = ink.shape[0]
        self.width: int = ink.shape[1]
        self.right: int = left + self.width
        self.bottom: int = top + self.height
        self.y: float = top + (self.height - 1) / 2
        self.x: float = left + (self.width - 1) / 2
        self.extent: int = max(self.height, self.width)
        self.label = guesses[0].label if guesses else "other"

    @property
    def window(self) -> Window:
        return slice(self.top, self.bottom), slice(self.left, self.right)

    @cached_property
    def clarity(self) -> float:
        """How surely this is one known glyph; a letter and the digit that looks the same count together."""
        if self.label in UNREADABLE:
            return 0.0
        return sum(guess.probability for guess in self.guesses if look(guess.label) == look(self.label))

    def gap(self, other: "Piece") -> tuple[int, int]:
        """The paper between the two boxes, down and across; negative where they overlap."""
        down = max(self.top, other.top) - min(self.bottom, other.bottom)
        return down, max(self.left, other.left) - min(self.right, other.right)

    def touches(self, mask: Mask) -> bool:
        return bool(
            mask[max(self.top - 1, 0) : self.bottom + 1, max(self.left - 1, 0) : self.right + 1].any()
        )

    def __add__(self, other: "Piece") -> "Piece":
        left, top, right, bottom = (int(side) for side in bounds([self, other]))
        ink = np.zeros((bottom - top, right - left), np.float32)
        for piece in (self, other):
            part = ink[piece.top - top : piece.bottom - top, piece.left - left : piece.right - left]
            np.maximum(part, piece.ink, out=part)
        return Piece(left, top, ink)


def bounds(pieces: Sequence[Piece]) -> Box:
    lefts, tops, rights, bottoms = zip(*((p.left, p.top, p.right, p.bottom) for p in pieces), strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def cut_pieces(ink: Floats, inked: Mask, left: int = 0, top: int = 0) -> list[Piece]:
    """In the order in which their first pixels are read."""
    outlines, tree = cv2.findContours(inked.view(np.uint8), cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    # Labelling each piece within its own box is far cheaper than labelling a mostly blank flat grid.
    outer = [outline for index, outline in enumerate(outlines) if tree[0, index, 3] < 0]
    pieces = []
    for (first_y, first_x), outline in sorted(
        ((o[0, 0, ::-1].tolist(), o) for o in outer), key=itemgetter(0)
    ):
        x, y, width, height = cv2.boundingRect(outline)
        window = np.s_[y : y + height, x : x + width]
        _, labels = cv2.connectedComponents(inked[window].view(np.uint8))
        own = cv2.dilate((labels == labels[first_y - y, first_x - x]).view(np.uint8), _GROW)
        pieces.append(Piece(x + left, y + top, np.asarray(ink[window] * own, np.float32)))
    return pieces


def read_glyphs(groups: Sequence[list[Piece]], size: int) -> list[list[Piece]]:
    """Each group's pieces as glyphs with guesses. `size` is a cell's; specks come back without guesses."""
    joined = [_join_dots(group, size) for group in groups]
    unread = [
        piece for group in joined for piece in group if piece.extent >= SPECK * size and not piece.guesses
    ]
    read = dict(zip(unread, _guessed(unread), strict=True))
    guessed = [[read.get(piece, piece) for piece in group] for group in joined]
    return [[part for piece in _mend(group, size) for part in _parted(piece, size)] for group in guessed]


def _guessed(pieces: list[Piece]) -> list[Piece]:
    guesses = classify([_patch(piece) for piece in pieces]) if pieces else []
    return [
        Piece(piece.left, piece.top, piece.ink, _DASH if _is_short_dash(piece) else _weighed(piece, best))
        for piece, best in zip(pieces, guesses, strict=True)
    ]


def _weighed(piece: Piece, guesses: tuple[Guess, ...]) -> tuple[Guess, ...]:
    """Small letters are so rare in grids that they are no rivals to a likelier reading."""
    if guesses[0].probability > 0.5 and has_head(piece, guesses[0].label):
        return (Guess(guesses[0].label, max(guesses[0].probability, 0.98)),)
    if guesses[0].probability < 0.6 or guesses[0].label in (*SMALL_LETTERS, *UNREADABLE):
        return guesses
    rest = 1 - sum(guess.probability for guess in guesses if guess.label in SMALL_LETTERS)
    return tuple(
        Guess(g.label, round(g.probability / rest, 4)) for g in guesses if g.label not in SMALL_LETTERS
    )


def has_head(piece: Piece, label: str) -> bool:
    """Whether a slim arrow is alike on both sides, and wider toward the end that its label says."""
    if label not in _ARROW_TURNS:
        return False
    ink = np.rot90(piece.ink, _ARROW_TURNS[label])
    widths, third = ink.sum(axis=1), len(ink) // 3
    if len(ink) < max(2.4 * ink.shape[1], 9):
        return False
    middles = [
        part.sum(axis=0) @ np.arange(ink.shape[1]) / part.sum() for part in (ink[:third], ink[-third:])
    ]
    return bool(
        widths[: 2 * third].max() > 1.7 * widths[-third:].max() and abs(middles[0] - middles[1]) < 0.7
    )


def _is_short_dash(piece: Piece) -> bool:
    """It has too few pixels for the classifier, which stretches them."""
    is_flat = 2 * piece.height - (piece.height > 2) <= piece.width < 12
    return is_flat and bool(piece.ink.max(axis=0)[1:-1].min(initial=1) > 0.3)


def _patch(piece: Piece) -> Floats:
    return piece.ink / max(float(piece.ink.max()), 0.05)


def _join_dots(pieces: list[Piece], size: int) -> list[Piece]:
    """The dots of `?` and `i`, and the stacked strokes of `÷`, `=` and waves."""
    pieces = sorted(pieces, key=lambda piece: -piece.extent)
    joined: list[Piece] = []
    for piece in pieces:
        for index, host in enumerate(joined):
            down, across = host.gap(piece)
            stacked = -across >= 0.8 * piece.width and -1 <= down <= max(0.35 * host.extent, 0.06 * size)
            dot = stacked and piece.extent <= 0.4 * host.extent and _could_be_dot_of(host, piece)
            dash = host.height < 0.7 * host.width and piece.height < 0.45 * piece.width
            under = piece.y > host.y or not 0.7 * host.width <= host.height < 2.6 * host.width
            if stacked and ((dot and under and piece.extent < 0.15 * size) or (dash and _alike(host, piece))):
                joined[index] = host + piece
                break
        else:
            joined.append(piece)
    return joined


def _could_be_dot_of(host: Piece, piece: Piece) -> bool:
    """Not the pointer under an outside clue, which would make a ? of a 2. A ? has no broad foot."""
    foot = np.count_nonzero(host.ink[-3:].max(axis=0) > 0.45 * host.ink.max())
    is_pointer = piece.y > host.y and foot > max(0.7 * host.width, 1.4 * piece.width)
    return piece.height >= 0.6 * piece.width and not is_pointer


def _alike(a: Piece, b: Piece) -> bool:
    return abs(a.width - b.width) <= 0.2 * a.width + 1


def _mend(pieces: list[Piece], size: int) -> list[Piece]:
    """Join neighbours that read better as one: a glyph that a fax or thin print has broken."""
    if len(pieces) > 5:
        [whole_symbol] = _guessed([reduce(Piece.__add__, pieces)])
        if whole_symbol.label == "sun":
            return [whole_symbol]
    if len(pieces) > 12:
        return pieces
    while len(pieces) > 1:
        tallest = max(piece.height for piece in pieces)
        whole = [p for p in pieces if p.clarity >= _CLEAR and p.height > 0.7 * tallest and p.label.isalnum()]
        broken = [piece for piece in pieces if piece not in whole]
        sets = [
            (a, b)
            for a, b in combinations(pieces, 2)
            if (a in broken or b in broken) and max(a.gap(b)) <= 0.08 * size and _could_be_one(a, b)
        ]
        if len(broken) > 2 and reduce(Piece.__add__, broken).extent < 1.2 * size:  # no glyph is larger
            sets.append(tuple(broken))  # type: ignore[arg-type]
        unions = _guessed([reduce(Piece.__add__, parts) for parts in sets])
        better = [(u, parts) for u, parts in zip(unions, sets, strict=True) if u.clarity >= 0.6]
        better = [
            (union, parts)
            for union, parts in better
            if union.label != "?" or not any(part in whole and part.label == "2" for part in parts)
        ]
        if not better:
            break
        union, parts = max(better, key=lambda option: option[0].clarity + option[0].ink.sum() / size**2)
        pieces = [union, *(piece for piece in pieces if piece not in parts)]
    return pieces


def _could_be_one(a: Piece, b: Piece) -> bool:
    """Not a number with its sign or its arrow, nor a number inside an outline."""
    if min(a.clarity, b.clarity) < _CLEAR:
        return True
    down, across = a.gap(b)
    return across < 0 and down <= 2 and not any(p.label.startswith("arrow") for p in (a, b))


def _parted(piece: Piece, size: int) -> list[Piece]:
    """An unclear piece as the glyphs that touch in it, if those read better."""
    if piece.clarity >= _CLEAR or not 0.15 * size < piece.extent < 1.1 * size:
        return [piece]
    ways = []
    if any(guess.label == "touching" and guess.probability > 0.1 for guess in piece.guesses):
        runs = read_run(_patch(piece))
        ways.append(
            [
                _trimmed(Piece(piece.left + x0, piece.top, piece.ink[:, x0:x1], best))
                for (x0, x1), best in runs
            ]
        )
    if piece.extent > 0.5 * size:
        ways += filter(None, (_guessed(_arrow_and_rest(piece, upright)) for upright in (False, True)))
    ways = [parts for parts in ways if len(parts) > 1]
    return max(
        [[piece], *ways], key=lambda parts: min(part.clarity for part in parts) - 0.2 * (len(parts) > 1)
    )


def _arrow_and_rest(piece: Piece, upright: bool) -> list[Piece]:
    """An arrow is the same on both sides of its shaft, and the number that touches it is not."""
    ink = piece.ink.T if upright else piece.ink
    inked = ink > 0.45 * ink.max()
    shaft = np.flatnonzero(inked.mean(axis=1) > 0.8)
    if not len(shaft) or shaft[-1] - shaft[0] > 0.2 * len(ink) or 0.3 < shaft.mean() / len(ink) < 0.7:
        return []
    opposite = shaft[0] + shaft[-1] - np.arange(len(ink))
    mirrored = inked[np.clip(opposite, 0, len(ink) - 1)] & ((opposite >= 0) & (opposite < len(ink)))[:, None]
    arrow = cv2.dilate(np.ascontiguousarray(inked & mirrored).view(np.uint8), _GROW) > 0
    parts = []
    for own in (arrow, ~arrow):
        kept, mask = (
            np.ascontiguousarray(image.T if upright else image) for image in (ink * own, inked & own)
        )
        parts += [
            part for part in cut_pieces(kept, mask, piece.left, piece.top) if part.extent > piece.extent / 4
        ]
    return parts


def _trimmed(piece: Piece) -> Piece:
    rows = np.flatnonzero(piece.ink.max(axis=1, initial=0) >= 0.45 * piece.ink.max(initial=0))
    return Piece(piece.left, piece.top + int(rows[0]), piece.ink[rows[0] : rows[-1] + 1], piece.guesses)
