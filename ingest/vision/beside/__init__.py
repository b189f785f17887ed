"""What is printed beside a grid, as legend items: notes, ships, polyominoes, dominoes and graphs.

The params say which of them mean something. Their ink is then wiped from the page, so that it is neither
read as outside clues nor doubted as unexplained.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from ingest.geometry import Box
from ingest.model.legend import Chart, LegendItem
from ingest.pages.page import Page
from ingest.params import read_legend
from ingest.vision.beside.banks import as_bank
from ingest.vision.beside.chart import find_chart
from ingest.vision.beside.dominoes import find_dominoes
from ingest.vision.beside.graphs import find_graphs
from ingest.vision.beside.notes import find_notes
from ingest.vision.beside.polyominoes import find_polyominoes
from ingest.vision.beside.ships import find_ships
from ingest.vision.beside.solids import thick_ink
from ingest.vision.beside.surroundings import Surroundings, surroundings, wiped
from ingest.vision.finder.mesh import overlap
from ingest.vision.lattice import Lattice

_LARGEST_PIECE = 12  # cells in the box round it


def find_legends(page: Page, lattices: Sequence[Lattice]) -> tuple[list[tuple[LegendItem, ...]], Page]:
    """Each grid's legend, and the page without the ink that params explain in any genre."""
    legends = [_legend(around) if around else () for around in surroundings(page, lattices)]
    return legends, wiped(page, _explained(legends))


def without_bank_pieces(page: Page, lattices: Sequence[Lattice]) -> list[Lattice]:
    """A shape that is drawn square by square can pass for a tiny grid."""
    largest = max((grid.rows * grid.cols for grid in lattices), default=0)
    tiny = [grid for grid in lattices if grid.rows * grid.cols <= min(_LARGEST_PIECE, largest / 2)]
    tiny = [grid for grid in tiny if grid.holes or min(grid.rows, grid.cols) < 3]  # a whole 3x3 is an example
    if not tiny:
        return list(lattices)
    others = [grid for grid in lattices if grid not in tiny]
    boxes = _explained([_legend(around) for around in surroundings(page, others) if around])
    return [g for g in lattices if g not in tiny or sum(overlap(g.box, box) for box in boxes) < 0.5]


def _explained(legends: Sequence[Sequence[LegendItem]]) -> list[Box]:
    findings = (finding for legend in legends for _, finding in read_legend(legend, None))
    charts = (item for legend in legends for item in legend if isinstance(item, Chart))
    return [item.box for item in chain(charts, *(finding.items for finding in findings)) if item.box]


def _legend(around: Surroundings) -> tuple[LegendItem, ...]:
    notes = find_notes(around)
    figures: Sequence[LegendItem] = find_dominoes(around)
    if not figures:
        thick = thick_ink(around)
        shapes = find_polyominoes(thick, around)
        if chart := find_chart(shapes, thick, around):
            box = around.flat.page_box(chart)
            return Chart(box=box), *(note for note in notes if not note.box or overlap(note.box, box) < 0.5)
        banks = [
            as_bank(found, notes, thick, around)
            for found in (find_ships(thick, around), shapes, find_graphs(around))
        ]
        # Small ships pass for bars, and thin polyominoes for graphs.
        certain = (bank for bank in banks if any(item.is_certain and not item.is_shared for item in bank))
        figures = next(certain, [item for bank in banks for item in bank])
    return *(replace(item, box=item.box and around.flat.page_box(item.box)) for item in figures), *notes
