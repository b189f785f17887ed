"""Compare the solver's answer with one that was read from a picture of the solved grid.

Such a grid is small, and drawn over with notes. A place that could not be read proves nothing, and a
difference counts only if another answer explains it better than a poor reading does.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from ingest.checks.answer import Answer, Aspect, in_other_words, strokes_of, taken_cells, under_answer
from ingest.checks.likeness import SeenBoard, token
from ingest.checks.tracks import moves
from ingest.geometry import Point, touching
from ingest.model.board import Board, Mark, sort_marks

# Of the solver's marks, the share that must be seen for the print to confirm them or to contradict them.
_CONFIRMS, _CONTRADICTS = 0.6, 0.5
# Where two places were unreadable, about one more was misread without our knowing.
_MISREAD_FOR_EACH_UNREAD = 0.5
_MOST_MISREAD_SHADES = 3  # however many dots and crosses lie on them


def answer_marks(puzzle: Board, solved: SeenBoard) -> tuple[Mark, ...]:
    """What a solution grid adds to the puzzle, with `unknown` wherever its reading is in doubt."""
    grid = puzzle.topology()
    ornaments = [mark for mark in puzzle.ignored if mark.kind != "shade"]
    given = {*map(token, (*puzzle.marks, *ornaments))}
    added = [
        mark
        for mark in solved.board.marks
        if mark.at and token(mark) not in given and mark not in puzzle.ignored
        if mark.kind == "shade" or mark.at not in solved.blind  # ink does not hide the shade of its cell
    ]
    if all(mark.kind != "path" for mark in (*puzzle.marks, *puzzle.ignored)):
        added += solved.board.of_kind("path")  # a line that runs into a clue can pass for an arrow
    # Black cells that merge with the frame are read as holes.
    added += [Mark(kind="shade", at=at, color="black") for at in solved.board.holes if at in grid]
    added += [Mark(kind="unknown", at=at) for at in solved.blind]
    return sort_marks(
        mark for mark in added if puzzle.cells or any(cell in grid for cell in touching(mark.spot))
    )


@dataclass(frozen=True)
class _Tally:
    """A part of the solver's answer against one way in which the print may show it."""

    expected: int
    same: int
    missing: list[Point]  # from the print
    wrong: list[Point]  # in the print, and otherwise or not at all in the answer
    may_be_faint: bool  # so that a mark which was not seen is no proof
    is_shading: bool = False

    @classmethod
    def of(cls, ours: Aspect, theirs: Aspect, blind: Collection[Point]) -> "_Tally":
        same = sum(theirs.get(at) == value for at, value in ours.items())
        missing = [at for at in ours if at not in theirs and at not in blind]
        wrong = [at for at, value in theirs.items() if ours.get(at) != value and at not in blind]
        by_edges = any(row % 1 or col % 1 for row, col in ours)
        return cls(len(ours), same, missing, wrong, by_edges)

    @property
    def places(self) -> list[Point]:
        return sorted((*self.missing, *self.wrong))

    @property
    def confirms(self) -> bool:
        # A part of a loop or of a division is no other answer.
        is_whole = not self.missing or (self.may_be_faint and self.same >= 0.9 * self.expected)
        return is_whole and not self.wrong and self.same >= _CONFIRMS * self.expected

    def contradicts(self, unread: int) -> bool:
        is_answer = self.same + len(self.wrong) >= _CONTRADICTS * self.expected
        misread = _MISREAD_FOR_EACH_UNREAD * unread
        stands_out = len(self.places) > (min(misread, _MOST_MISREAD_SHADES) if self.is_shading else misread)
        return is_answer and stands_out and bool(self.wrong or not self.may_be_faint)


