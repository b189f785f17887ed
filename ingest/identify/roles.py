"""The one place that decides whether a grid is a puzzle, an example or a solution.

A solution is never solved or shown for review, so a grid is a puzzle until something proves it solved.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import islice

from ingest.checks.likeness import Gallery, SeenBoard, likeness
from ingest.checks.pairing import ALIKE, ALIKE_IF_TIED, is_proof
from ingest.genres import find_genre
from ingest.identify.placement import placed_roles, small_examples
from ingest.identify.solved import holds_its_answer, least_answer, looks_solved
from ingest.layout.page_layout import PlacedGrid
from ingest.model.claims import Claims, Role
from ingest.model.draft import Draft
from ingest.model.drawing import Drawing
from ingest.notation.interpret import interpret
from ingest.text.booklet import BookletWords

# Solved grids for each unsolved one, in a file that is taken to hold nothing but solutions.
_MOSTLY = 4
_MOST_TRIALS = 6
_LAST_FRONT_PAGE, _LARGEST_LOGO = 3, 8


def decide_roles(words: BookletWords, drafts: Mapping[PlacedGrid, Draft]) -> dict[PlacedGrid, Role]:
    """Words go first, then what a grid holds, then its place. A logo is left out."""
    # A logo may be a small grid of letters or coloured dots, on the pages before the first puzzle.
    first = min((draft.page for draft in drafts.values() if not _could_be_logo(draft)), default=1)
    grids = [grid for grid in drafts if grid.page >= min(first, _LAST_FRONT_PAGE + 1)]
    placed = placed_roles(words)
    unsolved_role: Role = "example" if words.holds_mostly == "example" else "puzzle"
    roles = _by_content([replace(drafts[grid], role=placed[grid]) for grid in grids], unsolved_role)
    decided = dict(zip(grids, roles, strict=True))
    for main, small in list(small_examples(words, decided)):
        decided[main] = "puzzle"
        if len(small) > 2:  # the rules have a solved grid of their own
            decided |= {grid: "solution" for grid in small if _solvedness(drafts[grid], decided[grid]) == 1}
        elif len(small) == 2 or decided[small[0]] == "puzzle":
            small.sort(key=lambda grid: _solvedness(drafts[grid], decided[grid]))
            decided |= zip(small, ("example", "solution"), strict=False)
    return decided


def _solvedness(draft: Draft, role: Role) -> float:
    """An answer can hide or move more marks than it adds, so a genre's clue form is the better judge."""
    genre = find_genre(draft.claims.genre)
    if genre is None:
        return role == "solution"
    look = looks_solved(draft.drawing.board, genre)
    return 0.5 if look is None else look


def _could_be_logo(draft: Draft) -> bool:
    puzzle, board, genre = draft.claims, draft.drawing.board, find_genre(draft.claims.genre)
    letters = [mark for mark in board.of_kind("text") if (mark.text or "").isalpha()]
    if puzzle.rules or puzzle.label or puzzle.points is not None or draft.claims.role:
        return False
    if genre and any(genre.form.accepts(mark, board.topology()) for mark in letters):
        return False
    is_small = max(board.rows or 0, board.cols or 0) <= _LARGEST_LOGO
    is_colorful = all(mark.color not in (None, "black", "white", "gray") for mark in board.marks)
    is_lettered = len(letters) >= max(2, len(board.of_kind("text")) / 2)
    return is_small and (is_lettered or (is_colorful and genre is None and bool(board.marks)))


def _by_content(drafts: Sequence[Draft], unsolved_role: Role) -> list[Role]:
    """`unsolved_role` is what the booklet's unsolved grids are, unless it says otherwise."""
    if all(draft.claims.role for draft in drafts):
        return [draft.role for draft in drafts]
    # A variant's own clues can look like an answer.
    looks = [
        None if d.claims.variants else looks_solved(d.drawing.board, find_genre(d.claims.genre))
        for d in drafts
    ]
    solves = _answered(drafts, looks)
    answered, answer_pages = set(solves.values()), {drafts[n].page for n in solves}
    unpaired = [n for n in range(len(drafts)) if n not in solves]
    solved = [drafts[n] for n in unpaired if looks[n]]
    unsolved = sum(looks[n] is False or n in answered for n in unpaired)
    only_solutions = len(solved) >= _MOSTLY * max(unsolved, 1) and _one_is_proven(solved)

    roles = [draft.role for draft in drafts]
    for n, (draft, look) in enumerate(zip(drafts, looks, strict=True)):
        if draft.claims.role:
            continue
        if n in solves or (only_solutions and (look or (look is None and not draft.claims.rules))):
            roles[n] = "solution"
        elif draft.role == "solution" and n in answered:
            roles[n] = unsolved_role
        elif draft.role == "solution":
            # Among proven solutions, a grid is not judged by a namesake on another page.
            twins = [
                t
                for t in _twins(draft, drafts)
                if drafts[t].page == draft.page or draft.page not in answer_pages
            ]
            is_like_twin = any(
                (looks[t] or not look)
                and not _is_fuller(SeenBoard.of(draft.drawing), SeenBoard.of(drafts[t].drawing))
                for t in twins
            )
            if look is False or is_like_twin:
                for loose in (n, *(twin for twin in twins if _is_placed_with(drafts[twin], draft))):
                    roles[loose] = unsolved_role
    rest = [draft for n, draft in enumerate(drafts) if roles[n] == "puzzle" and n not in answered]
    for solution, puzzle in solves.items():
        if roles[puzzle] == "puzzle" and _is_an_example(drafts[puzzle], drafts[solution], rest):
            roles[puzzle] = "example"
    return roles


