"""The shades and symbols that a genre's board may be given."""

from itertools import product

from ingest.model.board import Mark
from ingest.notation.forms import Form

_FOR_ANY_GENRE = (
    Mark(kind="shade", color="black"),
    Mark(kind="shade", color="gray"),
    Mark(kind="symbol", shape="circle", color="white"),
    Mark(kind="symbol", shape="circle", color="black"),
    *(Mark(kind="symbol", shape=shape) for shape in ("square", "diamond", "triangle", "star", "cross")),
    *(Mark(kind="symbol", shape="arrow", direction=way) for way in ("up", "right", "down", "left")),
)


def palette(form: Form | None) -> list[Mark]:
    """The marks have no place yet."""
    if form is None:
        return list(_FOR_ANY_GENRE)
    shades = [Mark(kind="shade", color=color) for color in form.shade_colors]
    symbols = [
        Mark(kind="symbol", shape=shape, color=color, direction=direction)
        for shape, clue in form.symbols.items()
        for color, direction in product(clue.colors or (None,), clue.directions)
    ]
    return [*shades, *symbols]
