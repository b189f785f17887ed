"""The stitches between every two neighbouring regions: `2 stitches`, or `2÷`."""

from ingest.params._text import number_param

STITCHES = number_param(
    "stitches",
    caption="Stitches: {}",
    line=r"<n> ?(?:stitch(?:es)?|[÷/])|stitch(?:es)? ?[:=] ?<n>",
    prose=r"(?<![\w.])<n> (?:stitch(?:es)?\b|÷)|\b(?:stitches|N) ?[:=] ?<n>\b",
    usual=lambda _: (1, 2, 3),
)
