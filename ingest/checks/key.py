"""Compute a contest's answer key from the solver's answer, and compare it with the printed one."""

import re
from collections.abc import Sequence
from itertools import pairwise

from ingest.checks.key_methods import METHODS, Lane, Method, Solved
from ingest.checks.key_wording import Wording, example_key, read_wording
from ingest.checks.wording import with_words_cleared
from ingest.geometry import STEPS, Grid, Point, cell_at
from ingest.model.document import Doubt, KeyLine, Puzzle

CHECK = "answer-key"
DIFFERS = "key-differs"
_TELLING_KEY = 3  # characters; a shorter one agrees by chance

# What OCR confuses in a string that is no word.
_LOOKALIKES = str.maketrans("OIL×", "011X")


def with_key_of(puzzle: Puzzle, solutions: Sequence[Puzzle]) -> Puzzle:
    """The key is often printed, and sometimes its lines are marked, at the solution grid."""
    keys = [grid.answer_key for grid in (puzzle, *solutions) if grid.answer_key]
    if not keys:
        return puzzle
    key = keys[0].but(
        instructions=next((key.instructions for key in keys if key.instructions), None),
        printed=next((key.printed for key in keys if key.printed), None),
        lines=max((key.lines for key in keys), key=len),
    )
    return puzzle.model_copy(update={"answer_key": key})


def check_answer_key(puzzle: Puzzle) -> Puzzle:
    """Set the method, the computed key, the check and its doubt afresh."""
    key, verdict = puzzle.answer_key, puzzle.verdict
    if key is None:
        return puzzle
    if key.instructions and not key.printed and puzzle.role == "example":
        key = key.but(printed=example_key(key.instructions))
    key, parts = key.but(method=None, computed=None), []
    if key.instructions and verdict and verdict.status == "unique":
        solved, wording = Solved(puzzle.board, verdict.solution or ()), read_wording(key.instructions)
        if name := next((name for name in wording.methods if METHODS[name].suits(solved)), None):
            lanes = _lanes(wording, key.lines, solved)
            parts = [(lane[0], _spell(METHODS[name], wording, solved, lane)) for lane in lanes]
            is_listed = wording.lanes == "marked" or any(len(text) > 1 for _, text in parts)
            computed = (", " if is_listed else "").join(text for _, text in parts)
            key = key.but(method=name, computed=computed or None)
    outcome, at = _compare(parts, key.printed) if parts and key.printed else ("absent", None)
    doubts = [doubt for doubt in puzzle.doubts if doubt.code != DIFFERS]
    if outcome == "fail":
        message = (
            f"The printed answer key is {key.printed}, but the solver's answer gives {key.computed}: "
            "they part at the row or column that starts here."
        )
        doubts.append(Doubt(code=DIFFERS, message=message, at=at))
    checks = {**puzzle.checks, CHECK: outcome}
    checked = puzzle.model_copy(update={"answer_key": key, "checks": checks, "doubts": tuple(doubts)})
    is_telling = outcome == "pass" and len(re.findall(r"\w", key.printed or "")) >= _TELLING_KEY
    return with_words_cleared(checked) if is_telling else checked


def _lanes(wording: Wording, lines: Sequence[KeyLine], solved: Solved) -> list[Lane]:
    """Marked rows from the top, then marked columns from the left, unless the words choose others."""
    grid = solved.grid
    if wording.lanes == "dots":
        dots = [cell_at(mark.spot) for mark in solved.board.ignored if mark.shape == "circle"]
        return [[cell] for cell in sorted(dots, key=lambda cell: cell[::-1])]
    marked: dict[tuple[bool, float], Lane] = {}
    for line in sorted(lines, key=lambda line: line.at):
        if lane := _lane(line, grid):
            is_column = line.direction in ("up", "down")
            marked.setdefault((is_column, line.at[is_column]), lane)
    lanes = [marked[place] for place in sorted(marked)]
    if not lanes and wording.lanes != "marked":
        every = grid.lines()
        lanes = [
            lane for lane in (every[: grid.rows] if wording.lanes == "rows" else every[grid.rows :]) if lane
        ]
    # Contests differ on what a hole in a line does to its key.
    is_whole = all(b in grid.neighbours(a) for lane in lanes for a, b in pairwise(lane))
    return lanes if is_whole else []


def _lane(line: KeyLine, grid: Grid) -> Lane:
    """Empty for an arrow that points along the grid's side, at the circles where the key is written."""
    down, right = STEPS.get(line.direction, (1, 1))
    if down and right:
        return []
    row, col = map(round, line.at)
    cells = grid.col(col) if down else grid.row(row)
    return cells[:: down or right]


def _spell(method: Method, wording: Wording, solved: Solved, lane: Lane) -> str:
    """One line's part of the key. A number gives its last digit, and a line with nothing to report `0`."""
    entries: Sequence[object] = ()
    if method.numbers:
        numbers = method.numbers(solved, lane)
        entries = sorted(numbers)[-1:] if wording.only_longest else numbers
    elif method.sign:
        usual = "" if solved.board.of_kind("shade") else "X"  # Kakuro's blocks are no cells to fill
        blank = usual if wording.blank is None else wording.blank
        entries = [method.sign(solved, cell) or blank for cell in lane]
    return "".join(str(entry) if wording.whole_numbers else str(entry)[-1:] for entry in entries) or "0"


def _compare(parts: Sequence[tuple[Point, str]], printed: str) -> tuple[str, Point | None]:
    theirs = re.findall(r"[^\s,;/]+", printed.upper().translate(_LOOKALIKES))
    ours = [text.upper().translate(_LOOKALIKES) for _, text in parts]
    rest = "".join(theirs)
    if rest == "".join(ours):
        return "pass", None
    later = iter(theirs)
    if len(ours) < len(theirs) and all(text in later for text in ours):
        return "absent", None  # an arrow was not seen, and the lines that were seen agree
    for (at, _), text in zip(parts, ours, strict=True):
        if not rest.startswith(text):
            return "fail", at
        rest = rest[len(text) :]
    return "fail", parts[-1][0]
