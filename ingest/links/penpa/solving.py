"""What a solver who opens our link gets: the tools for the genre's answer, and a check of the answer."""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from ingest.geometry import Point, edge_ends, touching
from ingest.links.penpa.symbols import ARROW_WAYS, CORNERS
from ingest.model import ink
from ingest.model.board import Board, Mark
from ingest.notation.forms import Form

_CHECKS = (
    "surface", "number", "loopline", "ignoreloopline", "loopedge", "ignoreborder", "wall", "square", "circle",
    "tri", "arrow", "math", "battleship", "tent", "star", "akari", "mine",
)  # fmt: skip
_SOLID, _DASHED, _DOTS = ("1", "2", "1"), ("2", "2", "1"), ("3", "1", "2")
_SURFACES, _LINES, _EDGES, _WALLS, _NUMBERS, _SYMBOLS = range(6)  # the lists of an answer
_MODES = {
    "surface": ("", 1), "line": ("1", 3), "lineE": ("1", 3), "wall": ("", 3), "cage": ("1", 10),
    "number": ("1", 2), "symbol": ("circle_L", 1), "special": ("thermo", ""), "board": ("", ""),
    "move": ("1", ""), "combi": ("battleship", ""), "sudoku": ("1", 9), "multicolor": ("", 1),
}  # fmt: skip


@dataclass(frozen=True)
class Tool:
    tab: str  # its name among those that the Tab key goes through
    mode: str
    settings: tuple[str, int | str]
    check: str | None = None
    entry: str | None = None  # what follows the point in the answer's list of symbols
    grid_style: tuple[str, str, str] = _SOLID


def _composite(name: str, check: str, entry: str | None = None, style: tuple[str, str, str] = _SOLID) -> Tool:
    return Tool("Composite", "combi", (name, 3), check, entry, style)


def _shape(name: str, check: str | None = None) -> Tool:
    return Tool("Shape", "symbol", (name, 2), check)


_NUMBER = Tool("Number Normal", "number", ("1", 2), "number")
_LONG_NUMBER = Tool("Number M", "number", ("6", 2), "number")  # the usual one takes two characters
_EDGE_LOOP = _composite("edgexoi", "loopedge", style=_DOTS)
_OUTLINES = _shape("ox_E")  # a circle, a triangle and a square, which Penpa can't check
_FOR_KIND = {
    "shade": Tool("Surface", "surface", ("", 1), "surface"),
    "text": _NUMBER,
    "line": _composite("linex", "loopline", style=_DASHED),
    "border": _composite("edgesub", "loopedge", style=_DASHED),
    "path": Tool("Edge Free", "lineE", ("3", 3)),
    "bar": Tool("Wall", "wall", ("", 3), "wall"),
    "diagonal": Tool("Edge Diagonal", "lineE", ("2", 3), "loopedge"),
    "circle": _shape("circle_M", "circle"),
    "square": _shape("square_LL", "square"),
    "diamond": _shape("diamond_L"),
    "pencil-tip": _shape("pencils"),
    "triangle": _composite("shaka", "tri"),
    "arrow": _composite("arrowS", "arrow"),
    "star": _composite("star", "star", "1E"),
    "tent": _composite("tents", "tent", "2F"),
}
# Only one tool can be a composite one.
_SIMPLE = {
    "line": Tool("Line Normal", "line", ("1", 3), "loopline", grid_style=_DASHED),
    "border": Tool("Edge Normal", "lineE", ("1", 3), "loopedge", grid_style=_DASHED),
    "star": replace(_shape("star", "star"), entry="1E"),
    "arrow": _shape("arrow_S", "arrow"),
}
# Penpa has marks of their own for some of the genres that it has tags for.
_FOR_TAG = {
    "akari": _composite("akari", "akari", "3H"),
    "minesweeper": _composite("mines", "mine", "4I"),
    "slitherlink": _EDGE_LOOP,
    "hashiwokakero (hashi/bridges)": _composite("hashi", "loopline", style=_DASHED),
}
_SIGNS = {"+": "2G", "-": "3G"}


def tools_for(
    answer: Sequence[str], form: Form, tags: Sequence[str], board: Board, solution: Sequence[Mark]
) -> dict[str, Tool]:
    """By the kind of mark in the answer, the one to start with first."""
    tools: dict[str, Tool] = {}
    for kind in answer or ("shade",):
        tagged = None if tools else next((_FOR_TAG[tag] for tag in tags if tag in _FOR_TAG), None)
        tool = tagged or _fitted(kind, answer, form, board, solution)
        is_taken = any(other.mode == "combi" for other in tools.values())
        tools[kind] = _SIMPLE.get(kind, _OUTLINES) if tool.mode == "combi" and is_taken else tool
    return tools


