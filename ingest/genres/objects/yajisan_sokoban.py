from ingest.genres._genre import Genre
from ingest.geometry import STRAIGHT
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.rules.slides import slide
from ingest.solver.clues import Clues
from ingest.solver.moves import Moves
from ingest.solver.program import Program


def _clue(value: int) -> str:
    if value == pz.UNKNOWN:
        return ":square"
    count, way = divmod(value, 5)
    text = {0: "∞", 1: "?"}.get(count, str(count - 2))
    return f"{text}/{pz.DIRECTIONS[way]}" if way else text


def rules(p: Program, clues: Clues) -> Moves:
    moves = slide(p, clues.squares, clues.cell_symbols)
    box = moves.final

    # An uncovered clue counts the boxes that way, so one of infinity is covered.
    for cell, (_, ahead, number) in p.each(clues.pointing_numbers):
        p.count((box[other] for other in ahead if other in box), number, when=[-box[cell]])
    for cell, text in p.each(clues.texts):
        if text == "∞":
            p.require(box[cell])

    moves.show()
    return moves


GENRE = Genre(
    id="yajisan-sokoban",
    names=("Yajisan-Sokoban", "Yajisoko", "やじさん倉庫番"),
    summary="Slide boxes in straight lines, on tracks that share no cell. A clue that no box ends on "
    "counts the boxes that end in its direction; a covered clue says nothing.",
    statements=(
        "Move some boxes so that every clue that is not covered by a box is true.",
        "A box may move only in one straight line, horizontally or vertically.",
        "Paths may not cross or overlap.",
        "A number with an arrow gives the count of boxes in that direction.",
        "A clue covered by a box is meaningless, and may be false.",
        "The paths of the boxes may not cross each other, other boxes, or the starting points of other "
        "boxes.",
        "A number that is not covered by a square gives how many squares are in a straight line in its "
        "direction.",
    ),
    form=Form(
        Symbols(("square",)), Text(r"[0-9]{1,2}|[?∞]", directions=STRAIGHT), Text(r"\?"), black_holes=True
    ),
    link=pz.Layout("yajisoko", pz.Coded(pz.NUM, _clue), pz.IfAny(pz.HOLES)),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        :square .       1>      2v
        .       :square .       .
        .       2<      1v      :square
        0>      1^      .       .
    """),
)
