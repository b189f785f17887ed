"""The marks that an attempt adds to the board, in a form that can be compared with the solver's."""

from typing import NamedTuple

from tests.harness.drawing import LineSet
from tests.harness.pieces import Moves, Partition


class PlainMark(NamedTuple):
    kind: str
    at: tuple = ()
    text: str = ""
    shape: str = ""
    color: str = ""
    direction: str = ""
    points: tuple = ()


def shades(cells, color="black"):
    return [PlainMark("shade", cell, color=color) for cell in cells]


def symbols(places, shape, color="", direction=""):
    return [PlainMark("symbol", at, shape=shape, color=color, direction=direction) for at in places]


def texts(filled):
    return [PlainMark("text", cell, str(value)) for cell, value in filled.items() if value is not None]


def lines(edges):
    return [PlainMark("line", edge) for edge in edges]


def borders(edges):
    return [PlainMark("border", edge) for edge in edges]


def strokes(*point_lists):
    """Marks of the kind `path`. Which end comes first does not matter."""
    return [PlainMark("path", points=min(tuple(points), tuple(points)[::-1])) for points in point_lists]


def new_texts(b, filled):
    """The texts of the cells that have no given."""
    given = {m.at for m in b.of_kind("text") if m.text != "?" and not m.slot and not m.direction}
    return texts({cell: value for cell, value in filled.items() if cell not in given})


def usual_answer(b, attempt):
    if isinstance(attempt, LineSet):
        return borders(attempt.edges) if attempt.fence else lines(attempt.edges)
    if isinstance(attempt, Partition):
        return borders(attempt.borders)
    if isinstance(attempt, Moves):
        return lines(attempt.edges)
    return new_texts(b, attempt) if isinstance(attempt, dict) else shades(attempt)


def plain_mark(b, mark):
    if mark.at is None:
        return strokes(mark.points or mark.cells)[0]._replace(kind=mark.kind)
    at = mark.at if b.square else b.place(mark.at)
    return PlainMark(mark.kind, at, mark.text or "", mark.shape or "", mark.color or "", mark.direction or "")
