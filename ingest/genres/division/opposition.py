from itertools import takewhile

from ingest.genres._genre import Genre
from ingest.notation.forms import Form, Symbols
from ingest.notation.sketch import sketch
from ingest.rules.tiles import of_size
from ingest.solver.clues import Clues
from ingest.solver.division import Division, ExactCover, Piece
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Division:
    grid, symbols = clues.squares, clues.cell_symbols

    def fits(piece: Piece) -> bool:
        marked = [cell for cell in piece if cell in symbols]
        if len(marked) != 2:
            return False
        a, b = marked
        in_sight = any(b in takewhile(piece.__contains__, ray) for ray in grid.rays(a))
        return in_sight == (symbols[a].shape == symbols[b].shape)

    cover = ExactCover(p, grid, filter(fits, of_size(p, grid, 5)))
    cover.show()
    return cover


GENRE = Genre(
    id="opposition",
    names=("Opposition",),
    summary="Divide the white cells into pentominoes that each hold two symbols. The two are alike if "
    "they see each other along a row or column within it, and unlike otherwise.",
    statements=(
        "Divide the grid into regions of five connected cells.",
        "Each region contains exactly two shapes.",
        "If the two shapes can see each other in an unobstructed straight line, vertically or "
        "horizontally, they are the same.",
        "If the shapes do not see each other, they are different.",
        "Otherwise, if not, they are different.",
    ),
    form=Form(Symbols(("circle", "triangle", "square")), black_holes=True),
    rules=rules,
    answer=("border",),
    example=lambda: sketch("""
        .         .         .         :triangle .
        o         .         .         :triangle .
        .         o         :triangle .         :triangle
    """),
)
