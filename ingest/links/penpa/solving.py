"""What a solver who opens our link gets: a tool to start with, and a check of the answer."""

import json
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from ingest.geometry import Point, edge_ends, touching
from ingest.model.board import Mark

_CHECKS = (
    "surface", "number", "loopline", "ignoreloopline", "loopedge", "ignoreborder", "wall", "square", "circle",
    "tri", "arrow", "math", "battleship", "tent", "star", "akari", "mine",
)  # fmt: skip
_SOLID, _DASHED, _DOTS = ("1", "2", "1"), ("2", "2", "1"), ("3", "1", "2")
_TRIANGLES = {"up-left": "1B", "down-left": "2B", "down-right": "3B", "up-right": "4B"}


@dataclass(frozen=True)
class Tool:
    mode: str
    settings: tuple[str, int | str]
    check: str
    entry: str | None = None  # what follows the point in the answer's list of symbols
    grid_style: tuple[str, str, str] = _SOLID


_FOR_ANSWER = {
    "shade": Tool("surface", ("", 1), "surface"),
    "text": Tool("number", ("1", 2), "number"),
    "line": Tool("combi", ("linex", 3), "loopline", grid_style=_DASHED),
    "border": Tool("combi", ("edgesub", 3), "loopedge", grid_style=_DASHED),
    "circle": Tool("symbol", ("circle_M", 2), "circle"),
    "triangle": Tool("combi", ("shaka", 3), "tri"),
    "star": Tool("combi", ("star", 3), "star", "1E"),
    "tent": Tool("combi", ("tents", 3), "tent", "2F"),
}
# Penpa has tools of their own for some of the genres that it has tags for.
_FOR_TAG = {
    "akari": Tool("combi", ("akari", 3), "akari", "3H"),
    "minesweeper": Tool("combi", ("mines", 3), "mine", "4I"),
    "slitherlink": Tool("combi", ("edgexoi", 3), "loopedge", grid_style=_DOTS),
    "yajilin": Tool("combi", ("yajilin", 3), "loopline", grid_style=_DASHED),
    "yin-yang": Tool("combi", ("blwh", 3), "circle"),
    "hashiwokakero (hashi/bridges)": Tool("combi", ("hashi", 3), "loopline", grid_style=_DASHED),
}


def tools_for(answer: tuple[str, ...], tags: tuple[str, ...]) -> list[Tool]:
    """One for each kind of mark in the answer, the one to start with first."""
    tools = [_FOR_ANSWER[kind] for kind in answer if kind in _FOR_ANSWER] or [_FOR_ANSWER["shade"]]
    return [next((_FOR_TAG[tag] for tag in tags if tag in _FOR_TAG), tools[0]), *tools[1:]]


def checks(tools: list[Tool]) -> dict[str, bool]:
    return {f"sol_{name}": any(tool.check == name for tool in tools) for name in _CHECKS}


def answer_text(solution: Iterable[Mark], tool: Tool, number: Callable[[Point], int]) -> str:
    """Penpa compares this as text with what was drawn, so the order and the spelling are its own."""
    cells: list[str] = []
    lines: list[str] = []
    borders: list[str] = []
    texts: list[str] = []
    symbols: list[str] = []

    def pair(points: Iterable[Point]) -> str:
        return ",".join(map(str, sorted(map(number, points))))

    for mark, count in Counter(solution).items():
        if mark.kind == "shade":
            cells.append(str(number(mark.spot)))
        elif mark.kind == "line":
            lines.append(f"{pair(touching(mark.spot))},{count}")
        elif mark.kind == "border":
            borders.append(f"{pair(edge_ends(mark.spot))},1")
        elif mark.kind == "text":
            texts.append(f"{number(mark.spot)},{mark.text}")
        else:
            circle = "1A" if mark.color == "white" else "2A"
            symbols.append(
                f"{number(mark.spot)},{tool.entry or _TRIANGLES.get(mark.direction or '', circle)}"
            )
    return json.dumps(list(map(sorted, (cells, lines, borders, [], texts, symbols))), separators=(",", ":"))
