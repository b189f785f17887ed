from collections import defaultdict
from itertools import chain, product

from ingest.genres._genre import Genre
from ingest.geometry import Cell, Grid, cell_at, step
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, GivenPaths, Shades, Symbols
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import area_of_size, within
from ingest.solver.cells import Lits, Pieces
from ingest.solver.clues import Clues
from ingest.solver.program import Lit, Program


def _shifted(p: Program, grid: Grid, shape: Lits, when: Lit) -> Lits:
    """The shape, moved by any distance down and across that keeps it on the grid."""
    for direction, size in ("down", grid.rows), ("right", grid.cols):
        shifts = p.choices(range(1 - size, size))
        p.count((*shifts.values(), -when), 1)
        moved: dict[Cell, Lit] = defaultdict(p.atom)
        for (cell, lit), (distance, shift) in product(shape.items(), shifts.items()):
            if (target := step(cell, direction, distance)) in grid:
                p.rule(moved[target], lit, shift)
            else:
                p.forbid(lit, shift)
        shape = moved
    return shape


def rules(p: Program, clues: Clues) -> Pieces:
    grid = clues.squares
    arrows = [list(map(cell_at, mark.points or ())) for mark in clues.board.of_kind("path")]
    square = Pieces(p, grid, never=clues.shades, always=clues.cell_symbols)
    white = grid.without(clues.shades)
    room = set(white.cells).difference(*arrows)

    # Each square is in the group of exactly one that lies on an arrow.
    groups = {}
    for root in chain(*arrows):
        near = within(grid, root, len(room), room)
        groups[root] = area_of_size(p, grid, square, root, None, when=[square[root]], room=near)
    for cell in grid.cells:
        p.count([-square[cell], *(group[cell] for group in groups.values() if cell in group)], 1)

    # Along an arrow, each group is the last one with a square added.
    for arrow in arrows:
        p.count((square[cell] for cell in arrow), 2, len(arrow))
        last: dict[Cell, Lit] = {}
        for place, root in enumerate(arrow):
            group = groups[root]
            follows = p.all_of((square[root], p.any_of(square[cell] for cell in arrow[:place])))
            copy = _shifted(p, grid.whole, last, follows)
            for cell, lit in copy.items():
                p.require(-lit, group.get(cell, p.false))
            added = (p.all_of((lit, -copy.get(cell, p.false))) for cell, lit in group.items())
            p.count(added, 1, when=[follows])
            kept = {cell: p.all_of((lit, -square[root])) for cell, lit in last.items()}
            last = {
                cell: p.any_of((kept.get(cell, p.false), group.get(cell, p.false))) for cell in kept | group
            }

    square.show("square")
    return square


GENRE = Genre(
    id="evolmino",
    names=("Evolmino", "シンカミノ"),
    summary="Put squares in white cells. Each group of squares has exactly one on an arrow, and each "
    "arrow meets two or more groups. Along an arrow every group is the one before, shifted but "
    "not turned, with one more square.",
    statements=(
        "Place squares in some white cells.",
        "Each orthogonally connected group of squares has exactly one square on an arrow.",
        "Each arrow passes through at least two groups.",
        "Following an arrow, each group is the same shape as the previous one, without rotation or "
        "reflection, with one square added.",
        "Some squares are given.",
    ),
    form=Form(Shades(), Symbols(("square",)), GivenPaths("arrow-without-ring")),
    link=pz.Layout("evolmino", pz.Coded(pz.THREE, {1: "#", 2: ":square"}), pz.ARROW_PATHS),
    rules=rules,
    answer=("square",),
    example=lambda: sketch(
        """
            .       .       .       .       .
            .       .       #       .       :square
            :square #       #       .       .
            .       .       .       .       .
        """,
        paths={"arrow-without-ring": "0,0 0,3; 3,4 3,1"},
    ),
)
