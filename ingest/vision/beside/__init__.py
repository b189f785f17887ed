"""What is printed beside a grid: a star count, a range, a fleet, shapes, dominoes, graphs.

These look too much like ordinary text and ornament to be sought on every page, so the caller names
the ones that a genre needs.
"""

from collections.abc import Callable, Collection, Sequence
from typing import Any

from ingest.geometry import Box
from ingest.pages.page import Page
from ingest.vision.beside import banks, graphs, notes
from ingest.vision.beside.surroundings import Surroundings, surroundings
from ingest.vision.lattice import Lattice

_READERS: dict[str, Callable[[Surroundings], Any]] = {
    "stars": notes.stars,
    "letters": notes.letters,
    "max": notes.highest,
    "dominoes": notes.dominoes,
    "fleet": banks.fleet,
    "shapes": banks.shapes,
    "graphs": graphs.graphs,
}
READABLE = frozenset(_READERS)


def read_params(
    page: Page, lattice: Lattice, grids: Sequence[Box], clues: Sequence[Box], wanted: Collection[str]
) -> dict[str, Any]:
    """`grids` are the page's other grids, and `clues` what was read outside any of them."""
    # Genres with a bank of figures have no outside clues: what looked like one is part of a figure.
    around = surroundings(page, lattice, grids, () if {"shapes", "graphs"} & set(wanted) else clues)
    params = {name: reader(around) for name, reader in _READERS.items() if name in wanted}
    return {name: value for name, value in params.items() if value}
