from collections.abc import Mapping, Sequence
from functools import partial
from itertools import pairwise

from ingest.genres._genre import Genre
from ingest.geometry import Cell, Place
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.sequences import tallies
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.lines import Loop
from ingest.solver.program import Lit, Program

_JOINED, _PARTED = -1, -2  # what lies between one cell's digit and the next
_Tally = tuple[int, int, bool]  # the segments that are done, the sum since, and whether it is on a segment


def _advance(sums: Sequence[int], tally: _Tally, value: int) -> _Tally | None:
    done, total, on_segment = tally
    if value == _JOINED:
        return (done, total, True) if done < len(sums) and total < sums[done] else None
    if value == _PARTED:
        return (done + on_segment, 0, False) if not on_segment or total == sums[done] else None
    return done, total + value, on_segment


def _segments_add_up(p: Program, digits: LatinSquare, loop: Loop, line: list[Cell], sums: list[int]) -> None:
    steps: list[Mapping[int, Lit]] = []
    for cell, joined in zip(line, [*(loop.joins(a, b) for a, b in pairwise(line)), p.false], strict=True):
        steps += digits[cell], {_JOINED: joined, _PARTED: -joined}
    start = 0, 0, False
    p.require(tallies(p, steps, start, partial(_advance, sums), lambda end: end == (len(sums), 0, False)))


def rules(p: Program, clues: Clues) -> tuple[Loop, LatinSquare]:
    digits = LatinSquare(p, clues.squares, clues.givens)
    loop = Loop(p, clues.squares)

    for _, (line, texts) in p.each(clues.outside):
        _segments_add_up(p, digits, loop, line, [] if texts == ["0"] else list(map(int, texts)))

    loop.show()
    digits.show()
    return loop, digits


GENRE = Genre(
    id="roller-coaster",
    names=("Roller Coaster", "Rollercoaster", "Achterbahn"),
    summary="Every row and column holds 1 to N once, and one loop runs through some cells. The numbers "
    "outside a row or column are, in order, the sums on the loop's segments that run along it. A "
    "0 means that there is none.",
    statements=(
        "Place a digit from 1 to N into each cell so that no digit repeats in a row or column.",
        "Draw a loop through some cells.",
        "The numbers outside a column give the sums of the digits along the vertical segments of the loop "
        "in that column, in order.",
        "The numbers outside a row give the sums of the digits along the horizontal segments of the loop "
        "in that row, in order.",
        "The same is true for rows and horizontal segments.",
        "For each row and column, either all clues are given or none.",
    ),
    form=Form(Text(r"[0-9]{1,2}"), Text(r"[0-9]{1,3}", on=Place.OUTSIDE, stacked=True, of_line=True)),
    rules=rules,
    answer=("line", "text"),
    holes=False,
    example=lambda: sketch(
        """
            . . . .
            . 3 . .
            . . . 2
            . . . .
        """,
        top="5 . . 7",
        left=". 6 7 .",
    ),
)
