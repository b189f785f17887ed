"""A Sudoku as a SudokuPad link, in the f-puzzles format."""

import json
from typing import Any

from ingest.geometry import Cell
from ingest.links.sudokupad import common, lz
from ingest.links.sudokupad.constraints import constraint_keys
from ingest.links.sudokupad.fpuzzles import SWITCHES
from ingest.links.sudokupad.notes import RULES_JUDGED, VARIANTS
from ingest.model.claims import UNKNOWN_VARIANT
from ingest.model.document import Puzzle
from ingest.model.doubts import ABOUT_WORDING

_NEGATIVES = {"negative-xv": "xv", "negative-ratio": "ratio", "negative-difference": "difference"}


def encode_sudokupad(puzzle: Puzzle) -> str:
    """Marks that the format can't draw are left out, so read the link back before trusting it."""
    board, variants = puzzle.board, puzzle.variants
    grid = board.geometry()
    givens = {m.at: m.text for m in board.of_kind("text") if not (m.slot or m.meaning) and m.at in grid}
    regions = [] if "no-boxes" in variants else grid.regions({m.spot for m in board.of_kind("border")})
    region = {cell: number for number, cells in enumerate(regions) for cell in cells}
    boxes = common.default_boxes(grid)
    shades = {mark.at: mark.color for mark in board.of_kind("shade")}
    small = [mark for mark in board.of_kind("text") if mark.slot == "center"]

    def square(at: Cell) -> dict[str, Any]:
        extras = {
            "c": shades.get(at),
            "givenPencilMarks": [common.digit(m.text) for m in small if m.at == at],
        }
        content: dict[str, Any] = {key: value for key, value in extras.items() if value}
        content |= {"value": common.digit(givens[at]), "given": True} if at in givens else {}
        return content if region.get(at) == boxes.get(at) else {**content, "region": region.get(at)}

    answer = puzzle.verdict.solution if puzzle.verdict and puzzle.verdict.status == "unique" else None
    digits = givens | {mark.at: mark.text for mark in answer or ()}
    solved = answer is not None and all(cell in digits for cell in grid.cells)
    is_judged = UNKNOWN_VARIANT not in variants and ABOUT_WORDING.isdisjoint(d.code for d in puzzle.doubts)
    notes = {RULES_JUDGED: is_judged, VARIANTS: " ".join(variants)}
    content = {
        "size": grid.rows,
        "title": puzzle.title,
        "author": puzzle.author,
        "ruleset": puzzle.rules,
        "metadata": {name: note for name, note in notes.items() if note},
        "grid": [[square((row, col)) for col in range(grid.cols)] for row in range(grid.rows)],
        **{key: variant in variants for key, variant in SWITCHES.items()},
        **dict.fromkeys(("diagonal+", "diagonal-"), "diagonal" in variants),
        "negative": [key for variant, key in _NEGATIVES.items() if variant in variants],
        **constraint_keys(board, variants),
        "solution": [common.digit(digits[cell]) for cell in grid.cells] if solved else None,
    }
    packed = lz.pack(
        json.dumps({key: value for key, value in content.items() if value}, separators=(",", ":"))
    )
    # Servers collapse `//` in a path.
    return "https://sudokupad.app/fpuzzles" + packed.rstrip("=").replace("/", "%2F")
