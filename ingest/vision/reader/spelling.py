"""From glyphs to clues: numbers, letters, their arrows, and symbols."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from math import prod
from statistics import median

from ingest.geometry import Point
from ingest.model.board import Mark
from ingest.model.drawing import Unsure
from ingest.vision.glyphs import look
from ingest.vision.glyphs.labels import SMALL_LETTERS
from ingest.vision.reader.findings import Findings
from ingest.vision.reader.pieces import UNREADABLE, Piece

SURE = 0.9
_SIGNS = {"+": "+", "-": "-", "×": "x", "*": "x", "÷": "/", "/": "/"}
_PUNCTUATION = {"?", "=", "<", ">", "^", "v", "\\", *_SIGNS}
_AS_DIGIT = {"O": "0", "I": "1", "ring": "0"}
_AS_LETTER = {"0": "O", "1": "I"}
_AS_SMALL = {"0": "o", "ring": "o", "×": "x"} | {letter: letter.lower() for letter in "COSUVWXZ"}
_SHAPES = {
    "disc": ("circle", "black"),
    "ring": ("circle", "white"),
    "square": ("square", "black"),
    "box": ("square", "white"),
    "diamond": ("diamond", "black"),
    "diamond-outline": ("diamond", "white"),
    "×": ("cross", None),
}


@dataclass(frozen=True)
class Alphabet:
    """What most of a grid's clear glyphs are. It settles twins and near ties, never a clear reading."""

    digits: bool = True
    letters: bool = False
    x_height: float = 0  # in pixels, where there are small letters

    @classmethod
    def of(cls, glyphs: Iterable[Piece]) -> "Alphabet":
        clear = [g for g in glyphs if g.clarity >= SURE and len(g.label) == 1 and g.label not in "01OI"]
        labels = [glyph.label for glyph in clear]
        small = [g.height * (1 if g.label in "aemnr" else 0.74) for g in clear if g.label in SMALL_LETTERS]
        x_height = median(small) if len(small) > max(len(clear) / 10, 1) else 0
        digits, letters = sum(label.isdigit() for label in labels), sum(label.isupper() for label in labels)
        letters += len(small) * bool(x_height)
        return cls(digits >= letters / 10, letters > digits / 10, x_height)

    def readings(self, glyph: Piece, in_number: bool = False) -> list[tuple[str, float]]:
        """Labels and their chances, the likeliest on this grid first."""
        twins = _AS_LETTER if not self.digits else _AS_DIGIT if not self.letters else {}
        if self.x_height and glyph.height < 1.17 * self.x_height:
            twins = twins | _AS_SMALL
        chances: dict[str, float] = defaultdict(float)
        for guess in glyph.guesses:
            slim = guess.label != "ring" or glyph.width < 0.85 * glyph.height or in_number
            chances[twins.get(guess.label, guess.label) if slim else guess.label] += guess.probability

        def likelihood(label: str) -> float:
            expected = (self.digits and label.isdigit()) or (self.letters and label.isupper())
            expected |= bool(self.x_height) and len(label) == 1 and label.islower()
            return chances[label] * (
                1 if expected else 0.1 if label in (*UNREADABLE, *SMALL_LETTERS) or label.isupper() else 0.3
            )

        return [(label, chances[label]) for label in sorted(chances, key=likelihood, reverse=True)]

    def label(self, glyph: Piece) -> str:
        return next(iter(self.readings(glyph)), ("other", 0))[0]


def is_text(label: str) -> bool:
    return len(label) == 1 and (label.isalnum() or label in _PUNCTUATION)


def pointing(label: str) -> str | None:
    shape, _, direction = label.partition("-")
    return direction if shape in ("arrow", "triangle") else None


