"""Puzzles as SVG, in the look of their genre."""

from collections.abc import Sequence
from functools import partial

from ingest.genres import find_genre
from ingest.model.document import Puzzle
from ingest.notation.printed import printed_marks
from ingest.notation.shown_rules import with_rules_shown
from ingest.render.pen import INK, element, label, shifted, text_width
from ingest.render.ruling import outline
from ingest.render.svg import Figure, Look, answers, figure
from ingest.render.words import puzzle_name, size_name

_SHEET_WIDTH = 36  # cells
_CAPTION_SIZE = 0.45
_LONGEST_CAPTION = 60


def genre_name(puzzle: Puzzle) -> str:
    genre = find_genre(puzzle.genre)
    name = genre.names[0] if genre else _spelled(puzzle.genre or "") or "Puzzle"
    named = [_spelled(variant) for variant in puzzle.variants if variant != "unknown"]
    changes = named + ["changed rules"] * ("unknown" in puzzle.variants)
    return f"{name} ({', '.join(changes)})" if changes else name


def _spelled(name: str) -> str:
    return name.replace("-", " ").title()


def caption(puzzle: Puzzle) -> str:
    return " · ".join(filter(None, (puzzle_name(puzzle), genre_name(puzzle), size_name(puzzle.board))))


def look_of(puzzle: Puzzle) -> Look:
    genre, board = find_genre(puzzle.genre), puzzle.board
    if genre is None:
        return Look()
    solution = (puzzle.verdict and puzzle.verdict.solution) or ()
    has_cage_clues = genre.answer == ("text",) and any(clue.of_region for clue in genre.form.texts)
    return Look(
        # A loop that runs along the outline is drawn on dots.
        dotted=genre.answer == ("border",)
        and not genre.form.borders
        and not outline(board.geometry()).isdisjoint(m.spot for m in solution),
        split_blocks=genre.form.has_split_blocks,
        small_circles=genre.form.has_dots,
        printed=partial(printed_marks, form=genre.form),
        answered=frozenset(m.spot for m in (board.marks if has_cage_clues else solution) if m.kind == "text"),
    )


def _figure(puzzle: Puzzle, *, solved: bool) -> Figure:
    parts, box = figure(
        with_rules_shown(puzzle.board, puzzle.variants),
        look_of(puzzle),
        answers(puzzle.verdict) if solved else (),
    )
    transcribed, verified = (str(flag).lower() for flag in (puzzle.transcribed, puzzle.verified))
    return Figure([element("g", *parts, data_transcribed=transcribed, data_verified=verified)], box)


def puzzle_svg(puzzle: Puzzle, *, solved: bool) -> str:
    return _figure(puzzle, solved=solved).svg(caption(puzzle))


def sheet_svg(puzzles: Sequence[Puzzle], *, solved: bool) -> str:
    """One picture: several puzzles flow in rows, each under its caption."""
    if len(puzzles) == 1:
        return puzzle_svg(puzzles[0], solved=solved)
    parts = []
    y = x = row_height = widest = 0.5
    for puzzle in puzzles:
        drawn, (left, top, right, bottom) = _figure(puzzle, solved=solved)
        words = caption(puzzle)[:_LONGEST_CAPTION]
        width = max(right - left, text_width(words, _CAPTION_SIZE))
        if x > 0.5 and x + width > _SHEET_WIDTH:
            y, x, row_height = y + row_height, 0.5, 0
        parts.append(label((y + 0.3, x + 0.25), words, _CAPTION_SIZE, INK, "start"))
        parts.append(shifted((y + 0.7 - top, x - left), *drawn))
        x += width + 1
        widest, row_height = max(widest, x), max(row_height, bottom - top + 1.5)
    return Figure(parts, (0, 0, widest, y + row_height)).svg()


def example_svg(puzzle: Puzzle) -> str:
    """The puzzle, and its solution on the right."""
    (bare, (left, top, right, bottom)), (solved, _) = (_figure(puzzle, solved=s) for s in (False, True))
    across = right - left + 0.5
    return Figure([*bare, shifted((0, across), *solved)], (left, top, right + across, bottom)).svg(
        caption(puzzle)
    )
