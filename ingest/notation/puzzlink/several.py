"""The parts that put several numbers in one place."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from string import ascii_uppercase

from ingest.model.ink import HOLE, Ink, Inks
from ingest.notation.puzzlink import meanings
from ingest.notation.puzzlink.body import Body, InkedBoard, damaged
from ingest.notation.puzzlink.clues import Coded
from ingest.notation.puzzlink.codes import DIRECTIONS, NUM, UNKNOWN, hex_numbers, skips
from ingest.notation.puzzlink.coding import DIGITS, Code, Runs, Token
from ingest.notation.puzzlink.places import four_sides

Numbers = tuple[int, ...]

_CROSS = Ink("symbol", shape="cross")


def numbers_in(inks: Sequence[Ink], below: int) -> Numbers:
    """Of these texts, those that are numbers below a limit or `?`."""
    texts = (ink.text for ink in inks if re.fullmatch(r"[0-9]{1,7}|\?", ink.text))
    return tuple(n for n in (UNKNOWN if text == "?" else int(text) for text in texts) if n < below)


class _Groups(Code[Numbers]):
    """Too many to list: a part with such a code says how to find its values."""

    def values(self) -> Iterable[Numbers]:
        return ()


@dataclass(frozen=True)
class Several(_Groups):
    """So many numbers to a place, in one run. An empty one of them is `?` if the place has any."""

    count: int

    def read(self, body: Body, places: int) -> dict[int, Numbers]:
        numbers = NUM.read(body, places * self.count)
        used = {place // self.count for place in numbers}
        return {p: tuple(numbers.get(p * self.count + n, UNKNOWN) for n in range(self.count)) for p in used}

    def write(self, values: Mapping[int, Numbers], places: int) -> str:
        numbers = {
            p * self.count + n: number for p, group in values.items() for n, number in enumerate(group)
        }
        return NUM.write(numbers, places * self.count)


@dataclass(frozen=True)
class _Lists(_Groups):
    """A run of digits is one cell's numbers, where 0 is `?`. Letters from `skip` move on from that cell."""

    skip: str

    def read(self, body: Body, places: int) -> dict[int, Numbers]:
        spans = {text: span for text, _, span in skips(self.skip)}
        token = re.compile(f"[{self.skip}-z]|[a-j]?[0-9]")
        values: dict[int, Numbers] = {}
        place = 0
        while place < places and not body.at_stop:
            if not (found := token.match(body.text, body.position)):
                raise body.unexpected()
            body.position = found.end()
            if found[0] in spans:
                place += spans[found[0]]
            else:
                tens = DIGITS.index(found[0][0]) - 10 if len(found[0]) > 1 else 0
                values[place] = (*values.get(place, ()), 10 * tens + int(found[0][-1]) or UNKNOWN)
        if body.rest.startswith("/"):
            body.position += 1
        else:
            body.exact &= place + (place in values) == places
        return values

    def write(self, values: Mapping[int, Numbers], places: int) -> str:
        letters = DIGITS[DIGITS.index(self.skip) :]
        text, place = "", 0
        for clue in [*sorted(values), places]:
            longs, rest = divmod(clue - place, len(letters))
            text += letters[-1] * longs + (letters[rest - 1] if rest else "")
            for tens, units in (divmod(max(number, 0), 10) for number in values.get(clue, ())):
                text += f"{DIGITS[10 + tens] if tens else ''}{units}"
            place = clue
        return text


