"""Compare a printed puzzle with the one that its link holds."""

from collections import Counter
from collections.abc import Iterable

from ingest.checks.solution import GENRE_GUESSED, PARAMS_ASSUMED
from ingest.checks.witness import here_and_more, vouched_for
from ingest.geometry import Point
from ingest.model.board import Board, Mark
from ingest.model.document import Doubt, Puzzle
from ingest.model.doubts import LOOKS_DIFFERENT, SECOND_READING, reading_check
from ingest.params import canonical_params

CHECK = "link"
DIFFERS = "link-differs"


def differences(printed: Board, linked: Board) -> list[Point]:
    """Ink that could not be read has its own doubt, and is no difference."""
    ours, theirs = _said(printed.marks), _said(linked.marks)
    places = {at for at, *_ in (ours - theirs) + (theirs - ours)}
    unread = {mark.spot for mark in printed.of_kind("unknown")}
    return sorted((places | (set(printed.holes) ^ set(linked.holes))) - unread)


def _said(marks: Iterable[Mark]) -> Counter[tuple[Point, *tuple[object, ...]]]:
    return Counter((m.spot, m.kind, m.text, m.shape, m.color, m.direction) for m in marks)


def check_link(puzzle: Puzzle, printed: Board, linked: Board, same_genre: bool) -> Puzzle:
    """The two boards are in one form. `same_genre`: the link itself names the puzzle's genre."""
    if doubt := _disagreement(printed, linked):
        checks = {**puzzle.checks, CHECK: "fail"}
        return puzzle.model_copy(update={"checks": checks, "doubts": (*puzzle.doubts, doubt)})
    settled = {GENRE_GUESSED: same_genre, PARAMS_ASSUMED: printed.params.keys() <= linked.params.keys()}
    settled |= {LOOKS_DIFFERENT: True, SECOND_READING: True}  # a link is the better witness
    doubts = tuple(doubt for doubt in puzzle.doubts if not settled.get(doubt.code))
    checks = {**puzzle.checks, "reading": reading_check(doubt.code for doubt in doubts), CHECK: "pass"}
    agreed = puzzle.model_copy(update={"checks": checks, "doubts": doubts})
    unread = {mark.spot for mark in printed.of_kind("unknown")}
    return vouched_for(agreed, lambda at: at not in unread)


def _disagreement(printed: Board, linked: Board) -> Doubt | None:
    remedy = "Either may be misprinted, or the print misread."
    if (printed.rows, printed.cols) != (linked.rows, linked.cols):
        sizes = f"{linked.rows} by {linked.cols} cells and the print {printed.rows} by {printed.cols}"
        return Doubt(code=DIFFERS, message=f"The grid's link has {sizes}. {remedy}")
    if places := differences(printed, linked):
        message = f"The grid's link differs from the print {here_and_more(places)}. {remedy}"
        return Doubt(code=DIFFERS, message=message, at=places[0])
    linked_params = canonical_params(linked.params)
    for name, value in canonical_params(printed.params).items():
        if linked_params.get(name, value) != value:
            return Doubt(
                code=DIFFERS, message=f"The grid's link differs from the print in `{name}`. {remedy}"
            )
    return None
