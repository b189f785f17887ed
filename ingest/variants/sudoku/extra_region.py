from ingest.notation.forms import Cages
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare, one_to
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint
from ingest.variants.sudoku._marks import each_area

GROUP = Cages("extraregion")


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    for cells in each_area(p, clues, GROUP):
        if len(cells) == digits.size:
            digits.each_once(cells, one_to(digits.size))
        else:
            digits.no_repeats(cells)


VARIANT = Constraint(
    id="extra-region",
    names=("Extra Regions", "Extra Groups", "Asterisk", "Centre Dot", "Center Dot", "Girandola", "Scattered"),
    summary="Digits do not repeat in a shaded extra region.",
    statements=("Digits do not repeat in a shaded extra region.",),
    cues=(
        r"extra.?(?:region|group) & !window",
        r"gr[ae]y|shaded|colou?red|highlighted & area|region|cells|group & 1.{1,9}{n}\b|not repeat"
        r"|cannot repeat|once & !line|cage|clone|diagonal|window",
    ),
    words="once 1-n coloured highlighted different connected group",
    marks=(GROUP,),
    changes=(on(LatinSquare, rule),),
)