class _Compasses(_Groups):
    """Four numbers for each clue cell; no numbers at all are a hole."""

    def read(self, body: Body, places: int) -> dict[int, Numbers]:
        spans = {text: span for text, _, span in skips("g")}
        values: dict[int, Numbers] = {}
        place = 0
        while place < places and not body.at_stop:
            character = body.text[body.position]
            if character in spans or character == "_":
                body.position += 1
                values |= {place: ()} if character == "_" else {}
            else:
                numbers = NUM.read(body, 4)
                values[place] = tuple(numbers.get(side, UNKNOWN) for side in range(4))
            place += spans.get(character, 1)
        body.exact &= place == places
        return values

    def write(self, values: Mapping[int, Numbers], places: int) -> str:
        text, place = "", 0
        for clue in sorted(values):
            numbers = dict(enumerate(values[clue]))
            text += NUM.write({}, clue - place) + (NUM.write(numbers, 4) if numbers else "_")
            place = clue + 1
        return text + NUM.write({}, places - place)


def _compass(numbers: Numbers) -> Inks:
    sides = zip(numbers, DIRECTIONS[1:], strict=False)
    texts = (meanings.number(number, way)[0] for number, way in sides if number != UNKNOWN)
    return (_CROSS, *texts) if numbers else (HOLE,)


def _compass_numbers(inks: Sequence[Ink]) -> Numbers | None:
    if HOLE in inks:
        return ()
    sides = (numbers_in([ink for ink in inks if ink.direction == way], 4096) for way in DIRECTIONS[1:])
    return tuple(max(numbers, default=UNKNOWN) for numbers in sides)


@Runs
def _LETTERS() -> Iterator[Token[int]]:
    for lap, prefix in enumerate(("", "0")):
        yield from ((prefix + text, 26 * lap + n, 1) for n, text in enumerate(ascii_uppercase, 1))
    yield from skips("a")


class _LetteredSides:
    """A letter and a number such as `A2` on the four sides: all the letters, then all the numbers."""

    _numbers = Runs(hex_numbers)

    def read(self, body: Body, inked: InkedBoard) -> None:
        places = four_sides(inked)
        letters = _LETTERS.read(body, len(places))
        numbers = self._numbers.read(body, len(letters))
        for index, (place, letter) in enumerate(letters.items()):
            count = numbers.get(index, UNKNOWN)
            text = meanings.LETTERS[letter] + ("" if count == UNKNOWN else str(count))
            inked.inks[places[place]].append(Ink("text", text))

    def write(self, inked: InkedBoard) -> str:
        places, values = four_sides(inked), {letter: n for n, letter in meanings.LETTERS.items()}
        texts = ((n, ink.text) for n, at in enumerate(places) for ink in inked.inks.get(at, ()))
        clues = {n: text for n, text in texts if re.fullmatch("[A-Za-z][0-9]{0,2}", text)}
        numbers = dict(enumerate(int(text[1:] or UNKNOWN) for text in clues.values()))
        letters = _LETTERS.write({n: values[text[0]] for n, text in clues.items()}, len(places))
        return letters + self._numbers.write(numbers, len(numbers))


def _arrow_list(value: int) -> Inks:
    """In decimal: a direction, then the numbers."""
    way, *digits = map(int, str(max(value, 0)))
    if way >= len(DIRECTIONS):
        raise damaged(f"has a clue {value} whose first digit is no direction")
    texts = (meanings.number(digit or UNKNOWN, DIRECTIONS[way])[0] for digit in digits)
    return Ink("shade", color="gray"), *texts


def _arrow_list_value(inks: Sequence[Ink]) -> int:
    way = next((DIRECTIONS.index(ink.direction) for ink in inks if ink.direction in DIRECTIONS[1:]), 0)
    return int(f"{way}" + "".join(str(max(number, 0)) for number in numbers_in(inks, 10)[:5]))


LISTS = Coded(_Lists(skip="k"), meanings.numbers, back=lambda inks: numbers_in(inks, 100) or None)
DIGIT_LISTS = Coded(_Lists(skip="a"), meanings.numbers, back=lambda inks: numbers_in(inks, 10) or None)
COMPASSES = Coded(_Compasses(), _compass, back=_compass_numbers)
ARROW_LISTS = Coded(NUM, _arrow_list, back=_arrow_list_value)
LETTERED_SIDES = _LetteredSides()
