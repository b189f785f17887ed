"""A variant Sudoku as SudokuPad's own format draws it: shapes, and no names."""

import json
from collections import defaultdict

from ingest.geometry import STEPS
from ingest.links.sudokupad import lz
from ingest.model.looks import BATTENBURG, LINE_LOOKS

GRAY, WHITE, BLACK = "#CFCFCF", "#FFFFFF", "#000000"


def drawn_link(board, rules):
    grid = board.geometry()
    content = defaultdict(list, metadata={"rules": rules})
    content["cells"] = [[{} for _ in range(grid.cols)] for _ in range(grid.rows)]
    content["regions"] = grid.regions({mark.spot for mark in board.of_kind("border")})
    for mark in board.marks:
        if mark.kind == "text" and mark.at in grid and mark.slot != "top-left":
            cell = content["cells"][int(mark.spot[0])][int(mark.spot[1])]
            cell.update(
                {"pencilMarks": [*cell.get("pencilMarks", ()), mark.text]}
                if mark.slot
                else {"value": mark.text}
            )
        elif mark.kind != "border":
            for key, entry in _SHAPES[mark.kind](mark, board):
                content[key].append(entry)
    return "https://sudokupad.app/scl" + lz.pack(json.dumps(content))


def _at(point, way=(0, 0), share=0):
    return [point[0] + 0.5 + way[0] * share, point[1] + 0.5 + way[1] * share]


def _shape(at, fill, size, rounded=True, **more):
    return "overlays", {
        "center": _at(at),
        "width": size,
        "height": size,
        "rounded": rounded,
        "backgroundColor": fill,
        **more,
    }


def _line(points, color, thickness):
    return "lines", {"wayPoints": points, "color": color, "thickness": thickness}


def _path(mark, board):
    points, look = list(map(_at, mark.points)), LINE_LOOKS.get(mark.meaning)
    if mark.style == "arrow":
        yield "arrows", {"wayPoints": points, "color": "#a1a1a1", "thickness": 5}
        if not any(mark.spot in pill.cells for pill in board.of_kind("cage")):
            yield _shape(mark.spot, WHITE, 0.8, borderColor="#a1a1a1")
    elif mark.style == "thermometer":
        yield from (_line(points, GRAY, 21), _shape(mark.spot, GRAY, 0.85))
    elif look:
        yield _line(points, look.css, 9)
        for at in look.end_points(mark):
            fill, is_round = WHITE if look.fill == "white" else look.css, look.shape == "circle"
            yield _shape(at, fill, 0.7, is_round, borderColor=look.css, angle=0 if is_round else 45)
    else:
        yield _line(points, "#34BBE6", 2)


def _cage(mark, board):
    if mark.meaning == "arrow":
        (top, left), (bottom, right) = min(mark.cells), max(mark.cells)
        middle = (top + bottom) / 2, (left + right) / 2
        yield _shape(middle, WHITE, 0, width=right - left + 0.8, height=bottom - top + 0.8)
    elif mark.meaning:
        yield from (_shape(cell, GRAY, 1, False) for cell in mark.cells)
    else:
        sums = [text.text for text in board.of_kind("text") if text.slot and text.at == mark.spot]
        yield "cages", {"cells": [list(map(int, cell)) for cell in mark.cells], "value": "".join(sums)}


def _symbol(mark, board):
    if mark.shape == "inequality":
        down, right = way = STEPS[mark.direction]
        wings = [_at((mark.spot[0] + s * right, mark.spot[1] + s * down), way, -0.08) for s in (-0.15, 0.15)]
        yield _line([wings[0], _at(mark.spot, way, 0.08), wings[1]], BLACK, 2)
    elif mark.shape == "battenburg":
        yield _shape(mark.spot, None, 0.3, text=BATTENBURG)
    elif mark.meaning in ("maximum", "minimum"):
        yield _shape(mark.spot, GRAY, 1, False)
    else:
        fill = {"gray": GRAY, "black": BLACK}.get(mark.color, WHITE)
        yield _shape(
            mark.spot,
            fill,
            0.7 if mark.at in board.geometry() else 0.3,
            mark.shape == "circle",
            borderColor=BLACK,
        )


def _text(mark, board):
    if not mark.slot:
        yield _shape(mark.spot, None, 0.25, False, text=mark.text)
    if mark.direction:
        yield (
            "arrows",
            {"wayPoints": [_at(mark.spot, STEPS[mark.direction], share) for share in (0.25, 0.45)]},
        )


_SHAPES = {"path": _path, "cage": _cage, "symbol": _symbol, "text": _text}
