from ingest.genres._genre import Genre
from ingest.geometry import Place
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.solver.cells import Pieces
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.unknown import Unknowns


def rules(p: Program, clues: Clues) -> Unknowns:
    grid = clues.squares
    gem, stone = Pieces(p, grid), Pieces(p, grid)
    for cell in grid.cells:
        p.forbid(gem[cell], stone[cell])

    # Each line has one gem.
    for line in grid.lines():
        p.count((gem[cell] for cell in line), 1)

    # A number counts the gem and the stones before it.
    for _, (line, number) in p.each(clues.line_numbers):
        before = p.none_before({cell: gem[cell] for cell in line})
        p.count((p.all_of((stone[cell], before[cell])) for cell in line), number - 1)

    gem.show("circle", "black")
    stone.show("circle", "white")
    return ()


GENRE = Genre(
    id="gems-and-stones",
    names=("Gems and Stones", "Gyokuseki"),
    summary="Place black and white circles, with exactly one black in each row and column. An outside "
    "number counts the circles from its side up to the black one, that included.",
    statements=(
        "Place circles in some cells of the grid, some white and some black, so that each row and column "
        "contains exactly one black circle.",
        "A cell may contain at most one circle.",
        "A number outside the grid gives the count of circles in its row or column up to and including its "
        "black circle, from the direction of the clue.",
    ),
    form=Form(Text(on=Place.OUTSIDE)),
    rules=rules,
    answer=("circle",),
    example=lambda: sketch(
        """
            . . . .
            . . . .
            . . . .
            . . . .
        """,
        top=". . 2 1",
        bottom="3 2 2 .",
        left=". . . 2",
        right="1 . . .",
    ),
)
