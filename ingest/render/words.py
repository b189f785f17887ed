"""Marks, params and puzzles in words."""

import json
import unicodedata
from typing import Any

from ingest.geometry import Point
from ingest.model.board import Board, Mark
from ingest.model.document import Puzzle

ARROWS = {
    "up": "↑", "down": "↓", "left": "←", "right": "→",
    "up-left": "↖", "up-right": "↗", "down-left": "↙", "down-right": "↘",
}  # fmt: skip

_VERDICTS = {
    "unique": "One solution",
    "multiple": "More than one solution",
    "unsolvable": "No solution",
    "invalid": "The board does not fit the genre",
    "timeout": "The solver ran out of time",
    "unsupported": "The solver can't judge this",
    "error": "The solver failed",
    "skipped": "Not solved",
}


def legible(text: str) -> str:
    """On one line, without the characters that steer a terminal or that XML forbids."""
    if text.isprintable():
        return text
    return "".join(
        " " if letter.isspace() else letter if _is_harmless(letter) else "\ufffd" for letter in text
    )


def _is_harmless(letter: str) -> bool:
    steers = unicodedata.category(letter) in ("Cc", "Cs") or letter in "\ufffe\uffff"
    return not (steers or "\u202a" <= letter <= "\u202e" or "\u2066" <= letter <= "\u2069")


def position(at: Point) -> str:
    return f"[{at[0]:g}, {at[1]:g}]"


def mark_name(mark: Mark) -> str:
    """Such as `4→`, `white circle` or `thermometer path`."""
    arrow = ARROWS.get(mark.direction or "", "")
    if mark.kind == "text":
        return f"{mark.text or ''}{arrow}"
    style = mark.meaning or (mark.style if mark.kind == "path" else None)
    style = mark.style if mark.shape == "figure" else style
    noun = "unread ink" if mark.kind == "unknown" else mark.shape or mark.kind
    return " ".join(filter(None, (mark.color, style, noun, mark.text, arrow)))


def param_text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def size_name(board: Board) -> str:
    return f"{board.rows}×{board.cols}" if board.rows and board.cols else f"{board.grid} grid"


def puzzle_name(puzzle: Puzzle) -> str:
    """Its label and title; empty if it has neither."""
    return " ".join(filter(None, (puzzle.label, puzzle.title)))


def verdict_name(puzzle: Puzzle) -> str:
    return _VERDICTS[puzzle.verdict.status if puzzle.verdict else "skipped"]
