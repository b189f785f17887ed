from ingest.genres._genre import Genre
from ingest.notation.forms import Form, Symbols
from ingest.notation.sketch import sketch
from ingest.rules.tiles import of_size
from ingest.solver.clues import Clues
from ingest.solver.division import Division, ExactCover
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Division:
    fours = of_size(p, clues.grid, 4)
    cover = ExactCover(
        p, clues.grid, (four for four in fours if sum(cell in clues.circles for cell in four) == 1)
    )

    cover.show()
    return cover


GENRE = Genre(
    id="yonmasu",
    names=("Yonmasu", "Yonmasubunkatsu"),
    summary="Divide the white cells into regions of four cells, each holding one circle.",
    statements=(
        "Divide the grid into regions of four orthogonally connected cells.",
        "Each region contains exactly one circle.",
        "Black cells belong to no region.",
    ),
    form=Form(Symbols(("circle",)), black_holes=True),
    rules=rules,
    answer=("border",),
    example=lambda: sketch("""
        . . . . o
        _ . o . _
        o . _ . o
        . _ . . .
    """),
)
