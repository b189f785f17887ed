from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.shapes import PENTOMINOES
from ingest.rules.tiles import lettered_pieces
from ingest.solver.clues import Clues
from ingest.solver.division import Division
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Division:
    # A pentomino holds no letter but its own, and no given border. Equal shapes never share an edge.
    cover = lettered_pieces(p, clues, PENTOMINOES)

    cover.show()
    return cover


GENRE = Genre(
    id="pentominous",
    names=("Pentominous", "ペントミナス"),
    tags=("pentominous",),
    summary="Divide the grid into pentominoes so that no two of the same shape, turned or mirrored, share "
    "an edge. A letter names the shape of the pentomino that it lies in.",
    statements=(
        "Divide the grid into pentominoes, regions of five cells.",
        "Two regions of the same shape may not share an edge.",
        "Pentominoes of the same shape may not share an edge.",
        "They may touch diagonally.",
        "Rotations and reflections count as the same shape.",
        "A letter gives the shape of the pentomino that it lies in.",
        "A clued cell belongs to a region with the pentomino shape of that letter.",
        "A pentomino may contain any amount of letters or clues.",
        "A given border separates two different regions.",
        "Black cells belong to no region.",
        "Pentominoes of the same type may not share an edge.",
        "Not every pentomino has a clue.",
        "Pentominoes of the same shape, with rotations and reflections, may not touch.",
        "An inventory of the pentominoes is given.",
        "Divide the grid into pentominoes.",
        "A region may contain any amount of clues, including zero.",
    ),
    form=Form(Text(r"[FILNPTUVWXYZ?]"), Borders(regions=False), black_holes=True),
    link=pz.Layout("pentominous", pz.Coded(pz.NUM, pz.pentomino_or_hole), pz.IfAny(pz.BORDERS)),
    rules=rules,
    answer=("border",),
    example=lambda: sketch("""
        . T . . .
        . . . . .
        . . V . .
        Y . . . .
        . . . . .
    """),
)
