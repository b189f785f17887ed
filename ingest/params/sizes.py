"""The sizes that the groups have, one entry for each group: `(1-5)`, or `2, 2, 3`."""

import re

from ingest.model.legend import LegendText
from ingest.params._links import AsFields
from ingest.params._param import Filled, Param, Positive
from ingest.params._text import TO, in_lines, listed

_STATED = re.compile(rf"(?i)(?:[(\[{{]|\b(?:sizes?|areas?|from):? )(1{TO}\d{{1,2}})\b(?![.]\d)")


def _parse(text: str) -> list[int] | None:
    members = listed(re.sub(r"(?i)^(?:sizes?|areas?):? ?", "", text.strip()))
    return (
        sorted(map(int, members)) if members and all(re.fullmatch("[0-9]{1,4}", m) for m in members) else None
    )


def _spell(sizes: list[int]) -> str:
    is_range = len(sizes) > 2 and sizes == list(range(sizes[0], sizes[0] + len(sizes)))
    return f"{sizes[0]}-{sizes[-1]}" if is_range else ", ".join(map(str, sizes))


def _field(text: str) -> int:
    if not re.fullmatch("[0-9]{1,4}", text):
        raise ValueError(f"lists {text[:8]!r} where a size belongs")
    return int(text)


def _set(name: str) -> list[int] | None:
    found = re.fullmatch("([0-9]{1,3})=?", "9" if name == "i" else name)
    return list(range(1, int(found[1]) + 1)) if found else None


def _set_name(sizes: list[int]) -> str | None:
    return str(len(sizes)) if sizes and sizes == _set(str(len(sizes))) else None


SIZES: Param[list[int]] = Param(
    name="sizes",
    example=[1, 2, 3, 4],
    schema=Filled[Positive],
    must="list the groups' sizes, such as [1, 2, 3]",
    stated=lambda text: filter(None, map(_parse, _STATED.findall(text))),
    read=in_lines(_parse),
    link=AsFields(_field, sets=_set, set_name=_set_name),
    draw=lambda sizes: [LegendText(f"({_spell(sizes)})")],
    spell=_spell,
    parse=_parse,
    canonical=sorted,
)
