from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import connected
from ingest.rules.landmarks import start_and_goal
from ingest.rules.rooms import whole_rooms
from ingest.rules.shading import no_2x2
from ingest.rules.snakes import no_cycle
from ingest.solver.cells import Cells, Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid, ends = clues.squares, start_and_goal(clues)
    shaded = Shading(p, grid, never={*ends, *clues.cell_symbols})
    whole_rooms(p, clues, shaded)

    # The maze is connected and has no loop. No 2x2 is shaded.
    connected(p, grid, shaded.opposite, root=ends[0])
    no_cycle(p, grid, shaded.opposite)
    no_2x2(p, grid, shaded)

    # Without loops, only the one way from S to G gives each of its cells the right neighbours.
    way = Cells(p, grid, always=ends)
    for cell in grid.cells:
        p.forbid(way[cell], shaded[cell])
        p.count((way[other] for other in grid.neighbours(cell)), 1 if cell in ends else 2, when=[way[cell]])
    for cell, symbol in p.each(clues.cell_symbols):
        p.require(way[cell] if symbol.shape == "circle" else -way[cell])

    shaded.show()
    return shaded


GENRE = Genre(
    id="nurimaze",
    names=("Nuri-Maze", "Nurimaze", "Nurimeizu", "ぬりめいず"),
    tags=("nurimaze",),
    summary="Shade whole regions to leave a connected maze without a loop, with no 2x2 block of one "
    "colour. Marks stay unshaded. The way from S to G passes every circle and no triangle.",
    statements=(
        "Each region is either entirely shaded or entirely unshaded.",
        "No 2x2 area is entirely shaded or entirely unshaded.",
        "Clues cannot be shaded.",
        "All unshaded cells form one connected area with no loops.",
        "All circles lie on the shortest path from the S, the start, to the G, the goal.",
        "The only possible path from S to G does not visit any cell twice.",
        "Triangles must not lie on the path from S to G.",
        "Triangles lie somewhere along a dead end.",
        "The shortest path from S to G is the only possible path that does not visit any square twice.",
        "A region that contains a symbol cannot be shaded.",
        "The only path from S to G through unshaded cells passes through all the circles and none of the "
        "triangles.",
    ),
    form=Form(Borders(), Text(r"[SG]"), Symbols(("circle", "triangle"))),
    link=pz.Layout(
        "nurimaze", pz.BORDERS, pz.spelled({"1": "S", "2": "G", "3": "o", "4": ":triangle"}, skip="5")
    ),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch(
        """
            .         .         :triangle .         .
            .         S         .         .         .
            .         .         .         .         .
            .         .         .         .         .
            o         .         G         .         .
        """,
        regions="""
            a b b c d
            e f g g d
            h i j k d
            l m n k d
            l l n n n
        """,
    ),
)