def compare_seen(board: Board, computed: Sequence[Mark], printed: Iterable[Mark]) -> list[Point] | None:
    """Where they differ; None if too little was read to confirm or to contradict."""
    board, marks = under_answer(board, computed), list(printed)
    computed = [mark for mark in computed if mark not in board.ignored]  # as a Hydra's black clue cells are
    ours, theirs = Answer.of(computed, board), Answer.of(marks, board)
    blind = {mark.spot for mark in marks if mark.kind == "unknown"}
    # A line stops short of a clue, or is lost in it.
    clued = blind | {mark.spot for mark in board.of_kind("text")}
    stubs = {at for at in ours.lines if at not in theirs.lines and not clued.isdisjoint(touching(at))}
    blanks = {"X", "-"}.difference(ours.texts.values())
    unwritten = {at for at, text in theirs.texts.items() if text in blanks} | taken_cells(board)
    entries = {at: text for at, text in theirs.texts.items() if at not in unwritten or at in ours.texts}
    # A source may or may not draw a border round a shaded cell.
    rims = {at for at in (*ours.borders, *theirs.borders) if not ours.filled.keys().isdisjoint(touching(at))}
    is_joined = theirs.lines or any(mark.kind == "path" for mark in marks)
    joined = [_Tally.of(*strokes_of(ours, theirs, board), blind)] if is_joined else []
    parts = [
        [] if ours.shapes else [*_fillings(board, ours, marks, blind)],
        [_Tally.of(ours.halves, theirs.halves, blind), *joined],
        [_Tally.of(ours.shapes, theirs.shapes, blind)],
        [_Tally.of(ours.texts, entries, blind)],
        [_Tally.of(ours.lines, theirs.lines, blind | stubs)],
        [_Tally.of(ours.borders, theirs.borders, blind | rims)],
    ]
    # A clue that the answer is drawn over says nothing of how well the answer was read, nor does a bulb.
    unread = len(blind - {mark.spot for mark in board.marks} - set(ours.filled))
    verdicts = [_verdict(tallies, unread) for tallies in parts if tallies and tallies[0].expected]
    if ours.lines and [] not in verdicts and _shows_arrivals(board, ours.lines, marks, blind):
        return []
    if differences := [at for places in verdicts for at in places or ()]:
        return sorted(differences)
    if [] in verdicts:
        return []
    # With none of the answer's own marks to go by, the print may still show it with others.
    others = [_Tally.of(a, b, blind) for a, b in in_other_words(ours, theirs, board) if a and b]
    return [] if any(tally.confirms for tally in others) else None


def _verdict(tallies: list[_Tally], unread: int) -> list[Point] | None:
    if any(tally.confirms for tally in tallies):
        return []
    best = max(tallies, key=lambda tally: tally.same - len(tally.places))
    return best.places if best.contradicts(unread) else None


def _shows_arrivals(board: Board, lines: Aspect, printed: list[Mark], blind: set[Point]) -> bool:
    """Pieces that move are printed where they end up, and their tracks are faint."""
    starts, arrivals = moves(board, lines)
    marks = [mark for mark in printed if mark.at not in starts]
    kinds = _by_kind(marks) | {("text",): {mark.spot for mark in marks if mark.text}}
    tallies = (
        _Tally.of(dict.fromkeys(arrivals, True), dict.fromkeys(cells, True), blind)
        for cells in kinds.values()
    )
    return len(arrivals) > 1 and any(tally.confirms for tally in tallies)


def _by_kind(marks: Iterable[Mark]) -> dict[tuple[str | None, ...], set[Point]]:
    kinds: dict[tuple[str | None, ...], set[Point]] = defaultdict(set)
    for mark in marks:
        if mark.kind in ("shade", "symbol"):
            for kind in ((mark.kind,), (mark.kind, mark.color), (mark.kind, mark.shape)):
                kinds[kind].add(mark.spot)
    return kinds


def _fillings(board: Board, ours: Answer, printed: list[Mark], blind: set[Point]) -> Iterator[_Tally]:
    """Any one kind of mark may stand for the shaded cells, the bulbs or the stars. Others are notes."""
    filled, free = ours.filled, set(board.topology().cells) - taken_cells(board)
    marks = [mark for mark in printed if mark.at in free]
    for kind, cells in _by_kind(marks).items():
        is_shading = kind[0] == "shade"
        tally = _Tally.of(filled, dict.fromkeys(cells, True), () if is_shading else blind)
        yield replace(tally, is_shading=is_shading)
    # Pictures that we can't name, in about as many cells as the answer fills.
    inked = {mark.spot for mark in marks}
    if blind and not ours.borders and len(inked) <= 1.25 * len(filled):
        yield replace(_Tally.of(filled, dict.fromkeys(inked, True), ()), may_be_faint=True)
