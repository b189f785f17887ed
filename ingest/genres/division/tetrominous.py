from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.shapes import TETROMINOES
from ingest.rules.tiles import lettered_pieces
from ingest.solver.clues import Clues
from ingest.solver.division import Division
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Division:
    cover = lettered_pieces(p, clues, TETROMINOES)

    cover.show(printed=clues.borders)
    return cover


GENRE = Genre(
    id="tetrominous",
    names=("Tetrominous", "Tetroid"),
    summary="Divide the grid into tetrominoes, so that no two of the same shape, turned or mirrored, "
    "share an edge. A letter names the shape of its piece.",
    statements=(
        "Divide the grid into regions of four orthogonally connected cells.",
        "Divide the grid into tetrominoes.",
        "Two regions of the same shape may not share an edge, counting rotations and reflections as the "
        "same.",
        "A letter gives the tetromino shape of its region.",
        "A region may contain any number of letters.",
        "A given border must separate two different regions.",
        "A clued cell belongs to a region with the tetromino shape of its letter.",
        "A region may contain any amount of clues, including zero.",
    ),
    form=Form(Text(r"[ILOST?]"), Borders(regions=False), black_holes=True),
    link=pz.Layout(
        "tetrominous",
        pz.Coded(pz.NUM, dict(enumerate("ILOST")) | {12: "_", pz.UNKNOWN: "?"}),
        pz.IfAny(pz.BORDERS),
    ),
    rules=rules,
    answer=("border",),
    example=lambda: sketch("""
        . . . . .
        . . . . .
        . . . . L
        . . S . .
    """),
)