def _is_an_example(draft: Draft, solution: Draft, unanswered: Sequence[Draft]) -> bool:
    """It has no number, and is printed with its solution under the rules of a puzzle that has none."""
    said = draft.claims
    if draft.claims.role or said.label or said.points is not None or draft.page != solution.page:
        return False
    return bool(said.rules) and any(other.claims.rules == said.rules for other in unanswered)


def _one_is_proven(solved: Sequence[Draft]) -> bool:
    """A whole booklet of an unnamed variant, or of another genre than --genre says, looks solved too."""
    named = ((draft, genre) for draft in solved if (genre := find_genre(draft.claims.genre)))
    return any(
        holds_its_answer(interpret(Drawing(draft.drawing.board), genre.form).board, genre)
        for draft, genre in islice(named, _MOST_TRIALS)
    )


def _answered(drafts: Sequence[Draft], looks: Sequence[bool | None]) -> dict[int, int]:
    """Each grid that holds another's clues and an answer besides, with that other."""
    boards = [SeenBoard.of(draft.drawing) for draft in drafts]
    gallery = Gallery(boards)
    found = []
    for n, puzzle in enumerate(boards):
        if drafts[n].claims.role and drafts[n].role == "solution":
            continue
        for other in gallery.shortlist(puzzle):
            role = drafts[other].role
            if other == n or (role != "solution" and drafts[other].claims.role) or looks[other] is False:
                continue
            if role != "solution" and _is_another_puzzle(drafts[other].claims, drafts[n].claims):
                continue
            alike = likeness(puzzle, boards[other])
            if drafts[n].page != drafts[other].page:
                is_alike = is_proof(alike, drafts[n].claims.genre, drafts[other].claims.genre)
            else:
                is_alike = alike.share >= (ALIKE_IF_TIED if looks[other] or role == "solution" else ALIKE)
            if is_alike and _adds_answer(boards[other], puzzle):
                found.append((drafts[n].role != "solution", alike.share, -len(puzzle.tokens), other, n))
    return {solution: puzzle for *_, solution, puzzle in sorted(found)}


def _is_another_puzzle(said: Claims, of_puzzle: Claims) -> bool:
    """It has a number of its own, or rules of its own under another name."""
    if said.label and of_puzzle.label:
        return said.label != of_puzzle.label
    return (
        bool(said.rules and of_puzzle.rules)
        and said.genre != of_puzzle.genre
        and said.rules != of_puzzle.rules
    )


def _adds_answer(solved: SeenBoard, puzzle: SeenBoard) -> bool:
    cells = len(puzzle.board.topology().cells)
    added = [(kind, at) for kind, at, _ in solved.tokens - puzzle.tokens]
    added += [("unknown", at) for at in solved.blind - puzzle.blind]
    lost = [clue for clue in puzzle.tokens - solved.tokens if not solved.hides(clue)]
    if len(added) < 2 * len(lost):
        return False
    # A few more numbers make an easier edition of the puzzle, not its answer.
    numbers = sum(kind == "text" for kind, _ in added)
    empty = cells - len({at for kind, at, _ in puzzle.tokens if kind in ("text", "shade")})
    return len(added) - numbers >= least_answer(puzzle.board) or numbers >= max(2, 0.3 * empty)


def _twins(solution: Draft, drafts: Sequence[Draft]) -> list[int]:
    """The grids for whose solution placement may have taken this one."""
    kind = solution.claims.genre, SeenBoard.of(solution.drawing).size
    unsolved = [n for n, draft in enumerate(drafts) if draft.role != "solution"]
    return [n for n in unsolved if (drafts[n].claims.genre, SeenBoard.of(drafts[n].drawing).size) == kind]


def _is_placed_with(twin: Draft, solution: Draft) -> bool:
    return twin.page == solution.page and twin.role == "example" and not twin.claims.role


def _is_fuller(seen: SeenBoard, twin: SeenBoard) -> bool:
    """It has far more marks than its twin, or marks of another kind."""
    kinds = {mark.kind for mark in twin.board.marks}
    novel = sum(mark.kind not in kinds for mark in seen.board.marks)
    is_crowded = len(seen.board.marks) >= 2 * len(twin.board.marks)
    return is_crowded or novel >= least_answer(seen.board)
