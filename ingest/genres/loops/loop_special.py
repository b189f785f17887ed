from collections.abc import Iterable

from ingest.genres._genre import Genre
from ingest.geometry import Cell, Point
from ingest.notation import puzzlink as pz
from ingest.notation.forms import PIPES, Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.pipes import keep_pieces
from ingest.solver.clues import Clues
from ingest.solver.program import Lit, Program
from ingest.solver.strands import Strands


def rules(p: Program, clues: Clues) -> Strands:
    grid, numbers = clues.squares, clues.givens

    # Loops cover every cell, keep the printed pieces, and do not cross on a circle.
    loops = Strands(p, grid, crossings=[cell for cell in grid.cells if cell not in clues.texts])
    loops.visit(grid.cells)
    keep_pieces(p, clues, loops)

    def loops_through(cells: Iterable[Cell]) -> dict[Point, Lit]:
        return loops.along({edge: p.true for cell in cells for edge in loops.edges_at(cell)})

    # Equal numbers share a loop, and different ones do not.
    firsts = {number: cell for cell, number in numbers.items()}
    owned = {number: loops_through([cell]) for number, cell in firsts.items()}
    for cell, number in p.each(numbers):
        for edge in loops.edges_at(cell):
            p.same(loops.segments[edge], owned[number][edge])

    # Every loop has a circle.
    unnumbered = loops_through(cell for cell in clues.texts if cell not in numbers)
    for edge, segment in loops.segments.items():
        owners = [edges[edge] for edges in owned.values()]
        p.count(owners, 0, 1)
        p.require(-segment, unnumbered[edge], *owners)

    loops.show()
    return loops


GENRE = Genre(
    id="loop-special",
    names=("Loop Special", "環状線スペシャル"),
    summary="Cover every cell with loops that may cross, but not on a circle. Each loop has all the "
    "circles of one number and no other number. A cell with a printed piece holds just that "
    "piece.",
    statements=(
        "Draw loops so that every cell is used.",
        "Loops may cross themselves or each other, but not on a circle.",
        "Two perpendicular segments may intersect, but may not turn at their intersection or overlap.",
        "Each loop passes through at least one circle.",
        "All circles with the same number are on the same loop.",
        "A loop may not pass through different numbers.",
        "No lines may be added to a cell with given line segments.",
        "Circles with the same number are on the same loop.",
        "Circles with different numbers are on different loops.",
        "Loops may not cross on circles.",
    ),
    form=Form(Text(), PIPES, decoration=Decoration.RINGED),
    link=pz.Layout(
        "loopsp", pz.spelled(dict(zip("ghijklm", pz.PIPE_PIECES, strict=True)), skip="n", numbers=pz.number)
    ),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        . . 2 2
        . . 1 .
        . . . .
        . . . ?
    """),
)
