"""Whether one grid, taken alone, is already solved."""

from ingest.checks.answer import Answer
from ingest.checks.solved_grid import compare_seen
from ingest.genres import Genre, find_genre
from ingest.identify.guess import TRIAL_TIMEOUT
from ingest.model.board import Board, Mark
from ingest.model.document import Puzzle
from ingest.model.drawing import Drawing
from ingest.notation.forms import Borders
from ingest.notation.interpret import interpret


def least_answer(board: Board) -> float:
    """The fewest marks that an answer adds. One-star Star Battle is the sparsest."""
    return max(2, 0.08 * len(board.topology().cells))


def looks_solved(drawn: Board, genre: Genre | None) -> bool | None:
    """By the genre's clue form alone. None where that can't tell."""
    if genre is None:
        return None
    reading = interpret(Drawing(drawn), genre.form_for((), drawn.grid))
    board, form = reading.board, genre.form
    if sum(_could_answer(mark, genre) for mark in reading.leftovers) >= least_answer(board):
        return True
    if _fills_cells(genre):
        filled = _filled_share(drawn)
        if filled > 0.35:
            return filled > 0.95 or None
    passes_for_clues = {"shade": form.shade_colors, "border": form.borders}
    is_mixed = any(passes_for_clues.get(kind) and board.of_kind(kind) for kind in genre.answer)
    # A loop along the grid's lines can pass for the outline of holes.
    is_recut = board.holes != drawn.holes
    return None if reading.leftovers or board.ignored or is_mixed or is_recut else False


def _fills_cells(genre: Genre) -> bool:
    """Its answer is written as its givens are."""
    return genre.answer[0] == "text" or genre.answer[0] in genre.form.symbols


def _filled_share(board: Board) -> float:
    cells = board.topology().cells
    entries = [mark for mark in board.marks if mark.kind in ("text", "symbol") or mark.color == "black"]
    return len({mark.spot for mark in entries if not mark.slot}.intersection(cells)) / max(len(cells), 1)


def _could_answer(mark: Mark, genre: Genre) -> bool:
    places_things = genre.answer[0] not in ("text", "line", "border")
    is_stroke = mark.kind in ("line", "border", "shade") and mark.kind in genre.answer
    return is_stroke or (places_things and mark.kind in ("symbol", "shade"))


def bears_out_rules(solution: Puzzle) -> bool:
    """Whether a solved grid's own clues have one solution under our rules, the one that is drawn on it."""
    genre = find_genre(solution.genre)
    if genre is None or not genre.knows(solution.variants):
        return False
    reading = interpret(Drawing(solution.board), genre.form_for(solution.variants, solution.board.grid))
    board = reading.board
    clues = board.but(marks=[mark for mark in board.marks if mark not in reading.leftovers])
    trial = genre.judge(clues, solution.variants, TRIAL_TIMEOUT)
    drawn = (*reading.leftovers, *board.ignored)
    return trial.status == "unique" and compare_seen(clues, trial.solution or (), drawn) == []


def holds_its_answer(board: Board, genre: Genre) -> bool:
    """Marks that the genre has no use for may be a variant's clues, unless they are the solver's answer."""
    grid = board.topology()
    extra = {mark for mark in board.marks if not genre.form.accepts(mark, grid)}
    if extra and sum(_could_answer(mark, genre) for mark in extra) < least_answer(board):
        return False
    clues = board.but(marks=[mark for mark in board.marks if mark not in extra])
    trial = genre.judge(clues, (), TRIAL_TIMEOUT)
    if trial.status != "unique":
        return False
    if not extra:
        return _is_nothing(trial.solution or (), board)
    return compare_seen(clues, trial.solution or (), (*extra, *board.ignored)) == []


def is_solved(puzzle: Puzzle) -> bool:
    """Of a grid that was judged as a puzzle."""
    genre, verdict = find_genre(puzzle.genre), puzzle.verdict
    if genre is None or verdict is None or puzzle.variants:
        return False
    if verdict.status == "unique":
        if any(clue.faint for clue in genre.form.of_kind(Borders)):  # its answer is some of the given lines
            return False
        return genre.answer != ("shade",) and _is_nothing(verdict.solution or (), puzzle.board)
    return verdict.status in ("unsupported", "invalid") and holds_its_answer(puzzle.board, genre)


def _is_nothing(answer: tuple[Mark, ...], board: Board) -> bool:
    """Some answers repeat a clue. One that blackens a white circle does not."""
    blackened = {mark.at for mark in answer if mark.shape == "circle" and mark.color == "black"}
    given = {(m.kind, m.at) for m in board.marks if not (m.color == "white" and m.at in blackened)}
    return all(mark.at and (mark.kind, mark.at) in given for mark in answer) or (
        all(mark.kind in ("shade", "border") for mark in answer)
        and not any(Answer.of(answer, board).aspects())
    )
