"""What a person decided about a grid. Extraction never writes these, so they outlive any reading."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Final, Literal, Self

from pydantic import Field, model_validator

from ingest.geometry import Box
from ingest.model.board import Board, Record
from ingest.model.document import Puzzle, Source, Verdict
from ingest.pipeline.identity import fingerprint

_FORMAT: Final = "puzzle-ingest-correction/1"

# Two readings of one grid overlap far more than this even when one misses a row; two grids hardly overlap.
_SAME_GRID_OVERLAP = 0.5


class Decision(Record):
    """The whole approved board, or the word that the grid is no puzzle."""

    not_a_puzzle: bool = Field(False, exclude_if=lambda rejected: not rejected)
    genre: str | None = None
    variants: tuple[str, ...] = ()
    role: str | None = None
    board: Board | None = None
    verdict: Verdict | None = None  # kept, so that opening an archive solves nothing

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if not (self.not_a_puzzle or (self.board and self.verdict)):
            raise ValueError("an approval needs a board and a verdict")
        return self

    def applied_to(self, reading: Puzzle) -> Puzzle:
        if self.board is None or self.not_a_puzzle:
            return reading
        approved = {"genre": self.genre, "variants": self.variants, "board": self.board}
        changed = any(getattr(reading, name) != value for name, value in approved.items())
        # Checks of another board, or that the person has overruled, no longer say anything.
        checks = (
            {} if changed else {name: result for name, result in reading.checks.items() if result != "fail"}
        )
        key = reading.answer_key
        return reading.but(
            **approved,
            fingerprint=fingerprint(self.genre, self.variants, self.board),
            genre_basis=reading.genre_basis if self.genre == reading.genre else "review",
            role=self.role or reading.role,
            verdict=self.verdict,
            answer_key=key.but(computed=None) if key and changed else key,
            checks={**checks, "review": "pass"},
            doubts=(),
        )


class Correction(Record):
    format: Literal["puzzle-ingest-correction/1"] = _FORMAT
    anchor: Source
    decision: Decision
    earlier: tuple[Decision, ...] = Field(
        (), exclude_if=lambda earlier: not earlier
    )  # oldest first, for undo


def anchor_of(source: Source) -> Source:
    """The name of the input is there for a person; the rest finds the grid again."""
    fields = ("input", "sha256", "page", "bbox", "sheet", "line", "url")
    return Source(**{name: getattr(source, name) for name in fields})


def match(anchors: Mapping[str, Source], places: Sequence[Source]) -> dict[str, int]:
    """Which of one source's places each named anchor belongs to: the best fits first, and one to a place."""
    nearby = defaultdict(list)
    for number, place in enumerate(places):
        nearby[place.page, place.sheet, place.line].append(number)
    fits = [
        (-fit, name, number)
        for name, anchor in anchors.items()
        for number in nearby[anchor.page, anchor.sheet, anchor.line]
        if (fit := _fit(anchor, places[number])) >= _SAME_GRID_OVERLAP
    ]
    found: dict[str, int] = {}
    taken = set()
    for _, name, number in sorted(fits):
        if name not in found and number not in taken:
            found[name] = number
            taken.add(number)
    return found


def _fit(anchor: Source, place: Source) -> float:
    if anchor.bbox and place.bbox:
        return _overlap(anchor.bbox, place.bbox)
    return float(anchor.bbox == place.bbox and anchor.url == place.url)


def _overlap(a: Box, b: Box) -> float:
    """Intersection over union."""
    shared = _area((max(a[0], b[0]), max(a[1], b[1]), min(a[2], b[2]), min(a[3], b[3])))
    return shared / (_area(a) + _area(b) - shared) if shared else float(a == b)


def _area(box: Box) -> float:
    return max(box[2] - box[0], 0) * max(box[3] - box[1], 0)
