"""Puzzle or solution, by what a grid holds, where the booklet's words do not say.

A solution is never solved or shown for review, so a grid is a puzzle until something proves it solved.
"""

from collections.abc import Sequence

from ingest.checks.answer import Answer
from ingest.checks.likeness import Face, Gallery, likeness
from ingest.checks.pairing import ALIKE, ALIKE_IF_TIED
from ingest.checks.solved_grid import compare_seen
from ingest.genres import Genre, find_genre
from ingest.model.board import Board, Mark
from ingest.model.document import Puzzle
from ingest.model.drawing import Drawing
from ingest.notation.interpret import interpret
from ingest.pipeline.draft import Draft
from ingest.pipeline.guess import TRIAL_TIMEOUT
from ingest.pipeline.job import Options

# An answer adds a mark for at least this share of the cells. One-star Star Battle is the sparsest.
_LEAST_ANSWER = 0.08
# Solved grids for each unsolved one, in a file that is taken to hold nothing but solutions.
_MOSTLY = 4
_LAST_FRONT_PAGE, _LARGEST_LOGO = 3, 8


def without_logos(drafts: Sequence[Draft], options: Options, page_count: int) -> list[Draft]:
    """A publisher's logo may be a small grid of letters, on the pages before the first puzzle."""
    first = min((draft.page for draft in drafts if not _is_lettered(draft, options)), default=page_count)
    return [draft for draft in drafts if draft.page >= min(first, _LAST_FRONT_PAGE + 1)]


def _is_lettered(draft: Draft, options: Options) -> bool:
    puzzle, board, genre = draft.puzzle, draft.drawing.board, draft.genre(options)
    letters = [mark for mark in board.of_kind("text") if (mark.text or "").isalpha()]
    if puzzle.rules or puzzle.label or puzzle.points is not None or draft.role_is_stated:
        return False
    if genre and any(genre.form.accepts(mark, board.geometry()) for mark in letters):
        return False
    is_small = max(board.rows or 0, board.cols or 0) <= _LARGEST_LOGO
    return is_small and len(letters) >= max(2, len(board.of_kind("text")) / 2)


def with_roles(drafts: Sequence[Draft], options: Options, unsolved_role: str) -> list[Draft]:
    """`unsolved_role` is what the booklet's unsolved grids are, unless it says otherwise."""
    if all(draft.role_is_stated for draft in drafts):
        return list(drafts)
    looks = [_looks_solved(draft.drawing.board, draft.genre(options)) for draft in drafts]
    solves = _answered(drafts, looks)
    answered = set(solves.values())
    unsolved = sum(look is False or n in answered for n, look in enumerate(looks) if n not in solves)
    unpaired = sum(bool(look) and n not in solves for n, look in enumerate(looks))
    only_solutions = unpaired >= _MOSTLY * max(unsolved, 1)

    answer_pages = {drafts[n].page for n in solves}
    roles = [draft.puzzle.role for draft in drafts]
    for n, (draft, look) in enumerate(zip(drafts, looks, strict=True)):
        if draft.role_is_stated:
            continue
        if n in solves or (only_solutions and look is not False):
            roles[n] = "solution"
        elif n in answered:
            roles[n] = unsolved_role if draft.puzzle.role == "solution" else roles[n]
        elif draft.puzzle.role == "solution":
            # Among proven solutions, a grid is not judged by a namesake on another page.
            twins = [t for t in _twins(draft, drafts) if draft.page not in answer_pages - {drafts[t].page}]
            is_plain = bool(twins) and not any(_is_fuller(draft.face(), drafts[t].face()) for t in twins)
            if look is False or (look is None and is_plain):
                for loose in (n, *(twin for twin in twins if _is_placed_with(drafts[twin], draft))):
                    roles[loose] = unsolved_role
    return [draft.but(role=role) for draft, role in zip(drafts, roles, strict=True)]


