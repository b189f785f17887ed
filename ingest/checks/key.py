"""Compute a contest's answer key from the solver's answer, and compare it with the printed one."""

import re
from collections.abc import Sequence

from ingest.checks.key_methods import Lane, Solved, recognise, spell
from ingest.model.document import AnswerKey, Doubt, KeyLine, Puzzle
from ingest.model.geometry import STEPS, Grid, Point

CHECK = "answer-key"
DIFFERS = "key-differs"

_EVERY_LANE = re.compile(r"(?i)\b(?:each|every|all(?: the)?) (row|column)s?\b")
_MARKED = re.compile(r"(?i)\b(?:marked|indicated|designated|arrow|highlighted)")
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
    method, parts = None, []
    if key.instructions and verdict and verdict.status == "unique":
        solved = Solved(puzzle.board, verdict.solution or ())
        if method := recognise(key.instructions, solved):
            parts = [
                (lane[0], spell(method, key.instructions, solved, lane)) for lane in _lanes(key, solved.grid)
            ]
    computed = _joined(key, [text for _, text in parts]) if parts else None
    outcome, at = _compare(parts, key.printed) if parts and key.printed else ("absent", None)
    doubts = [doubt for doubt in puzzle.doubts if doubt.code != DIFFERS]
    if outcome == "fail":
        message = (
            f"The printed answer key is {key.printed}, but the solver's answer gives {computed}: "
            "they part at the row or column that starts here."
        )
        doubts.append(Doubt(code=DIFFERS, message=message, at=at))
    return puzzle.model_copy(
        update={
            "answer_key": key.but(method=method and method.name, computed=computed),
            "checks": {**puzzle.checks, CHECK: outcome},
            "doubts": tuple(doubts),
        }
    )


def _lanes(key: AnswerKey, grid: Grid) -> list[Lane]:
    """Marked rows from the top, then marked columns from the left; or all, if the instructions say so."""
    marked: dict[tuple[bool, float], Lane] = {}
    for line in sorted(key.lines, key=lambda line: line.at):
        if lane := _lane(line, grid):
            is_column = line.direction in ("up", "down")
            marked.setdefault((is_column, line.at[is_column]), lane)
    if marked or _MARKED.search(key.instructions or ""):
        return [marked[place] for place in sorted(marked)]
    every = _EVERY_LANE.search(key.instructions or "")
    if every is None:
        return []
    lanes = map(grid.row, range(grid.rows)) if every[1].lower() == "row" else map(grid.col, range(grid.cols))
    return [lane for lane in lanes if lane]


def _lane(line: KeyLine, grid: Grid) -> Lane:
    """Empty for an arrow that points along the grid's side, at the circles where the key is written."""
    down, right = STEPS.get(line.direction, (1, 1))
    if down and right:
        return []
    row, col = map(round, line.at)
    cells = grid.col(col) if down else grid.row(row)
    return cells[:: down or right]


def _joined(key: AnswerKey, texts: list[str]) -> str:
    is_marked = bool(_MARKED.search(key.instructions or "") or not _EVERY_LANE.search(key.instructions or ""))
    return (", " if is_marked or any(len(text) > 1 for text in texts) else "").join(texts)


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
