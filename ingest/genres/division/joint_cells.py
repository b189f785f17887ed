from ingest.genres._genre import Genre
from ingest.notation.forms import Borders, Form
from ingest.notation.sketch import sketch
from ingest.rules.tiles import of_size
from ingest.solver.clues import Clues
from ingest.solver.division import Division, ExactCover, Piece
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Division:
    def is_whole_pieces(cells: Piece) -> bool:
        return all(other in cells for cell in cells for other in clues.regions[clues.region_of[cell]])

    cover = ExactCover(p, clues.grid, filter(is_whole_pieces, of_size(p, clues.grid, 4)))

    cover.show()
    return cover


GENRE = Genre(
    id="joint-cells",
    names=("Joint Cells",),
    summary="Join the printed pieces, whole, into connected groups of exactly four cells.",
    statements=(
        "Combine orthogonally connected regions into groups.",
        "Each group consists of exactly four cells.",
    ),
    form=Form(Borders(faint=True), black_holes=True),
    rules=rules,
    answer=("border",),
    example=lambda: sketch(
        regions="""
            a b b c
            d d d c
            e f g h
            e f g h
        """,
    ),
)
