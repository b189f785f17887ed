from collections import defaultdict
from itertools import product

from ingest.genres._genre import Genre
from ingest.geometry.shapes import Shape, canonical
from ingest.model.errors import Invalid
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.tiles import connected_sets
from ingest.solver.clues import Clues
from ingest.solver.division import Division, ExactCover, Piece
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Division:
    grid, numbers, width = clues.squares, clues.givens, clues.squares.cols // 2
    if grid.cols % 2:
        raise Invalid("The grid has an odd number of columns, so it can't be two grids side by side.")

    def may_grow(block: Piece) -> bool:
        areas = {numbers[cell] for cell in block if cell in numbers}
        return len(areas) < 2 and len(block) <= min(areas, default=len(block))

    # Each half's blocks, by shape. A number is its block's area.
    halves: list[dict[Shape, list[Piece]]] = [defaultdict(list), defaultdict(list)]
    for side, blocks in enumerate(halves):
        for block in connected_sets(p, grid, (c for c in grid.cells if c[1] // width == side), may_grow):
            if all(numbers.get(cell, len(block)) == len(block) for cell in block):
                p.make_room(len(block))
                blocks[canonical(block)].append(block)
    left, right = halves
    shapes = [shape for shape in left if shape in right]
    cover = ExactCover(p, grid, (block for shape in shapes for block in left[shape] + right[shape]))

    # Both halves have as many of each shape.
    used = dict(cover.ways)
    for shape in shapes:
        p.count(
            [*(used[block] for block in left[shape]), *(-used[block] for block in right[shape])],
            len(right[shape]),
        )

    # Equal areas never overlap.
    areas = cover.kinds(len)
    for row, col in product(range(grid.rows), range(width)):
        for area, lit in areas[row, col].items():
            p.forbid(lit, areas[row, col + width].get(area, p.false))

    cover.show(printed={(row, width - 0.5) for row in range(grid.rows)})
    return cover


GENRE = Genre(
    id="tachiawase-block",
    names=("Tachiawase Block", "たちあわせブロック"),
    summary="The left and right halves are two grids. Divide them into the same blocks, which may be "
    "turned or mirrored. A number is its block's area. With one half laid on the other, blocks of "
    "equal area never overlap.",
    statements=(
        "Divide both grids into blocks of orthogonally connected cells.",
        "A number gives the size of its block.",
        "Both grids must consist of the same shapes, which may be rotated or reflected.",
        "When one grid is laid over the other, blocks of the same size may not overlap.",
    ),
    form=Form(Text(), decoration=Decoration.GUIDE_LINES),
    link=pz.Layout("tachibk", pz.NUMBERS),
    holes=False,
    rules=rules,
    answer=("border",),
    example=lambda: sketch("""
        . 1 . . 3 .
        1 . . . . .
    """),
)
