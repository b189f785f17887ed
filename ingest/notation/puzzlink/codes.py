"""puzz.link's codes: which characters stand for which values."""

from collections.abc import Iterator
from itertools import islice, product

from ingest.notation.puzzlink.coding import DIGITS, Gaps, Packed, Runs, Token, Unset, WideNumbers

UNKNOWN = -1  # a clue without a number
BLANK = -2  # a clue cell with nothing in it, where a code tells that from `?`
DIRECTIONS = ("", "up", "down", "left", "right")  # by their numbers


def skips(first: str) -> Iterator[tuple[str, None, int]]:
    """From this letter, which skips one place, to `z`."""
    return ((text, None, span) for span, text in enumerate(DIGITS[DIGITS.index(first) :], 1))


def hexes(prefix: str, digits: int, offset: int = 0) -> Iterator[tuple[str, int, int]]:
    return ((f"{prefix}{n:0{digits}x}", n + offset, 1) for n in range(16**digits))


def _base36(number: int) -> str:
    return DIGITS[number // 36] + DIGITS[number % 36]


def hex_numbers() -> Iterator[tuple[str, int, int]]:
    """From 0 to 255, and `?`."""
    yield from (*hexes("", 1), *hexes("-", 2), (".", UNKNOWN, 1))


@WideNumbers
def NUM() -> Iterator[Token[int]]:
    yield from (*hex_numbers(), *skips("g"))


@Runs
def SMALL() -> Iterator[Token[int]]:
    yield from ((DIGITS[v], v % 5, 1 + v // 5) for v in range(15))
    yield from ((".", UNKNOWN, 1), *skips("g"))


@Runs
def DECIMAL() -> Iterator[Token[int]]:
    yield from ((str(n), n, 1) for n in range(10))
    yield from ((".", UNKNOWN, 1), *skips("a"))


@Runs
def BASE36() -> Iterator[Token[int]]:
    yield from ((text, n, 1) for n, text in enumerate(DIGITS))
    yield from (("-" + _base36(n), n, 1) for n in range(36 * 36))
    yield from (("@", UNKNOWN, 1), ("%", UNKNOWN, 1), (".", None, 1))


@Runs
def ONE_EACH() -> Iterator[Token[int]]:
    """The numbers 0 to 4 of old links; any other character is an empty place."""
    yield from ((text, n if n < 5 else None, 1) for n, text in enumerate(DIGITS + "._-"))


@Runs
def DOTS() -> Iterator[Token[str]]:
    yield from ((DIGITS[v], "black" if v % 2 else "white", 1 + v // 2) for v in range(16))
    yield from skips("g")


@Runs
def MARKS() -> Iterator[Token[int]]:
    """One kind of thing, and the gap after each."""
    yield from ((DIGITS[gap], 1, 1 + gap) for gap in range(18))
    yield from skips("i")


def arrows() -> Iterator[tuple[str, tuple[str, int]]]:
    for way, direction in enumerate(DIRECTIONS):
        yield f"{way}.", (direction, UNKNOWN)
        for prefix, digits in ((str(way), 1), (str(way + 5), 2), (f"-{way}", 3)):
            yield from ((text, (direction, n)) for text, n, _ in islice(hexes(prefix, digits), 1000))


@Runs
def ARROWS() -> Iterator[Token[tuple[str, int]]]:
    yield from skips("a")
    yield from ((text, arrow, 1) for text, arrow in arrows())
    yield "+", ("", BLANK), 1


@Runs
def SHADED_ARROWS() -> Iterator[Token[tuple[str, str, int]]]:
    for text, arrow in arrows():
        yield from ((f"{n}{text}", (color, *arrow), 1) for n, color in enumerate(("gray", "white", "black")))
    yield from skips("a")


@Runs
def RINGS_AND_ARROWS() -> Iterator[Token[int | str]]:
    yield from (*hex_numbers(), *skips("k"))
    yield from zip("ghij@%", ("up", "down", "left", "right", "hidden", "hidden"), [1] * 6, strict=True)


@Runs
def CLUSTERS() -> Iterator[Token[tuple[int, ...]]]:
    """Up to four numbers in a cell."""
    yield from ((str(n), (n,), 1) for n in range(9))
    yield from (("9", (1, 1, 1, 1), 1), (".", (UNKNOWN,), 1), *skips("g"))
    for first, base, count in ((360, 6, 2), (396, 4, 3), (460, 2, 4)):
        for n, numbers in enumerate(product((UNKNOWN, *range(1, base)), repeat=count), first):
            yield _base36(n), numbers, 1


@Runs
def LOOP_CLUSTERS() -> Iterator[Token[tuple[int, ...]]]:
    """As CLUSTERS, with larger numbers."""
    yield from ((str(n), (n,), 1) for n in range(9))
    yield from ((".", (UNKNOWN,), 1), *skips("g"))
    for sign, first, base, count in (("", 360, 8, 2), ("+", 36, 7, 3), ("-", 36, 6, 4)):
        for n, numbers in enumerate(product((UNKNOWN, *range(1, base)), repeat=count), first):
            if n < 36 * 36:
                yield sign + _base36(n), numbers, 1


_TOTALS = {text: n for n, text in enumerate(DIGITS[:20] + DIGITS[10:].upper())}
_SUMS = {"-": 0} | _TOTALS  # puzz.link reads a 0 as a sum that no run can have


@Runs
def SUM() -> Iterator[Token[int]]:
    yield from ((text, total or None, 1) for text, total in _SUMS.items())


@Runs
def SUM_PAIRS() -> Iterator[Token[tuple[int, int]]]:
    """A block's sum down, then its sum across; 0 is none."""
    yield from ((".", (0, 0), 1), *skips("k"))
    yield from ((down + across, (_SUMS[down], _SUMS[across]), 1) for down, across in product(_SUMS, repeat=2))


@Runs
def BLOCK_SUMS() -> Iterator[Token[int]]:
    yield from ((text, total, 1) for text, total in _TOTALS.items())
    yield from (("+", BLANK, 1), ("_", UNKNOWN, 1), (".", None, 1))
    yield from ((text, None, span + 1) for text, _, span in skips("k"))


@Runs
def DECIMAL_OR_NUM() -> Iterator[Token[int]]:
    yield from DECIMAL.tokens()
    yield from (("-" + text, n, 1) for text, n, _ in hex_numbers())


@Runs
def BASE32() -> Iterator[Token[int]]:
    yield from ((text, n, 1) for n, text in enumerate(DIGITS[:32]))
    yield from ((f"-{a}{b}", n, 1) for n, (a, b) in enumerate(product(DIGITS[:32], repeat=2)))
    yield ".", None, 1


@Runs
def SIGNS() -> Iterator[Token[int]]:
    yield from ((str(n), n, 1) for n in range(1, 5))
    yield from ((".", UNKNOWN, 1), *skips("5"))


@Runs
def POINTS() -> Iterator[Token[int]]:
    yield from ((text, n, 1) for n, text in enumerate(DIGITS[10:], 1))
    yield ".", UNKNOWN, 1
    yield from ((str(n), None, n + 1) for n in range(10))


BITS = Packed(base=2, width=5)
UNSET_BITS = Unset(BITS)
GAPS = Gaps(long=".")
CELL_GAPS = Gaps(long=".", open_end=True)
THREE = Packed(base=3, width=3)
