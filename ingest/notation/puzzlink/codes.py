"""How puzz.link spells a row of values. Each code is stated once, and both reads and writes."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, product
from typing import Generic, Protocol, TypeVar

from ingest.notation.puzzlink.body import Body

V = TypeVar("V")

DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
UNKNOWN = -1  # a clue without a number

# A token's characters, its value if it has one, and the number of places that it covers.
Token = tuple[str, V | None, int]
_Reading = tuple[V | None, int]


class Code(Protocol[V]):
    """Values are keyed by the number of their place; an empty place has none."""

    def values(self) -> Iterable[V]: ...

    def read(self, body: Body, places: int) -> dict[int, V]: ...

    def write(self, values: Mapping[int, V], places: int) -> str: ...


class Runs(Generic[V]):
    """Tokens that hold a value, skip places, or do both. Of two equal tokens the first is written."""

    _LONGEST = 6
    _COMMON = 400  # the later tokens are for large numbers: rare, and slow to list

    def __init__(self, tokens: Callable[[], Iterable[Token[V]]]) -> None:
        self._tokens = tokens

    @cached_property
    def _common_readings(self) -> dict[str, _Reading[V]]:
        return {text: (value, span) for text, value, span in islice(self._tokens(), self._COMMON)}

    @cached_property
    def _readings(self) -> dict[str, _Reading[V]]:
        return {text: (value, span) for text, value, span in self._tokens()}

    @cached_property
    def _spellings(self) -> dict[V | None, dict[int, str]]:
        spellings: dict[V | None, dict[int, str]] = {}
        for text, value, span in self._tokens():
            spellings.setdefault(value, {}).setdefault(span, text)
        return spellings

    def values(self) -> Iterable[V]:
        return (value for value in self._spellings if value is not None)

    def read(self, body: Body, places: int) -> dict[int, V]:
        values: dict[int, V] = {}
        place, value = 0, None
        while place < places and not body.at_stop:
            reading = self._take(body, self._common_readings) or self._take(body, self._readings)
            if reading is None:
                raise body.unexpected()
            value, span = reading
            if value is not None:
                values[place] = value
            place += span
        # The skip that comes with a last value may run past the end; a bare skip is counted out.
        body.exact &= place == places or (place > places and value is not None)
        return values

    def _take(self, body: Body, readings: Mapping[str, _Reading[V]]) -> _Reading[V] | None:
        for end in range(body.position + 1, body.position + self._LONGEST + 1):
            if reading := readings.get(body.text[body.position : end]):
                body.position = end
                return reading
        return None

    def write(self, values: Mapping[int, V], places: int) -> str:
        text, place = [], 0
        for next_value in [*sorted(values), places]:
            while place < next_value:
                spellings = self._spellings[values.get(place)]
                span = max(span for span in spellings if span <= next_value - place)
                text.append(spellings[span])
                place += span
        return "".join(text)


@dataclass(frozen=True)
class Packed:
    """Several places to a character, highest digit first; 0 is an empty place."""

    base: int
    width: int

    @cached_property
    def _readings(self) -> dict[str, tuple[int, ...]]:
        return dict(zip(DIGITS, product(range(self.base), repeat=self.width), strict=False))

    def values(self) -> Iterable[int]:
        return range(1, self.base)

    def read(self, body: Body, places: int) -> dict[int, int]:
        digits: list[int] = []
        while len(digits) < places and not body.at_stop:
            if (group := self._readings.get(body.text[body.position])) is None:
                raise body.unexpected()
            digits += group
            body.position += 1
        body.exact &= len(digits) >= places and not any(digits[places:])
        return {place: digit for place, digit in enumerate(digits[:places]) if digit}

    def write(self, values: Mapping[int, int], places: int) -> str:
        spellings = {group: text for text, group in self._readings.items()}
        starts = range(0, places, self.width)
        return "".join(spellings[tuple(values.get(s + n, 0) for n in range(self.width))] for s in starts)


def _skips(first: str) -> Iterator[tuple[str, None, int]]:
    """From this letter, which skips one place, to `z`."""
    return ((text, None, span) for span, text in enumerate(DIGITS[DIGITS.index(first) :], 1))


def _hex(prefix: str, digits: int, offset: int = 0) -> Iterator[tuple[str, int, int]]:
    return ((f"{prefix}{n:0{digits}x}", n + offset, 1) for n in range(16**digits))


def _base36(number: int) -> str:
    return DIGITS[number // 36] + DIGITS[number % 36]


@Runs
def NUM() -> Iterator[Token[int]]:
    yield from (*_hex("", 1), *_hex("-", 2), (".", UNKNOWN, 1), *_skips("g"))
    for prefix, offset in (("+", 0), ("=", 4096), ("@", 8192), ("%", 8192)):
        yield from _hex(prefix, 3, offset)


@Runs
def SMALL() -> Iterator[Token[int]]:
    yield from ((DIGITS[v], v % 5, 1 + v // 5) for v in range(15))
    yield from ((".", UNKNOWN, 1), *_skips("g"))


@Runs
def DECIMAL() -> Iterator[Token[int]]:
    yield from ((str(n), n, 1) for n in range(10))
    yield from ((".", UNKNOWN, 1), *_skips("a"))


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
    yield from _skips("g")


@Runs
def MARKS() -> Iterator[Token[int]]:
    """One kind of thing, and the gap after each."""
    yield from ((DIGITS[gap], 1, 1 + gap) for gap in range(18))
    yield from _skips("i")


def _arrows() -> Iterator[tuple[str, tuple[str, int]]]:
    for way, direction in enumerate(("", "up", "down", "left", "right")):
        yield f"{way}.", (direction, UNKNOWN)
        for prefix, digits in ((str(way), 1), (str(way + 5), 2), (f"-{way}", 3)):
            yield from ((text, (direction, n)) for text, n, _ in islice(_hex(prefix, digits), 1000))


@Runs
def ARROWS() -> Iterator[Token[tuple[str, int]]]:
    yield from ((text, arrow, 1) for text, arrow in _arrows())
    yield from _skips("a")


@Runs
def SHADED_ARROWS() -> Iterator[Token[tuple[str, str, int]]]:
    for text, arrow in _arrows():
        yield from ((f"{n}{text}", (color, *arrow), 1) for n, color in enumerate(("gray", "white", "black")))
    yield from _skips("a")


@Runs
def RINGS_AND_ARROWS() -> Iterator[Token[int | str]]:
    yield from (*_hex("", 1), *_hex("-", 2), (".", UNKNOWN, 1), *_skips("k"))
    yield from zip("ghij@%", ("up", "down", "left", "right", "hidden", "hidden"), [1] * 6, strict=True)


@Runs
def CLUSTERS() -> Iterator[Token[tuple[int, ...]]]:
    """Up to four numbers in a cell."""
    yield from ((str(n), (n,), 1) for n in range(9))
    yield from (("9", (1, 1, 1, 1), 1), (".", (UNKNOWN,), 1), *_skips("g"))
    for first, base, count in ((360, 6, 2), (396, 4, 3), (460, 2, 4)):
        for n, numbers in enumerate(product((UNKNOWN, *range(1, base)), repeat=count), first):
            yield _base36(n), numbers, 1


_SUMS = {text: n for n, text in enumerate(DIGITS[:20] + DIGITS[10:].upper())} | {"-": 0}


@Runs
def SUM() -> Iterator[Token[int]]:
    yield from ((text, total or None, 1) for text, total in _SUMS.items())


@Runs
def SUM_PAIRS() -> Iterator[Token[tuple[int, int]]]:
    """A block's sum down, then its sum across; 0 is none."""
    yield from ((".", (0, 0), 1), *_skips("k"))
    yield from ((down + across, (_SUMS[down], _SUMS[across]), 1) for down, across in product(_SUMS, repeat=2))


BITS = Packed(base=2, width=5)
THREE = Packed(base=3, width=3)
