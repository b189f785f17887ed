"""A list of words to write into the grid."""

import re
from collections.abc import Iterator, Sequence
from typing import Annotated

from pydantic import Field, StrictStr

from ingest.model.legend import LegendItem, LegendText
from ingest.params._links import AsFields
from ingest.params._param import Filled, Finding, Param
from ingest.params._text import lines_of


def _parse(text: str) -> list[str] | None:
    words = re.findall(r"[^\s,;]+", text)
    return [word.upper() for word in words] if words and all(map(str.isalpha, words)) else None


def _field(text: str) -> str:
    if not text.isalpha():
        raise ValueError(f"lists {text[:8]!r} where a word belongs")
    return text.upper()


def _read(legend: Sequence[LegendItem]) -> Iterator[Finding]:
    """A word list is printed in capitals, and its words stand together, which tells it from a caption."""
    lines = [
        line for line in lines_of(legend) if len(line.text) > 1 and line.text.isupper() and _parse(line.text)
    ]
    lines = [line for line in lines if len(lines) == 1 or any(_adjoin(line, other) for other in lines)]
    if lines:
        yield Finding([word for line in lines for word in _parse(line.text) or ()], lines)


def _adjoin(line: LegendText, other: LegendText) -> bool:
    if line.box is None or other.box is None:
        return True
    (_, top, _, bottom), (_, other_top, _, other_bottom) = line.box, other.box
    height = bottom - top
    is_alike = 0.7 < (other_bottom - other_top) / height < 1.4
    return line is not other and is_alike and abs(top - other_top) < 4 * height


WORDS: Param[list[str]] = Param(
    name="words",
    example=["CAT", "TEA"],
    schema=Filled[Annotated[StrictStr, Field(pattern=r"^\S+$")]],
    must='list words without spaces, such as ["CAT", "TEA"]',
    read=_read,
    link=AsFields(_field),
    draw=lambda words: map(LegendText, words),
    spell=" ".join,
    parse=_parse,
    canonical=sorted,
)
