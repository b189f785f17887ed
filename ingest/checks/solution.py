"""Compare the answer that a source gives with the solver's."""

from collections import Counter
from collections.abc import Iterable, Sequence

from ingest.checks.answer import Answer, in_other_words, under_answer
from ingest.checks.likeness import SeenBoard, token
from ingest.checks.solved_grid import answer_marks, compare_seen
from ingest.checks.witness import here_and_more, vouched_for
from ingest.checks.wording import with_words_cleared
from ingest.geometry import Point
from ingest.model.board import Board, Mark
from ingest.model.document import Doubt, Puzzle

CHECK = "printed-solution"
DIFFERS = "solution-differs"
CLUE_DIFFERS = "clue-differs"
GENRE_GUESSED = "genre-guessed"
MEANING_GUESSED = "meaning-guessed"
PARAMS_ASSUMED = "params-assumed"


def check_printed_solution(puzzle: Puzzle) -> Puzzle:
    """Set the check and its doubt afresh. Agreement is the second witness that a guess or a wording needs."""
    differences = None
    if puzzle.printed_solution and puzzle.verdict and puzzle.verdict.status == "unique":
        is_seen = puzzle.source is not None and puzzle.source.bbox is not None
        against = compare_seen if is_seen else compare
        differences = against(puzzle.board, puzzle.verdict.solution or (), puzzle.printed_solution)
    outcome = "absent" if differences is None else "fail" if differences else "pass"
    settled = (DIFFERS, GENRE_GUESSED, MEANING_GUESSED, PARAMS_ASSUMED) if outcome == "pass" else (DIFFERS,)
    doubts = [doubt for doubt in puzzle.doubts if doubt.code not in settled]
    if differences:
        where = here_and_more(differences)
        message = f"The source's solution differs from the solver's {where}. A clue or a rule may be missed."
        doubts.append(Doubt(code=DIFFERS, message=message, at=differences[0]))
    checked = puzzle.model_copy(update={"checks": {**puzzle.checks, CHECK: outcome}, "doubts": tuple(doubts)})
    return with_words_cleared(checked) if outcome == "pass" else checked


def check_solution_grids(puzzle: Puzzle, grids: Sequence[SeenBoard]) -> Puzzle:
    """Against the grid that tells most. A booklet may print one answer twice, in two notations."""
    trials = [
        check_printed_solution(
            puzzle.model_copy(update={"printed_solution": answer_marks(puzzle.board, grid)})
        )
        for grid in grids
    ]
    best = min(trials, key=lambda trial: ("pass", "fail", "absent").index(trial.checks[CHECK]))
    agreeing = [grid for grid, trial in zip(grids, trials, strict=True) if trial.checks[CHECK] == "pass"]
    best = vouched_for(best, lambda at: any(_shows_clue(grid, best, at) for grid in agreeing))
    doubts = [doubt for doubt in best.doubts if doubt.code != CLUE_DIFFERS]
    if other_clues := min((_other_clues(puzzle, grid) for grid in grids), key=len):
        return best.model_copy(
            update={"checks": {**best.checks, CHECK: "fail"}, "doubts": (*doubts, *other_clues)}
        )
    return best.model_copy(update={"doubts": tuple(doubts)})


def _other_clues(puzzle: Puzzle, grid: SeenBoard) -> list[Doubt]:
    """A misread number can leave the answer as it was. Only a clearly read grid may say so."""
    answer = puzzle.verdict and puzzle.verdict.solution
    if grid.blind or not answer:
        return []
    written = {mark.spot for mark in answer if mark.text}  # perhaps in place of a corner clue
    clues, seen = _lone_numbers(puzzle.board), _lone_numbers(grid.board)
    return [
        Doubt(code=CLUE_DIFFERS, message=f"Read as {clue}, but the solution grid has {seen[at]}.", at=at)
        for at, clue in clues.items()
        if seen.get(at, clue) != clue and at not in grid.smudged and at not in written
    ]


def _lone_numbers(board: Board) -> dict[Point, str]:
    texts = board.of_kind("text")
    counts = Counter(mark.spot for mark in texts)
    return {m.spot: m.text for m in texts if m.text and m.text.isdecimal() and counts[m.spot] == 1}


def _shows_clue(grid: SeenBoard, puzzle: Puzzle, at: Point) -> bool:
    """The same and nothing else, so that no part of the answer passes for the clue or covers another."""
    ours = Counter(token(mark) for mark in (*puzzle.board.marks, *puzzle.board.ignored) if mark.at == at)
    seen = [mark for mark in grid.board.marks if mark.at == at]
    directions = {mark.direction for mark in puzzle.board.marks if mark.at == at}
    is_same = Counter(map(token, seen)) == ours and {mark.direction for mark in seen} - {
        None
    } == directions - {None}
    is_drawn_over = any(mark.kind == "border" for mark in puzzle.printed_solution or ())
    return is_same and at not in grid.blind and not (is_drawn_over and ("border", at, "") in ours)


def compare(board: Board, computed: Sequence[Mark], printed: Iterable[Mark]) -> list[Point] | None:
    """Where they differ; None if the print is only a few notes, which neither confirm nor contradict."""
    board = under_answer(board, computed)
    ours, theirs = Answer.of(computed, board), Answer.of(printed, board)
    direct = [(a, b) for a, b in zip(ours.aspects(), theirs.aspects(), strict=True) if a and b]
    contradicted = sorted({at for a, b in direct for at in b if a.get(at) != b[at]})
    pairs = direct + [(a, b) for a, b in in_other_words(ours, theirs, board) if a and b]
    if any(a == b for a, b in pairs):
        return contradicted
    if not pairs or (not contradicted and all(2 * len(b) < len(a) for a, b in pairs)):
        return None
    return min((sorted(at for at in {*a, *b} if a.get(at) != b.get(at)) for a, b in direct or pairs), key=len)
