"""A list of words to write into the grid."""

import re
from collections.abc import Iterator, Sequence
from typing import Annotated

from pydantic import Field, StrictStr

from ingest.model.board import Board
from ingest.model.legend import LegendItem, LegendText
from ingest.params._links import AsFields
from ingest.params._param import Filled, Finding, Param


def _parse(text: str) -> list[str] | None:
    words = re.findall(r"[^\s,;]+", text)
    return [word.upper() for word in words] if words and all(map(str.isalpha, words)) else None


def _read(legend: Sequence[LegendItem], _: Board) -> Iterator[Finding]:
    """A word list is printed in capitals, which tells it from a caption."""
    texts = (item for item in legend if isinstance(item, LegendText))
    if lines := [line for line in texts if len(line.text) > 1 and line.text.isupper() and _parse(line.text)]:
        yield Finding([word for line in lines for word in _parse(line.text) or ()], lines)


WORDS: Param[list[str]] = Param(
    name="words",
    example=["CAT", "TEA"],
    schema=Filled[Annotated[StrictStr, Field(pattern=r"^\S+$")]],
    must='list words without spaces, such as ["CAT", "TEA"]',
    read=_read,
    link=AsFields(str.upper),
    draw=lambda words: map(LegendText, words),
    spell=" ".join,
    parse=_parse,
    canonical=sorted,
)
