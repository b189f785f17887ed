"""A Sudoku as a SudokuPad link, in the f-puzzles format."""

import json
from collections.abc import Iterable
from typing import Any

from ingest.geometry import Point, cell_at
from ingest.links.sudokupad import common, lz
from ingest.links.sudokupad.fpuzzles import ADD_ON_COLORS, LINES, STYLES, SWITCHES, meaning_of
from ingest.links.sudokupad.notes import RULES_JUDGED
from ingest.model.board import Board
from ingest.model.document import Puzzle

_LINE_WIDTH = 0.3  # cells


def encode_sudokupad(puzzle: Puzzle) -> str:
    """Marks and variants that have no key here are left out, so read the link back before trusting it."""
    board = puzzle.board
    grid = board.geometry()
    givens = {m.at: m.text for m in board.of_kind("text") if not (m.slot or m.meaning)}
    regions = grid.regions({mark.spot for mark in board.of_kind("border")})
    region = {cell: number for number, cells in enumerate(regions) for cell in cells}
    boxes = common.default_boxes(grid)

    def square(row: int, col: int) -> dict[str, Any]:
        at = row, col
        given = {"value": _digit(givens[at]), "given": True} if at in givens else {}
        return given if region.get(at) == boxes.get(at) else {**given, "region": region.get(at)}

    answer = puzzle.verdict.solution if puzzle.verdict and puzzle.verdict.status == "unique" else None
    digits = givens | {mark.at: mark.text for mark in answer or ()}
    solved = answer is not None and all(cell in digits for cell in grid.cells)
    content = {
        "size": grid.rows,
        "title": puzzle.title,
        "author": puzzle.author,
        "ruleset": _rules(puzzle),
        "metadata": {RULES_JUDGED: True} if common.UNKNOWN_VARIANT not in puzzle.variants else None,
        "grid": [[square(row, col) for col in range(grid.cols)] for row in range(grid.rows)],
        **{key: variant in puzzle.variants for key, variant in SWITCHES.items()},
        **dict.fromkeys(("diagonal+", "diagonal-"), "diagonal" in puzzle.variants),
        **{key: _cages(board, key) for key in ("killercage", "extraregion")},
        **{key: _lines(board, key) for key in LINES},
        "line": _plain_lines(board),
        "solution": [_digit(digits[cell]) for cell in grid.cells] if solved else None,
    }
    packed = lz.pack(
        json.dumps({key: value for key, value in content.items() if value}, separators=(",", ":"))
    )
    # Servers collapse `//` in a path.
    return "https://sudokupad.app/fpuzzles" + packed.rstrip("=").replace("/", "%2F")


def _rules(puzzle: Puzzle) -> str:
    """SudokuPad shows a solver nothing of a rule such as anti-knight, so there are always words."""
    named = (variant.capitalize() for variant in puzzle.variants if variant != common.UNKNOWN_VARIANT)
    return puzzle.rules or " ".join(f"{name} rules apply." for name in ("Normal sudoku", *named))


def _digit(text: str | None) -> int | str | None:
    return int(text) if text and text.isdecimal() and len(text) < 4 else text


def _names(points: Iterable[Point] | None) -> list[str]:
    return [f"R{row + 1}C{col + 1}" for row, col in map(cell_at, points or ())]


def _cages(board: Board, key: str) -> list[dict[str, Any]]:
    clues = {mark.at: {"value": mark.text} for mark in board.of_kind("text") if mark.slot == "top-left"}
    cages = (mark for mark in board.of_kind("cage") if mark.meaning == meaning_of(key))
    return [{"cells": _names(cage.cells), **clues.get(cage.spot, {})} for cage in cages]


def _lines(board: Board, key: str) -> list[dict[str, Any]]:
    look = STYLES.get(key), meaning_of(key)
    lines = [_names(mark.points) for mark in board.of_kind("path") if (mark.style, mark.meaning) == look]
    # An arrow's ring is on its first cell.
    return [{"lines": [line], **({"cells": line[:1]} if key == "arrow" else {})} for line in lines]


def _plain_lines(board: Board) -> list[dict[str, Any]]:
    drawn = [
        {"lines": [_names(mark.points)], "outlineC": mark.color or "transparent"}
        for mark in board.of_kind("path")
        if mark.meaning == meaning_of("line")
    ]
    twins = [
        {**line, "outlineC": color, "fromConstraint": key}
        for key, color in ADD_ON_COLORS.items()
        for line in _lines(board, key)
    ]
    return [{**line, "width": _LINE_WIDTH} for line in drawn + twins]
