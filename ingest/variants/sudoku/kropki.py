from ingest.geometry import Place
from ingest.notation.forms import Symbols
from ingest.rules.numbering import differ_by, either_side, related
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint
from ingest.variants.sudoku._marks import each_mark

DOT = Symbols(("circle",), ("white", "black"), on=Place.EDGE, meanings=(None,))


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    for dot in each_mark(p, clues, DOT):
        a, b = either_side(clues, dot.spot)
        if dot.color == "white":
            differ_by(p, digits, a, b, 1)
        else:
            related(p, digits, a, b, lambda one, other: one == 2 * other or other == 2 * one)


VARIANT = Constraint(
    id="kropki",
    names=("Kropki", "Kropki Pairs", "Kropki Dots", "Partial Kropki", "Consecutive Pairs", "Consecutive"),
    summary="Digits separated by a white dot are consecutive, and those separated by a black dot are in a "
    "1:2 ratio.",
    statements=(
        "Digits separated by a white dot are consecutive, and those separated by a black dot are in a 1:2 "
        "ratio.",
    ),
    cues=(
        r"kropki",
        r"dot|bar\b|circle.*between|between.*circle & consec|consequ|differ\w* (?:by|of|is"
        r"|between.*(?:equals|is)) (?:exactly )?(?:1|one)\b & !line|unless|without|no (?:\w+ )?(?:dot"
        r"|bar|circle)",
        r"dot|black circle & double|twice|half|1 ?(?::|to|-) ?2|2 ?(?::|to|-) ?1|ratio of (?:2|two)"
        r"|factor of (?:2|two) & !unless",
        r"(?:white|gr[ae]y|empty) circle & consec & !line",
        r"adjacent|neighbo & consec & marked|indicated|separated|joined & circle|dot|bar\b & !line",
    ),
    remarks=(r"1 and (?:a )?2|1\W2 & either|any|white or|black or",),
    words="one two double twice half other differ difference between adjacent joined side edge bar"
    " circle small factor times multiplied 1-2 2-1 either value multiple",
    marks=(DOT,),
    changes=(on(LatinSquare, rule),),
)
