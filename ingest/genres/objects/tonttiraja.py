from collections import defaultdict
from itertools import permutations

from ingest.genres._genre import Genre
from ingest.geometry import Cell, Point, between, edge_ends, sides
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.solver.clues import Clues
from ingest.solver.program import Lit, Program
from ingest.solver.unknown import Unknowns


def rules(p: Program, clues: Clues) -> Unknowns:
    grid = clues.squares
    line = p.choices(dict.fromkeys(side for cell in grid.cells for side in sides(cell)))

    # A cell is empty, or has a straight piece, a bend or a T. Joined cells differ.
    empty, pieces = {}, {}
    for cell in grid.cells:
        up, left, right, down = arms = [line[side] for side in sides(cell)]
        empty[cell] = p.all_of(-arm for arm in arms)
        p.count(arms, 2, 3, when=[-empty[cell]])
        fork = p.at_least(3, arms)
        straight = p.all_of((-fork, p.any_of((p.all_of((up, down)), p.all_of((left, right))))))
        pieces[cell] = fork, straight, p.all_of((-fork, -straight))
    for a, b in grid.pairs:
        for one, other in zip(pieces[a], pieces[b], strict=True):
            p.forbid(line[between(a, b)], one, other)

    # An area is a group of vertices that no line parts. It has one clue, in an empty cell.
    areas: dict[Cell, dict[Point, Lit]] = {clue: defaultdict(p.atom) for clue in clues.texts}
    for clue, area in areas.items():
        p.require(empty[clue])
        p.rule(area[grid.corners(clue)[0]])
        for edge, drawn in line.items():
            for here, there in permutations(edge_ends(edge)):
                p.rule(area[there], area[here], -drawn)
    for vertex in dict.fromkeys(end for edge in line for end in edge_ends(edge)):
        p.count((area[vertex] for area in areas.values()), 1)

    # The clue counts the area's empty cells.
    for clue, number in p.each(clues.numbers):
        p.count((p.all_of((lit, areas[clue][grid.corners(cell)[0]])) for cell, lit in empty.items()), number)

    p.show_each(line, kind="line")
    return ()


GENRE = Genre(
    id="tonttiraja",
    names=("Tonttiraja", "Tontti"),
    summary="Draw lines through cell centres, to each other or to the outline, with no loose end or "
    "crossing and avoiding the clues. Joined cells never hold the same piece: straight, bend or "
    "T. Each area has one clue, which counts its cells without a line.",
    statements=(
        "Draw lines through the centers of cells to divide the grid into areas.",
        "Lines may branch, and may run to the edge of the grid, but may not cross or have dead ends.",
        "Lines may not pass through clues.",
        "Two cells connected by a line may not contain the same shape: straight, turn or T-junction.",
        "Each area contains exactly one number, which gives the count of its cells without a line.",
    ),
    form=Form(Text()),
    link=pz.Layout("tontti", pz.NUMBERS),
    rules=rules,
    answer=("line",),
    holes=False,
    example=lambda: sketch("""
        . 3 . .
        . . . .
        . 2 . 1
    """),
)
