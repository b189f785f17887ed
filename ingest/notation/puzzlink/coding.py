"""The ways in which puzz.link spells a row of values. Each code both reads and writes."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, islice, product
from typing import Generic, TypeVar

from ingest.notation.puzzlink.body import Body, damaged

V = TypeVar("V")

DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"

# A token's characters, its value if it has one, and the number of places that it covers.
Token = tuple[str, V | None, int]
_Reading = tuple[V | None, int]


class Code(ABC, Generic[V]):
    """Values are keyed by the number of their place; an empty place has none."""

    @abstractmethod
    def values(self) -> Iterable[V]: ...

    def large_values(self, likely: Iterable[int]) -> Iterable[V]:
        """Those that are too many to list every time, the likely ones first."""
        return ()

    @abstractmethod
    def read(self, body: Body, places: int) -> dict[int, V]: ...

    @abstractmethod
    def write(self, values: Mapping[int, V], places: int) -> str: ...


class Runs(Code[V]):
    """Tokens that hold a value, skip places, or do both. Of two equal tokens the first is written."""

    _LONGEST = 6
    _COMMON = 400  # the later tokens are for large numbers: rare, and slow to list

    def __init__(self, tokens: Callable[[], Iterable[Token[V]]]) -> None:
        self.tokens = tokens

    @cached_property
    def _common_readings(self) -> dict[str, _Reading[V]]:
        return {text: (value, span) for text, value, span in islice(self.tokens(), self._COMMON)}

    @cached_property
    def _readings(self) -> dict[str, _Reading[V]]:
        return {text: (value, span) for text, value, span in self.tokens()}

    @cached_property
    def _spellings(self) -> dict[V | None, dict[int, str]]:
        spellings: dict[V | None, dict[int, str]] = {}
        for text, value, span in self.tokens():
            spellings.setdefault(value, {}).setdefault(span, text)
        return spellings

    def values(self) -> Iterable[V]:
        return (value for value in self._spellings if value is not None)

    def read(self, body: Body, places: int) -> dict[int, V]:
        values: dict[int, V] = {}
        place, value = 0, None
        while place < places and not body.at_stop:
            reading = self._next(body)
            if reading is None:
                raise body.unexpected()
            value, span = reading
            if value is not None:
                values[place] = value
            place += span
        # The skip that comes with a last value may run past the end; a bare skip is counted out.
        body.exact &= place == places or (place > places and value is not None)
        return values

    def _next(self, body: Body) -> _Reading[V] | None:
        return self._take(body, self._common_readings) or self._take(body, self._readings)

    def _spelt(self, value: V | None) -> dict[int, str]:
        return self._spellings[value]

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
                spellings = self._spelt(values.get(place))
                span = max(span for span in spellings if span <= next_value - place)
                text.append(spellings[span])
                place += span
        return "".join(text)


class WideNumbers(Runs[int]):
    """Runs whose numbers go on beyond the listed ones, as a sign and more hex digits."""

    # By sign: the count of digits, and what is added to them.
    _WIDE = (("+", 3, 0), ("=", 3, 4096), ("@", 3, 8192), ("%", 3, 8192), ("*", 4, 12240), ("$", 5, 77776))
    _END = 77776 + 16**5

    def large_values(self, likely: Iterable[int]) -> Iterable[int]:
        return chain((number for number in likely if number < self._END), range(256, 4096))

    def _next(self, body: Body) -> _Reading[int] | None:
        if reading := super()._next(body):
            return reading
        for sign, digits, offset in self._WIDE:
            if re.compile(f"[{sign}][0-9a-f]{{{digits}}}").match(body.text, body.position):
                body.position += 1 + digits
                return offset + int(body.text[body.position - digits : body.position], 16), 1
        return None

    def _spelt(self, value: int | None) -> dict[int, str]:
        if value is None or value in self._spellings:
            return super()._spelt(value)
        sign, digits, offset = next(wide for wide in self._WIDE if value < wide[2] + 16 ** wide[1])
        return {1: f"{sign}{value - offset:0{digits}x}"}


@dataclass(frozen=True)
class Packed(Code[int]):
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


@dataclass(frozen=True)
class Unset(Code[int]):
    """Bits that mark the places where they are not set."""

    bits: Code[int]

    def values(self) -> Iterable[int]:
        return (1,)

    def read(self, body: Body, places: int) -> dict[int, int]:
        return _others(self.bits.read(body, places), places)

    def write(self, values: Mapping[int, int], places: int) -> str:
        return self.bits.write(_others(values, places), places)


def _others(marked: Mapping[int, int], places: int) -> dict[int, int]:
    return {place: 1 for place in range(places) if place not in marked}


@dataclass(frozen=True)
class Gaps(Code[int]):
    """A digit skips that many places and marks the next; `long` skips as many as there are such digits.

    With `open_end`, nothing is written for the places after the last mark.
    """

    long: str
    open_end: bool = False

    @cached_property
    def _digits(self) -> str:
        return DIGITS.removesuffix(self.long)

    def values(self) -> Iterable[int]:
        return (1,)

    def read(self, body: Body, places: int) -> dict[int, int]:
        values, place = {}, 0
        while place < places and not body.at_stop:
            character = body.text[body.position]
            if character == self.long:
                place += len(self._digits)
            elif character in self._digits:
                place += self._digits.index(character) + 1
                if place <= places:
                    values[place - 1] = 1
            else:
                raise body.unexpected()
            body.position += 1
        # The last gap marks the place after the end.
        body.exact &= place <= places + 1 and (place >= places or self.open_end)
        return values

    def write(self, values: Mapping[int, int], places: int) -> str:
        text, place = "", 0
        for marked in sorted(values) if self.open_end else [*sorted(values), places]:
            longs, gap = divmod(marked - place, len(self._digits))
            text += self.long * longs + (self._digits[gap] if gap or marked < places else "")
            place = marked + 1
            if place >= places:
                break
        return text


@dataclass(frozen=True)
class Paired(Code[int]):
    """Two places to a number, as its two digits in this base. With `zeros`, empty pairs are not skipped."""

    numbers: Code[int]
    base: int
    zeros: bool = False

    def values(self) -> Iterable[int]:
        return range(1, self.base)

    def read(self, body: Body, places: int) -> dict[int, int]:
        short = replace(body)
        numbers = self.numbers.read(body, (places + 1) // 2)
        if not body.exact and self.numbers.read(short, places // 2) == numbers:
            body.exact = short.exact and short.position == body.position  # some leave out an odd last place
        values = {}
        for pair, number in numbers.items():
            if not 0 <= number < self.base**2:
                raise damaged(f"has the number {number} where its genre has none above {self.base**2 - 1}")
            values[2 * pair], values[2 * pair + 1] = divmod(number, self.base)
        return {place: value for place, value in values.items() if value and place < places}

    def write(self, values: Mapping[int, int], places: int) -> str:
        pairs = [values.get(n, 0) * self.base + values.get(n + 1, 0) for n in range(0, places, 2)]
        return self.numbers.write({n: pair for n, pair in enumerate(pairs) if pair or self.zeros}, len(pairs))
