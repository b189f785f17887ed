from ingest.genres._genre import Genre
from ingest.geometry import Place, cell_at
from ingest.geometry.shapes import is_rectangle
from ingest.model.errors import Invalid
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Shades, Text
from ingest.notation.sketch import sketch
from ingest.rules.tiles import of_size
from ingest.solver.clues import Clues
from ingest.solver.division import Division, ExactCover
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Division:
    white = clues.squares.without(clues.shades)
    cover = ExactCover(p, white, of_size(p, white, 3))

    # A clue counts the straight trominoes that reach into its run.
    for mark in clues.board.of_kind("text"):
        block = cell_at(mark.spot)
        if not mark.direction and min(block) >= 0:
            raise Invalid(f"The clue at {list(block)} is neither above the grid nor on its left.")
        run = white.ray(block, mark.direction or ("down" if block[0] < 0 else "right"))
        straight = {used for cell in run for piece, used in cover.over[cell] if is_rectangle(piece)}
        for _, number in p.each({block: int(mark.text or "")} if mark.text != "?" else {}):
            p.count(sorted(straight), number)

    cover.show()
    return cover


GENRE = Genre(
    id="tri-place",
    names=("Tri-place", "Triplace", "トリプレイス"),
    summary="Divide the white cells into trominoes. A clue counts the straight ones that have a cell in "
    "the run to its right or below it.",
    statements=(
        "Divide the grid into regions of three orthogonally connected cells.",
        "A clue at the bottom of a block counts the rectangular regions in the vertical line below it.",
        "A clue on the right side of a block counts the rectangular regions in the horizontal line to its "
        "right.",
        "A clue gives the number of straight 1x3 regions seen in its row or column.",
        "Clues cannot see through other blocks.",
        "A clue at the bottom of a blocked cell counts the rectangular regions in the vertical line below.",
        "A clue on the right side of a blocked cell counts the rectangular regions in the horizontal line "
        "to the right.",
        "A clue cannot see regions through a blocked cell.",
    ),
    form=Form(Shades(), Text(directions=("right", "down"), each=2, on_shade=True), Text(on=Place.OUTSIDE)),
    link=pz.Layout("triplace", pz.SHORT_SUMS),
    rules=rules,
    answer=("border",),
    example=lambda: sketch(
        """
            . # . .
            . . . .
            . . . .
            . . . .
        """,
        top="2 . 1 1",
    ),
)
