"""The ways in which contests turn a solved grid into a short string, and the words that ask for each."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise

from ingest.model.board import Board, Mark
from ingest.model.geometry import Cell, Grid, Point, between


@dataclass(frozen=True)
class Solved:
    """A board with the solver's answer."""

    board: Board
    answer: Sequence[Mark]

    @cached_property
    def grid(self) -> Grid:
        return self.board.geometry()

    def places(self, kind: str) -> set[Point]:
        return {mark.spot for mark in self.answer if mark.kind == kind}

    @cached_property
    def texts(self) -> dict[Point, str]:
        """A cell's entry, which comes before a region's clue in its corner and is never a block's sum."""
        marks = (*self.board.marks, *self.answer)
        return {m.spot: m.text for m in marks if m.text and m.text.isalnum() and not m.direction}

    @cached_property
    def shaded(self) -> set[Point]:
        marks = (*self.board.marks, *self.answer)
        if any(mark.shape == "circle" and mark.color == "black" for mark in self.answer):  # Yin-Yang
            return {mark.spot for mark in marks if mark.color == "black"}
        if any(mark.kind == "line" for mark in self.answer):  # a loop's black clue cells are not shading
            return self.places("shade")
        given = {mark.spot for mark in self.board.of_kind("shade") if mark.color == "black"}
        return self.places("shade") | given if self.places("shade") else set()

    @cached_property
    def objects(self) -> set[Point]:
        return self.places("symbol") or self.shaded

    @cached_property
    def borders(self) -> set[Point]:
        """Of the regions that solving makes."""
        unlike = {between(a, b) for a, b in self.grid.pairs if self.texts.get(a) != self.texts.get(b)}
        return self.places("border") or (unlike if self.places("text") else set())

    @cached_property
    def inside(self) -> set[Point]:
        """The cells within a loop that runs along the grid's lines."""
        loop = self.places("border")
        return {(r, c) for r, c in self.grid.cells if sum((r, k - 0.5) in loop for k in range(c + 1)) % 2}


Lane = Sequence[Cell]  # a row or column, in the order in which it is read


def _runs(lane: Lane, members: set[Point]) -> list[int]:
    return [len(list(run)) for is_member, run in groupby(lane, members.__contains__) if is_member]


def _alternating(lane: Lane, members: set[Point]) -> list[int]:
    return [len(list(run)) for _, run in groupby(lane, members.__contains__)]


def _segments(solved: Solved, lane: Lane) -> list[int]:
    loop = solved.places("line")
    return [
        len(list(run)) for drawn, run in groupby(between(*pair) in loop for pair in pairwise(lane)) if drawn
    ]


def _region_runs(solved: Solved, lane: Lane) -> list[int]:
    cuts = [n for n, pair in enumerate(pairwise(lane), 1) if between(*pair) in solved.borders]
    return [end - start for start, end in pairwise([0, *cuts, len(lane)])]


def _first_object(solved: Solved, lane: Lane) -> list[int]:
    return [n for n, cell in enumerate(lane, 1) if cell in solved.objects][:1]


def _contents(solved: Solved, lane: Lane, empty: str) -> Iterator[str]:
    for cell in lane:
        yield solved.texts.get(cell, empty)[-1:]


@dataclass(frozen=True)
class Method:
    name: str
    wording: str  # a pattern that finds it in the instructions
    needs: str  # the attribute of `Solved` or the kind of mark that it reads
    measure: Callable[[Solved, Lane], Sequence[int]] | None = None  # None: the cells' contents

    def suits(self, solved: Solved) -> bool:
        if self.needs in ("line", "text"):
            return bool(solved.places(self.needs))
        return bool(getattr(solved, self.needs))


_SIZES = r"(?:lengths?|sizes?|widths?|(?:number|count)s? of (?:\w+ )?(?:consecutive|contiguous|continuous|adjacent|connected)|(?:number|count)s? of (?:\w+ )?(?:cells|squares) in (?:each|every))"
_DARK = r"(?:shaded|black(?:ened)?|filled|colou?red|painted|water|occupied|dark|wall|ocean|sea)"
_LIGHT = r"(?:un-?shaded|non-?shaded|white|unfilled|empty|unoccupied|air|light)"
_EITHER = r"(?: (?:\w+ )?(?:and|or|&) (?:of )?| ?/ ?)"
_THINGS = r"(?:(?:light ?)?bulbs?|lights?|lamps?|stars?|mines?|tents?|objects?|triangles?|ship (?:segment|part|piece)s?)"

