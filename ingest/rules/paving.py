"""Pieces that cover the cells that are not shaded."""

from collections.abc import Iterable

from ingest.solver.cells import Shading
from ingest.solver.division import ExactCover, Piece
from ingest.solver.named import NamedRule
from ingest.solver.program import Program


def cover_the_unshaded(p: Program, shaded: Shading, pieces: Iterable[Piece]) -> ExactCover:
    """Shows the borders between the pieces. In the cover, each shaded cell is a piece by itself."""
    grid, listed = shaded.grid, list(map(tuple, pieces))
    lone = [(cell,) for cell in grid.cells]
    cover = ExactCover(p, grid, lone + listed)
    for (cell,), used in cover.ways[: len(lone)]:
        p.same(used, shaded[cell])
    cuts = {
        grid.edge(a, b): p.all_of((-joined, -shaded[a], -shaded[b]))
        for (a, b), joined in cover.joined.items()
    }
    p.show_each(cuts, kind="border")
    return cover


@NamedRule
def clues_in_a_piece(p: Program) -> range:
    """How many a piece holds."""
    return range(1, 2)
