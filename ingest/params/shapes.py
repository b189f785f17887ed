"""A bank of polyominoes, one entry for each copy."""

import re
from collections.abc import Iterator, Sequence

from pydantic import StrictStr

from ingest.geometry import Grid
from ingest.geometry.shapes import drawn, drawn_cells, orientations
from ingest.model.legend import Chart, LegendItem, Polyomino
from ingest.model.limits import MAX_SIDE
from ingest.model.pieces import PENTOMINOES, TETROMINOES, as_rows
from ingest.params._links import AsPieces, Rows
from ingest.params._param import Filled, Finding, Param
from ingest.params._text import lines_of, unbracketed

_TETROMINOES, _PENTOMINOES = list(TETROMINOES.values()), list(PENTOMINOES.values())
_NAMED = (
    r"(?i)\b(?:(?P<twice>double|2 ?[x×]|"
    r"(?:two|2) (?:(?:full|complete) )?(?:sets|copies) of(?: each| the)?) )?"
    r"(?:(?P<whole>standard|full|complete|(?:twelve|12)(?= pent)|(?:five|5)(?= tetr)) (?:set of (?:\w+ )?)?)?"
    r"(?P<size>pent|tetr)omino(?:e?s)?\b(?: set| bank)?(?P<times> ?[x×] ?2)?"
)
_IN_PART = re.compile(r"(?i)\b(?:of|from|among|into|are) (?:the |a )?$")


def _faults(shapes: list[Rows]) -> Iterator[str]:
    for number, rows in enumerate(shapes, 1):
        if set("".join(rows)) | {"."} != {"#", "."}:
            yield f'Shape {number} of params.shapes must be rows of # and ., such as ["##", "#."].'
        elif max(len(rows), *map(len, rows)) > MAX_SIDE:
            yield f"Shape {number} of params.shapes is larger than any board."
        elif len(Grid(len(rows), max(map(len, rows))).areas(drawn_cells(rows))) > 1:
            yield f"Shape {number} of params.shapes is not in one piece."


def _read(legend: Sequence[LegendItem]) -> Iterator[Finding]:
    if pieces := [item for item in legend if isinstance(item, Polyomino)]:
        yield Finding([list(piece.rows) for piece in pieces], pieces)
        return
    for chart in (item for item in legend if isinstance(item, Chart)):
        yield Finding([list(rows) for rows in _PENTOMINOES], [chart], needs_genre=True)
    for line in lines_of(legend):
        if found := re.fullmatch(_NAMED, unbracketed(line.text)):
            yield Finding(_named(found), [line], needs_genre=True)


def _named(found: re.Match[str]) -> list[Rows]:
    shapes = _PENTOMINOES if found["size"].casefold() == "pent" else _TETROMINOES
    return [list(rows) for rows in shapes * (2 if found["twice"] or found["times"] else 1)]


def _stated(text: str) -> Iterator[list[Rows]]:
    """A whole set, or a name in brackets. "Place the pentominoes" may speak of any few that are drawn."""
    for found in re.finditer(_NAMED, text):
        before, after = text[: found.start()], text[found.end() :]
        is_bracketed = before.endswith("(") and after.startswith(")")
        is_whole = found["whole"] or found["twice"] or found["times"]
        if (is_whole or is_bracketed) and not _IN_PART.search(before):
            yield _named(found)


def _parse(typed: str) -> list[Rows] | None:
    words = typed.replace(",", " ").split()
    return [word.split("/") for word in words] if all(re.fullmatch("[#./]+", w) for w in words) else None


SHAPES: Param[list[Rows]] = Param(
    name="shapes",
    example=[["##", "#."], ["###"]],
    schema=Filled[list[StrictStr]],
    must='list shapes as rows of # and ., such as [["##", "#."], ["###"]]',
    faults=_faults,
    stated=_stated,
    read=_read,
    is_unmistakable=True,
    link=AsPieces({"p": _PENTOMINOES, "t": _TETROMINOES, "d": _TETROMINOES * 2, "z": []}),
    draw=lambda shapes: (Polyomino(tuple(rows)) for rows in shapes),
    spell=lambda shapes: " ".join(map("/".join, shapes)),
    parse=_parse,
    usual=lambda _: (_PENTOMINOES, _TETROMINOES, _TETROMINOES * 2),
    canonical=lambda shapes: sorted(min(map(as_rows, orientations(drawn(*rows)))) for rows in shapes),
)
