from collections import defaultdict
from itertools import combinations

from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Symbols
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import connected
from ingest.rules.symbols import THREE_SHAPES, Shapes
from ingest.solver.clues import Clues
from ingest.solver.program import Lit, Program
from ingest.solver.unknown import Unknowns


def rules(p: Program, clues: Clues) -> Unknowns:
    grid = clues.grid
    shapes = Shapes(p, clues, THREE_SHAPES)
    for region in clues.regions:
        groups = {shape: {cell: shapes[cell][shape] for cell in region} for shape in THREE_SHAPES}
        used = {shape: p.any_of(group.values()) for shape, group in groups.items()}

        # The shapes that a region uses have equal shares of it, each in one group.
        for one, other in combinations(THREE_SHAPES, 2):
            balance = [*groups[one].values(), *(-lit for lit in groups[other].values())]
            p.count(balance, len(region), when=[used[one], used[other]])
        for shape, group in groups.items():
            connected(p, grid, group)

            # A group meets its shape in one other region.
            met: dict[int, Lit] = defaultdict(p.atom)
            for cell, lit in group.items():
                for beside in grid.neighbours(cell):
                    if beside not in group:
                        p.rule(met[clues.region_of[beside]], lit, shapes[beside][shape])
            p.count(met.values(), 1, when=[used[shape]])

    shapes.show()
    return ()


GENRE = Genre(
    id="tontonbeya",
    names=("Tontonbeya", "とんとんべや"),
    summary="Fill every cell with a circle, a triangle or a square. Within a region each shape that is "
    "used forms one group, and the groups have one size. Each group is beside exactly one group "
    "of its shape in another region.",
    statements=(
        "Place a circle, triangle or square in each cell.",
        "Within a region, the cells with the same shape form one connected group.",
        "All groups in a region have the same size.",
        "Each group is adjacent to exactly one group of the same shape in another region.",
        "Some shapes are given.",
    ),
    form=Form(Borders(), Symbols(THREE_SHAPES)),
    link=pz.Layout("tontonbeya", pz.BORDERS, pz.Coded(pz.DECIMAL, pz.symbols(*THREE_SHAPES))),
    rules=rules,
    answer=THREE_SHAPES,
    example=lambda: sketch(
        """
            .         .         :triangle .
            .         .         .         .
            .         :square   .         .
            :circle   .         .         .
        """,
        regions="""
            a b b c
            d d d e
            d d e e
            d e e e
        """,
    ),
)