def _fitted(kind: str, answer: Sequence[str], form: Form, board: Board, solution: Sequence[Mark]) -> Tool:
    marks = [mark for mark in solution if kind in (mark.kind, mark.shape)]
    if kind == "text":
        givens = [] if marks or form.has_pointing_clues or form.borders else board.of_kind("text")
        texts = {mark.text or "" for mark in (*marks, *givens) if mark.at in board.geometry()}
        if texts and texts <= _SIGNS.keys():
            return _composite("magnets", "math")
        return _LONG_NUMBER if any(len(text) > 2 for text in texts) else _NUMBER
    if kind == "line" and "shade" in answer:
        return _composite("yajilin", "loopline", style=_DASHED)
    if (
        kind == "border"
        and not form.borders
        and not all(board.geometry().is_inner_edge(m.spot) for m in marks)
    ):
        return _EDGE_LOOP
    if {"triangle", "square"} <= set(answer):
        return _OUTLINES
    if kind == "circle":
        colors = {mark.color for mark in marks} or set(
            form.symbols[kind].colors if kind in form.symbols else ()
        )
        return _composite("blwh", "circle") if colors >= {"black", "white"} else _FOR_KIND[kind]
    return _FOR_KIND.get(kind, _OUTLINES)


def tabs(tools: Iterable[Tool]) -> list[str]:
    names = list(dict.fromkeys(tool.tab for tool in tools))
    return names if len(names) > 1 else []


def tool_state(tools: Sequence[Tool], grid_style: Sequence[str]) -> dict[str, Any]:
    """The settings of every mode, so that a tool is ready when the solver switches to it."""
    modes = {"edit_mode": tools[0].mode, **_MODES, **{tool.mode: tool.settings for tool in reversed(tools)}}
    return {"qa": "pu_a", "grid": grid_style, "pu_q": modes, "pu_a": modes}


def checks(tools: Sequence[Tool]) -> dict[str, bool]:
    return {f"sol_{name}": any(tool.check == name for tool in tools) for name in _CHECKS}


def takes_letters(solution: Iterable[Mark]) -> bool:
    """Under the tag `alphabet` Penpa takes letters in either case, and nothing else."""
    texts = [mark.text or "" for mark in solution if mark.kind == "text"]
    return bool(texts) and all(text.isascii() and text.isalpha() for text in texts)


def answer_text(
    solution: Sequence[Mark], tools: dict[str, Tool], number: Callable[[Point], int]
) -> str | None:
    """Penpa compares this as text with what was drawn, so the order and the spelling are its own.

    None if it can't check all of the answer, as it would then accept one that is not whole.
    """
    lists: dict[int, list[str]] = defaultdict(list)
    lower = takes_letters(solution)
    for mark, count in Counter(solution).items():
        tool = tools.get(mark.shape or mark.kind)
        if not (tool and tool.check):
            return None
        index, points, detail = _entry(mark, tool, count)
        fields = [*map(str, sorted(map(number, points))), *filter(None, [detail])]
        lists[index].append(",".join(fields).lower() if lower and index == _NUMBERS else ",".join(fields))
    return json.dumps([sorted(lists[index]) for index in range(6)], separators=(",", ":"))


def _entry(mark: Mark, tool: Tool, count: int) -> tuple[int, Sequence[Point], str | None]:
    """Its list, its points, and what follows them."""
    at, way = mark.spot, mark.direction or ""
    match tool.check:
        case "surface" | "square":
            return _SURFACES, [at], None
        case "loopline":
            return _LINES, touching(at), str(count)
        case "loopedge":
            return _EDGES, (way and ink.DIAGONALS[way].at(at).points) or edge_ends(at), "1"
        case "wall":
            return _WALLS, ink.GATES[way].at(at).points or (), None
        case "number":
            return _NUMBERS, [at], mark.text
        case "math":
            return _SYMBOLS, [at], _SIGNS[mark.text or ""]
        case "tri":
            return _SYMBOLS, [at], f"{CORNERS.index(way) + 1}B"
        case "arrow":
            return _SYMBOLS, [at], f"{ARROW_WAYS.index(way) + 1}C"
    return _SYMBOLS, [at], tool.entry or ("1A" if mark.color == "white" else "2A")
