from ingest.genres._genre import Genre
from ingest.geometry.shapes import at_origin
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form
from ingest.notation.sketch import sketch
from ingest.rules.tiles import of_size, unlike_neighbours
from ingest.solver.clues import Clues
from ingest.solver.division import Division, ExactCover
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Division:
    cover = ExactCover(p, clues.squares, of_size(p, clues.squares, 3))
    unlike_neighbours(p, cover, at_origin)

    cover.show()
    return cover


GENRE = Genre(
    id="heteromino",
    names=("Heteromino", "ヘテロミノ"),
    summary="Divide the white cells into trominoes. Two that share an edge never have the same shape and "
    "orientation.",
    statements=(
        "Divide the white cells of the grid into regions of three orthogonally connected cells.",
        "Two regions with the same shape and orientation may not share an edge.",
        "Regions with the same shape and orientation may not touch.",
        "No regions of the same shape touch in the same orientation.",
        "Black cells are not part of any region.",
    ),
    form=Form(black_holes=True),
    link=pz.Layout("heteromino", pz.Coded(pz.DECIMAL, {7: "_"})),
    rules=rules,
    answer=("border",),
    example=lambda: sketch("""
        . . . . .
        . _ . . .
        . _ _ _ .
        . . . _ .
    """),
)
