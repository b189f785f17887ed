"""Blocks that hold a clue for the run below them and one for the run to their right."""

from collections.abc import Iterator
from itertools import product

from ingest.model.ink import BLACK, Inks
from ingest.notation.puzzlink import meanings
from ingest.notation.puzzlink.body import Body, InkedBoard
from ingest.notation.puzzlink.clues import Coded
from ingest.notation.puzzlink.codes import SUM, SUM_PAIRS, UNKNOWN, hexes, skips
from ingest.notation.puzzlink.coding import DIGITS, Runs, Token
from ingest.notation.puzzlink.parts import Chain
from ingest.notation.puzzlink.places import cells, two_sides

_LARGEST_COUNT = 99  # a run is seldom that long, and the pairs of larger counts are slow to list


class _SumBlocks:
    """Kakuro's inner blocks, then a sum for each column and row that starts with a white cell."""

    _inner = Coded(SUM_PAIRS, meanings.sums, lambda inked: [(r, c) for r, c in cells(inked) if r and c])
    _top = Coded(
        SUM,
        lambda total: meanings.number(total, "down"),
        lambda inked: [(0, c) for c in range(1, inked.cols) if not inked.inks.get((1, c))],
    )
    _left = Coded(
        SUM,
        lambda total: meanings.number(total, "right"),
        lambda inked: [(r, 0) for r in range(1, inked.rows) if not inked.inks.get((r, 1))],
    )
    _blocks = Chain(_inner, _top, _left)

    def read(self, body: Body, inked: InkedBoard) -> None:
        self._blocks.read(body, inked)
        for r, c in cells(inked):
            if not (r and c):
                inked.inks[r, c] += meanings.sums((0, 0))

    def write(self, inked: InkedBoard) -> str:
        return self._blocks.write(inked)


@Runs
def _COUNT_PAIRS() -> Iterator[Token[tuple[int, int]]]:
    """A block's count down, then its count across."""
    short = {".": UNKNOWN} | {f"{n:x}": n for n in range(16)}
    long = {f"{n:02x}": n for n in range(_LARGEST_COUNT + 1)}
    yield from skips("g")
    for sign, downs, acrosses in (
        ("", short, short),
        ("-", short, long),
        ("+", long, short),
        ("=", long, long),
    ):
        yield from ((sign + a + b, (downs[a], acrosses[b]), 1) for a, b in product(downs, acrosses))


@Runs
def _SHORT_COUNT_PAIRS() -> Iterator[Token[tuple[int, int]]]:
    yield "_", (UNKNOWN, UNKNOWN), 1
    for count, text in enumerate(DIGITS):
        yield from ((sign + text, (count, UNKNOWN), 1) for sign in "@%")
        yield "$" + text, (UNKNOWN, count), 1
    yield from _COUNT_PAIRS.tokens()


@Runs
def _LINE_COUNTS() -> Iterator[Token[int]]:
    yield from (*hexes("", 1), *hexes("-", 2), (".", None, 1))


def _counts(value: tuple[int, int]) -> Inks:
    pointing = zip(value, ("down", "right"), strict=True)
    return BLACK, *(meanings.number(count, way)[0] for count, way in pointing if count != UNKNOWN)


_OUTSIDE_COUNTS = Coded(_LINE_COUNTS, meanings.number, two_sides)

SUM_BLOCKS = _SumBlocks()
SUMS = Chain(Coded(_COUNT_PAIRS, _counts), _OUTSIDE_COUNTS)
SHORT_SUMS = Chain(Coded(_SHORT_COUNT_PAIRS, _counts), _OUTSIDE_COUNTS)
