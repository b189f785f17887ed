from ingest.genres._genre import Genre
from ingest.geometry import Place
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.shading import apart, count_in_lines
from ingest.rules.tiles import of_size
from ingest.solver.cells import Pieces
from ingest.solver.clues import Clues
from ingest.solver.division import Division, ExactCover
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> tuple[Division, Pieces]:
    grid = clues.squares
    cover, circle = ExactCover(p, grid, of_size(p, grid, 4)), Pieces(p, grid)

    # Each tetromino has one circle, and circles share no side.
    for piece, used in cover.ways:
        p.count((circle[cell] for cell in piece), 1, when=[used])
    apart(p, grid, circle)
    count_in_lines(p, clues, circle)

    # A number on a vertex counts the regions there.
    for vertex, number in p.each(clues.all_numbers.only(lambda at: grid.is_at(at, Place.VERTEX))):
        p.count(sorted({used for cell in grid.cells_at(vertex) for _, used in cover.over[cell]}), number)

    cover.show()
    circle.show("circle")
    return cover, circle


GENRE = Genre(
    id="tetritory",
    names=("Tetritory",),
    summary="Divide the grid into tetrominoes, and put one circle in each. Circles never share a side. A "
    "number outside counts the circles of its line, and one on a vertex the regions that meet "
    "there.",
    statements=(
        "Divide the grid into regions of four orthogonally connected cells.",
        "Place exactly one circle into each region.",
        "Circles may not be orthogonally adjacent.",
        "A number outside the grid counts the circles in its row or column.",
        "A number on a vertex counts the different regions that touch it.",
    ),
    form=Form(
        Text(r"[1-4?]", on=Place.VERTEX),
        Text(on=Place.OUTSIDE, of_line=True),
        decoration=Decoration.RINGS,
        black_holes=True,
    ),
    rules=rules,
    answer=("border", "circle"),
    example=lambda: sketch(
        """
            . . . .
            . . . .
            . . . .
            . . . .
        """,
        top=". . 2 1",
        left=". . 0 2",
        at={
            (0.5, 1.5): "2",
            (1.5, 0.5): "3",
            (1.5, 1.5): "3",
            (1.5, 2.5): "2",
            (2.5, 0.5): "2",
            (2.5, 1.5): "2",
        },
    ),
)
