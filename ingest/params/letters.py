"""The letters to place: `(A-C)`."""

import re
from collections.abc import Iterator, Sequence
from string import ascii_uppercase
from typing import Annotated

from pydantic import Field, StrictStr

from ingest.model.board import Board
from ingest.model.legend import LegendItem, LegendText
from ingest.params._links import AsNumber
from ingest.params._param import Finding, Param
from ingest.params._text import TO, lines_of, listed, unbracketed

_MUST = 'give each letter once, such as "ABC"'
_RANGE = re.compile(rf"\bA{TO}([B-J])\b")
_LIST = re.compile(r"\bA(?:,? (?:and |or )?[B-J]\b|,[B-J]\b){2,}|(?:(?<=letters )|(?<=[(\[{]))ABC[D-J]*\b")


def _stated(text: str) -> Iterator[str]:
    yield from (ascii_uppercase[: ascii_uppercase.index(last) + 1] for last in _RANGE.findall(text))
    yield from ("".join(re.findall("[A-J]", found)) for found in _LIST.findall(text))


def _read(legend: Sequence[LegendItem]) -> Iterator[Finding]:
    for line in lines_of(legend):
        text = re.sub(r"(?i)^(?:use )?letters:? ", "", unbracketed(line.text))
        members = listed(text)
        letters = "".join(members)
        if letters.isupper() and letters.isalpha() and len(set(letters)) == len(letters) == len(members) > 1:
            is_set = not line.text.isalpha() or (line.is_certain and ascii_uppercase.startswith(letters))
            # On a page, a bare word in capitals is a caption.
            if is_set or line.marks:
                yield Finding(letters, [line], needs_genre=not letters.startswith("AB"))


def _first(count: int) -> str:
    if count > len(ascii_uppercase):
        raise ValueError(f"asks for {count} letters, more than the alphabet has")
    return ascii_uppercase[:count]


def _seen(board: Board) -> str:
    return "".join(sorted({mark.text or "" for mark in board.of_kind("text")}))


def _usual(board: Board) -> Sequence[str]:
    if "max" in board.params:  # numbers take their place
        return ()
    seen, most = _seen(board), min(board.rows or 0, board.cols or 0, len(ascii_uppercase))
    return [letters for letters in map(_first, range(1, most + 1)) if set(seen) <= set(letters)] or [seen]


def _one_more(board: Board, letters: str) -> Sequence[str] | None:
    """Two letters that no clue shows could swap places, and nothing but custom names one."""
    more = [letters + letter for letter in ascii_uppercase if letter not in letters]
    return more[:1] if letters == _seen(board) else None


LETTERS: Param[str] = Param(
    name="letters",
    example="ABC",
    schema=Annotated[StrictStr, Field(min_length=1)],
    must=_MUST,
    faults=lambda letters: [f"params.letters must {_MUST}."] if len(set(letters)) < len(letters) else [],
    stated=_stated,
    read=_read,
    is_unmistakable=True,
    link=AsNumber(_first, lambda letters: len(str(letters))),
    draw=lambda letters: [LegendText(f"({letters})")],
    usual=_usual,
    rivals=_one_more,
)