def words(glyphs: Iterable[Piece], spacing: float = 0.55) -> list[list[Piece]]:
    """Glyphs that stand side by side on one line, at most `spacing` of their height apart."""
    runs: list[list[Piece]] = []
    tallest: list[Piece] = []
    for glyph in sorted(glyphs, key=lambda piece: piece.left):
        for index, tall in enumerate(tallest):
            if (
                tall.top < glyph.bottom
                and glyph.top < tall.bottom
                and _follows(glyph, runs[index][-1], tall, spacing)
            ):
                runs[index].append(glyph)
                tallest[index] = glyph if glyph.height > tall.height else tall
                break
        else:
            runs.append([glyph])
            tallest.append(glyph)
    return runs


def _follows(glyph: Piece, last: Piece, tall: Piece, spacing: float) -> bool:
    height = max(tall.height, glyph.height)
    sign = min(tall.height, glyph.height) < 0.8 * height
    # A narrow 1 has as wide a place as any digit.
    slack = (max(0.5 * height - last.width, 0) + max(0.5 * height - glyph.width, 0)) / 2
    return (
        abs(tall.y - glyph.y) < (0.3 if sign else 0.2) * height
        and glyph.left - last.right <= spacing * height + slack
    )


def add_text(
    word: list[Piece], alphabet: Alphabet, found: Findings, template: Mark, trust: float = 1
) -> None:
    """`template` gives the mark all but its text; `trust` is the confidence in that."""
    options = [alphabet.readings(glyph, len(word) > 1) for glyph in word]
    labels = [readings[0][0] for readings in options]

    def spelt(labels: list[str]) -> Mark:
        if len(labels) > 1 and labels[-1] == "X" and labels[0].isdigit():
            labels = [*labels[:-1], "x"]
        if labels == ["*"]:
            return template.but(text="*")
        if alphabet.x_height and any(label.islower() for label in labels):
            labels = _in_small_letters(word, labels, alphabet.x_height)
        return template.but(text="".join(_SIGNS.get(label, label) for label in labels))

    mark = spelt(labels)
    found.add(mark)
    chances = [_chance(readings) for readings in options]
    if min(trust, *chances) < SURE:
        weakest = chances.index(min(chances))
        others = [label for label, chance in options[weakest][1:] if is_text(label) and chance > 0.005]
        runners_up = tuple(spelt([*labels[:weakest], other, *labels[weakest + 1 :]]) for other in others)
        found.unsure.append(Unsure(mark.spot, mark, trust * prod(chances), runners_up))


def _in_small_letters(word: list[Piece], labels: list[str], x_height: float) -> list[str]:
    """A P that hangs below its word is a p, and an I after the first letter is an l."""
    baseline = min(glyph.bottom for glyph in word)
    return [
        "p"
        if label == "P" and glyph.bottom > baseline + x_height / 5
        else "l"
        if n and label in "1I"
        else label
        for n, (glyph, label) in enumerate(zip(word, labels, strict=True))
    ]


def _chance(readings: list[tuple[str, float]]) -> float:
    """Of the first reading; its twins, and other ways of writing its sign, count with it."""
    first = readings[0][0]
    sign = _SIGNS.get(first)
    return sum(
        chance
        for label, chance in readings
        if look(label) == look(first) or (sign and _SIGNS.get(label) == sign)
    )


def add_symbol(glyph: Piece, alphabet: Alphabet, found: Findings, mark: Mark, is_sure: bool = False) -> None:
    """`mark` is what the glyph's likeliest reading stands for."""
    _, *others = readings = alphabet.readings(glyph)
    chance, at = _chance(readings), mark.spot
    found.add(mark)
    if chance < SURE and not is_sure:
        rivals = [name for name, chance in others if chance > 0.02 and name not in UNREADABLE]
        marks = (
            Mark(kind="text", at=at, text=name) if is_text(name) else symbol_of(name, at) for name in rivals
        )
        found.unsure.append(Unsure(at, mark, chance, tuple(marks)))


def symbol_of(label: str, at: Point) -> Mark:
    if label in _SHAPES:
        shape, color = _SHAPES[label]
        return Mark(kind="symbol", at=at, shape=shape, color=color)
    shape = next((name for name in ("ship-end", "arrow", "triangle") if label.startswith(name)), label)
    return Mark(kind="symbol", at=at, shape=shape, direction=label[len(shape) + 1 :] or None)