def _answered(drafts: Sequence[Draft], looks: Sequence[bool | None]) -> dict[int, int]:
    """Each grid that holds another's clues and an answer besides, with that other."""
    faces = [draft.face() for draft in drafts]
    gallery = Gallery(faces)
    found = []
    for n, puzzle in enumerate(faces):
        if drafts[n].role_is_stated and drafts[n].puzzle.role == "solution":
            continue
        for other in gallery.shortlist(puzzle):
            role = drafts[other].puzzle.role
            if other == n or (role != "solution" and drafts[other].role_is_stated) or looks[other] is False:
                continue
            is_tied = drafts[n].page == drafts[other].page and (looks[other] or role == "solution")
            share = likeness(puzzle, faces[other]).share
            if share >= (ALIKE_IF_TIED if is_tied else ALIKE) and _adds_answer(faces[other], puzzle):
                found.append((drafts[n].puzzle.role != "solution", share, -len(puzzle.tokens), other, n))
    return {solution: puzzle for *_, solution, puzzle in sorted(found)}


def _adds_answer(solved: Face, puzzle: Face) -> bool:
    cells = len(puzzle.board.geometry().cells)
    added = [(kind, at) for kind, at, _ in solved.tokens - puzzle.tokens]
    added += [("unknown", at) for at in solved.blind - puzzle.blind]
    lost = [clue for clue in puzzle.tokens - solved.tokens if not solved.hides(clue)]
    if len(added) < 2 * len(lost):
        return False
    # A few more numbers make an easier edition of the puzzle, not its answer.
    numbers = sum(kind == "text" for kind, _ in added)
    empty = cells - len({at for kind, at, _ in puzzle.tokens if kind in ("text", "shade")})
    return len(added) - numbers >= max(2, _LEAST_ANSWER * cells) or numbers >= max(2, 0.3 * empty)


def _twins(solution: Draft, drafts: Sequence[Draft]) -> list[int]:
    """The grids for whose solution placement may have taken this one."""
    kind = solution.puzzle.genre, solution.face().size
    unsolved = [n for n, draft in enumerate(drafts) if draft.puzzle.role != "solution"]
    return [n for n in unsolved if (drafts[n].puzzle.genre, drafts[n].face().size) == kind]


def _is_placed_with(twin: Draft, solution: Draft) -> bool:
    return twin.page == solution.page and twin.puzzle.role == "example" and not twin.role_is_stated


def _is_fuller(face: Face, twin: Face) -> bool:
    """It has far more marks than its twin, or marks of another kind."""
    kinds = {mark.kind for mark in twin.board.marks}
    novel = sum(mark.kind not in kinds for mark in face.board.marks)
    is_crowded = len(face.board.marks) >= 2 * len(twin.board.marks)
    return is_crowded or novel >= max(2, _LEAST_ANSWER * len(face.board.geometry().cells))


def _looks_solved(drawn: Board, genre: Genre | None) -> bool | None:
    """By the genre's clue form alone. None where that can't tell."""
    if genre is None:
        return None
    reading = interpret(Drawing(drawn), genre.form)
    board, form = reading.board, genre.form
    cells = board.geometry().cells
    if sum(_could_answer(mark, genre) for mark in reading.leftovers) >= max(2, _LEAST_ANSWER * len(cells)):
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
    cells = board.geometry().cells
    entries = [mark for mark in board.marks if mark.kind in ("text", "symbol") or mark.color == "black"]
    return len({mark.spot for mark in entries if not mark.slot}.intersection(cells)) / max(len(cells), 1)


def _could_answer(mark: Mark, genre: Genre) -> bool:
    places_things = genre.answer[0] not in ("text", "line", "border")
    return mark.kind in genre.answer or (places_things and mark.kind in ("symbol", "shade"))


def is_solved_alone(puzzle: Puzzle, options: Options) -> bool:
    """Whether a settled grid leaves nothing to solve, or has the solver's answer as its extra marks.

    Extra marks that are anything else may be a variant's clues.
    """
    genre, board, verdict = find_genre(puzzle.genre), puzzle.board, puzzle.verdict
    if genre is None or verdict is None or puzzle.variants or not options.verify:
        return False
    if verdict.status == "unique":
        return genre.answer != ("shade",) and not any(Answer.of(verdict.solution or (), board).aspects())
    grid = board.geometry()
    extra = {mark for mark in board.marks if not genre.form.accepts(mark, grid)}
    if sum(_could_answer(mark, genre) for mark in extra) < max(2, _LEAST_ANSWER * len(grid.cells)):
        return False
    clues = board.but(marks=[mark for mark in board.marks if mark not in extra])
    trial = genre.judge(clues, (), min(options.timeout, TRIAL_TIMEOUT))
    printed = (*extra, *board.ignored)
    return trial.status == "unique" and compare_seen(clues, trial.solution or (), printed) == []
