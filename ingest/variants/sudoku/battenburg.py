from ingest.geometry import Place, between
from ingest.notation.forms import Symbols
from ingest.rules.vertex_clues import round_vertex
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint
from ingest.variants.sudoku._marks import marks_of

SIGN = Symbols(("battenburg",), on=Place.VERTEX)


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    marked = {round_vertex(clues.grid, mark.spot)[0] for mark in marks_of(clues, SIGN)}
    odd = {cell: p.any_of(lit for number, lit in digits[cell].items() if number % 2) for cell in digits.cells}
    for _, block in p.each({between(block[0], block[3]): block for block in clues.squares.blocks()}):
        a, b, c, d = (odd[cell] for cell in block)
        is_chequered = p.any_of((p.all_of((a, -b, -c, d)), p.all_of((-a, b, c, -d))))
        p.require(is_chequered if block[0] in marked else -is_chequered)


VARIANT = Constraint(
    id="battenburg",
    names=("Battenburg", "Battenberg"),
    summary="A battenburg symbol is given wherever two odd and two even digits form a 2x2 checkerboard, "
    "and nowhere else.",
    statements=(
        "A battenburg symbol is given wherever two odd and two even digits form a 2x2 checkerboard, and "
        "nowhere else.",
    ),
    cues=(r"battenb[eu]rg|che(?:ck|qu)erboard & !yin|colou?r",),
    words="pattern all possible",
    marks=(SIGN,),
    changes=(on(LatinSquare, rule),),
)