# The first that the instructions ask for and that suits the answer is taken.
METHODS = (
    Method(
        "shaded-and-unshaded-runs",
        rf"{_SIZES}.*\b(?:{_DARK}{_EITHER}{_LIGHT}|{_LIGHT}{_EITHER}{_DARK})\b",
        "shaded",
        lambda solved, lane: _alternating(lane, solved.shaded),
    ),
    Method(
        "unshaded-runs",
        rf"{_SIZES}(?:(?!\b{_DARK}\b).)*\b{_LIGHT}\b",
        "shaded",
        lambda solved, lane: _runs(lane, set(lane) - solved.shaded),
    ),
    Method(
        "shaded-runs", rf"{_SIZES}.*\b{_DARK}\b", "shaded", lambda solved, lane: _runs(lane, solved.shaded)
    ),
    Method(
        "inside-and-outside-runs",
        rf"{_SIZES}.*\b(?:inside{_EITHER}outside|outside{_EITHER}inside)\b",
        "inside",
        lambda solved, lane: _alternating(lane, solved.inside),
    ),
    Method(
        "inside-runs",
        rf"{_SIZES}.*\b(?:inside|within|interior|enclosed)\b.*\bloop|{_SIZES}.*\bloop's interior",
        "inside",
        lambda solved, lane: _runs(lane, solved.inside),
    ),
    Method(
        "loop-segments",
        rf"{_SIZES}.*\b(?:(?:loop|line|path)s?\b.*\b(?:segment|piece|part|section)|(?:segment|piece|part|section)s?\b.*\b(?:loop|line|path))",
        "line",
        _segments,
    ),
    Method(
        "region-runs",
        rf"{_SIZES}.*\b(?:regions?|areas?|rooms?|galax\w+|rectangles?|\w+ominoe?s?|borders|shapes?)\b",
        "borders",
        _region_runs,
    ),
    Method(
        "first-object",
        rf"\b(?:column|position)\b.*\b(?:first|left-? ?most)\b.*\b{_THINGS}",
        "objects",
        _first_object,
    ),
    Method(
        "count",
        rf"(?:number of|count(?: of)?(?: the)?|how many) (?:{_THINGS}|{_DARK} (?:cells|squares))",
        "objects",
        lambda solved, lane: [sum(cell in solved.objects for cell in lane)],
    ),
    Method(
        "cell-contents",
        r"\b(?:contents?|digits?|numbers|letters|values|entries|(?:number|letter) in (?:each|every))\b",
        "text",
    ),
)

# Words that ask for something that no method here gives.
_FOREIGN = re.compile(
    r"\b(?:sum|total of|product|diagonals?|coordinates?|turns?|corners?|shortest|smallest|right-?most|circled|"
    r"lettered|except|excluding|parity|odd|even|order in which|bottom to top|right to left)\b"
)
# What follows says how to write the key, not what it measures.
_SMALL_PRINT = re.compile(r"[(;]|[.:] |, (?:or|using|with|and) |\b(?:if|where|when|use|using)\b")


def recognise(instructions: str, solved: Solved) -> Method | None:
    words = instructions.lower()
    if _FOREIGN.search(words):
        return None
    plain = re.sub(r" ?\([^()]*\)", "", words)
    for clause in _SMALL_PRINT.split(plain):
        for method in METHODS:
            if re.search(method.wording, clause):
                if method.suits(solved) and (method.measure or not re.search(_SIZES, clause)):
                    return method
    return None


def spell(method: Method, instructions: str, solved: Solved, lane: Lane) -> str:
    """One line's part of the key. A number gives its last digit, and a line with nothing to report `0`."""
    if method.measure is None:
        return "".join(_contents(solved, lane, _blank(instructions, solved)))
    numbers = method.measure(solved, lane)
    if re.search(r"(?i)\b(?:longest|largest|biggest)\b", instructions):
        numbers = sorted(numbers)[-1:]
    return "".join(str(number % 10) for number in numbers) or "0"


def _blank(instructions: str, solved: Solved) -> str:
    """What stands for an empty cell: `X`, unless the instructions name another sign or leave such cells out."""
    if re.search(
        r"(?i)\b(?:ignor|skip|omit|disregard)\w* [^.]*\b(?:empty|blank|black|shaded|clue|gr[ae]y)",
        instructions,
    ):
        return ""
    sign = r"""(?<![\w'’])["'“‘]?([X0Ox-])["'”’]?(?![\w-])"""
    empty = r"(?:empty|blank|black|shaded|unused|unnumbered|without|no number)"
    named = re.search(
        rf"{sign} (?:for|to|if|in)\b[^.,]*{empty}|{empty}[^.]*?\b(?:as|with|by|use|enter|write) (?:an? )?{sign}",
        instructions,
    )
    if named:
        return (named[1] or named[2]).upper()
    return "" if solved.board.of_kind("shade") else "X"  # Kakuro's blocks are no cells to fill
