"""Puzzles as SVG, in the look of their genre."""

from collections.abc import Sequence

from ingest.genres import find_genre
from ingest.model.document import Puzzle
from ingest.render.pen import INK, label, shifted, text_width
from ingest.render.ruling import outline
from ingest.render.svg import Figure, Look, answers, figure
from ingest.render.words import puzzle_name, size_name

_SHEET_WIDTH = 36  # cells
_CAPTION_SIZE = 0.45
_LONGEST_CAPTION = 60


def genre_name(puzzle: Puzzle) -> str:
    genre = find_genre(puzzle.genre)
    name = genre.names[0] if genre else puzzle.genre or "Unknown genre"
    return f"{name} ({', '.join(puzzle.variants)})" if puzzle.variants else name


def caption(puzzle: Puzzle) -> str:
    return " · ".join(filter(None, (puzzle_name(puzzle), genre_name(puzzle), size_name(puzzle.board))))


def puzzle_figure(puzzle: Puzzle, *, solved: bool) -> Figure:
    genre, solution = find_genre(puzzle.genre), puzzle.verdict and puzzle.verdict.solution
    # A loop that may run along the outline is drawn on dots.
    loop = {mark.spot for mark in solution or () if mark.kind == "border"}
    on_outline = bool(genre and genre.answer == ("border",) and loop & outline(puzzle.board.geometry()))
    look = Look(dotted=on_outline, split_blocks=bool(genre and genre.form.has_split_blocks))
    return figure(puzzle.board, look, answers(puzzle.verdict) if solved else ())


def puzzle_svg(puzzle: Puzzle, *, solved: bool) -> str:
    return puzzle_figure(puzzle, solved=solved).svg(caption(puzzle))


def sheet_svg(puzzles: Sequence[Puzzle], *, solved: bool) -> str:
    """One picture: several puzzles flow in rows, each under its caption."""
    if len(puzzles) == 1:
        return puzzle_svg(puzzles[0], solved=solved)
    parts = []
    y = x = row_height = widest = 0.5
    for puzzle in puzzles:
        drawn, (left, top, right, bottom) = puzzle_figure(puzzle, solved=solved)
        words = caption(puzzle)[:_LONGEST_CAPTION]
        width = max(right - left, text_width(words, _CAPTION_SIZE))
        if x > 0.5 and x + width > _SHEET_WIDTH:
            y, x, row_height = y + row_height, 0.5, 0
        parts.append(label((y + 0.3, x + 0.25), words, _CAPTION_SIZE, INK, "start"))
        parts.append(shifted((y + 0.7 - top, x - left), *drawn))
        x += width + 1
        widest, row_height = max(widest, x), max(row_height, bottom - top + 1.5)
    return Figure(parts, (0, 0, widest, y + row_height)).svg()
