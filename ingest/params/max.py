"""The highest digit: `(1-6)`."""

import re

from ingest.model.legend import LegendText
from ingest.params._links import AsNumber
from ingest.params._param import LARGEST, Param, Positive
from ingest.params._text import TO, count_from_one, in_lines

_STATED = re.compile(
    rf"(?i)(?:^|[(\[{{]|\b(?:digits?|numbers?|use|using|from|range):? )1{TO}(\d{{1,2}})\b(?![.]\d)"
)

MAX: Param[int] = Param(
    name="max",
    example=6,
    schema=Positive,
    must=f"be a whole number from 1 to {LARGEST}",
    stated=lambda text: map(int, _STATED.findall(text)),
    read=in_lines(lambda text: count_from_one(re.sub(r"(?i)^(?:use )?(?:digits|numbers):? ", "", text))),
    is_unmistakable=True,
    link=AsNumber(),
    draw=lambda highest: [LegendText(f"(1-{highest})")],
    usual=lambda board: () if "letters" in board.params else range(2, 10),  # letters take their place
    # A higher digit only adds solutions, so the two neighbours speak for all.
    rivals=lambda _, highest: (highest - 1, highest + 1),
)
