import shutil
import sys
import textwrap
from collections.abc import Iterable, Iterator
from itertools import zip_longest
from typing import Annotated

import typer

from ingest.archive.entry import place
from ingest.cli.filters import ArchivePath
from ingest.cli.options import AsJson
from ingest.cli.terminal import plain, print_data
from ingest.geometry import Point
from ingest.model.document import Document, Puzzle, Source

_GAP = 4


def show(
    path: ArchivePath,
    puzzle_id: Annotated[str, typer.Argument(metavar="ID", help="An id from `list`, or its start.")],
    solution: Annotated[bool, typer.Option(help="Draw the solution too.")] = True,
    as_json: AsJson = False,
) -> None:
    """Draw one puzzle of an archive, and its solution.

    \b
    Examples:
      puzzle-ingest show archive/ 1e1f9afb
      puzzle-ingest show archive/ 1e1f9afb --no-solution
    """
    from ingest.archive.store import Archive
    from ingest.render.text import ASCII

    held = Archive(path).get(puzzle_id)
    if as_json:
        print_data(Document(puzzles=(held.puzzle,)).to_json())
        return
    width = shutil.get_terminal_size().columns
    lines = [*_heading(held.puzzle, width), "", *_boards(held.puzzle, solution, width)]
    lines += ['Marked "not a puzzle".'] if held.rejected else _findings(held.puzzle)
    text = "\n".join(map(plain, lines))
    print(text if (sys.stdout.encoding or "").lower().startswith("utf") else text.translate(ASCII))


def _heading(puzzle: Puzzle, width: int) -> Iterator[str]:
    from ingest.exports.pictures import caption

    role = "" if puzzle.role == "puzzle" else f" ({puzzle.role})"
    yield (
        caption(puzzle)
        + role
        + (f" by {puzzle.author}" if puzzle.author else "")
        + (f", {puzzle.date}" if puzzle.date else "")
    )
    yield f"{puzzle.id}, from {place(puzzle.source or Source())}"
    yield from textwrap.wrap(plain(puzzle.rules or ""), min(width, 100))


def _boards(puzzle: Puzzle, solved: bool, width: int) -> Iterator[str]:
    """Side by side if they fit."""
    from rich.cells import cell_len, set_cell_size

    from ingest.render.text import board_lines

    panels = [["Puzzle", *board_lines(puzzle.board)]]
    if solved and puzzle.verdict:
        found = {"Solution": puzzle.verdict.solution, "Another solution": puzzle.verdict.alternative}
        bare = puzzle.board.but(params={})
        panels += [[name, *board_lines(bare, marks)] for name, marks in found.items() if marks is not None]
    widths = [max(map(cell_len, panel)) + _GAP for panel in panels]
    if sum(widths) - _GAP > width:
        yield from (line for panel in panels for line in (*panel, ""))
        return
    for row in zip_longest(*panels, fillvalue=""):
        yield "".join(map(set_cell_size, row, widths)).rstrip()
    yield ""


def _findings(puzzle: Puzzle) -> Iterator[str]:
    from ingest.render.places import counted_from_one, place_name
    from ingest.render.words import verdict_name

    def places(points: Iterable[Point]) -> str:
        return "; ".join(place_name(at, puzzle.board) for at in points)

    verdict = puzzle.verdict
    reason = f" {counted_from_one(verdict.reason, puzzle.board)}" if verdict and verdict.reason else ""
    stands = (
        "Verified"
        if puzzle.verified
        else "Transcribed, not verified"
        if puzzle.transcribed
        else "Not verified"
    )
    yield f"{stands}. {verdict_name(puzzle)}.{reason}"
    if verdict and verdict.differences:
        yield f"The solutions differ at {places(verdict.differences)}."
    if verdict and verdict.conflict:
        yield f"These clues can't all hold: {places(verdict.conflict)}."
    for doubt in puzzle.doubts:
        yield f"Doubt{f' at {places([doubt.at])}' if doubt.at else ''}: {doubt.message} [{doubt.code}]"
