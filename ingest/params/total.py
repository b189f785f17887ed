"""The count of mines: `12 mines`."""

from ingest.params._text import number_param

TOTAL = number_param(
    "total",
    example=12,
    least=0,
    caption="{} mines",
    line=r"<n> ?[x×]? ?(?:mines?|[💣●○])|(?:mines?|total|[💣●○]) ?[:=x×] ?<n>",
    prose=r"(?<![\w.])(\d{1,3}) mines\b|\bmines ?[:=] ?(\d{1,3})\b",
    is_unmistakable=True,
    if_absent="any number",
)
