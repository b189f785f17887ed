from ingest.notation.forms import Cages, GivenPaths
from ingest.rules.numbering import consecutive
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint
from ingest.variants.sudoku._marks import each_area

LINE = GivenPaths(meaning="renban")
GROUP = Cages("renban")


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    for clue in (LINE, GROUP):
        for cells in each_area(p, clues, clue):
            consecutive(p, digits, cells)


VARIANT = Constraint(
    id="renban",
    names=("Renban", "Renban Lines", "Renban Groups", "Consecutive Groups"),
    summary="The digits on a renban line are a set of non-repeating consecutive digits, in any order.",
    statements=("The digits on a renban line are a set of non-repeating consecutive digits, in any order.",),
    cues=(
        r"(?<!anti-)renban",
        r"consecutive & any order|some order|random order|set of|group|sequence of|run of"
        r"|non.?repeating|in order & !nabner|dot|no (?:2|pair)|not be consec|low|entrop|modul"
        r"|remainder",
        r"line & no gaps|without gaps & !nabner",
    ),
    remarks=(r"line|area & (?:not|cannot|never) (?:be )?repeat|distinct|no repeat",),
    words="nonrepeating distinct different sequence run arranged random comprise group rearranged gaps"
    " without no area region series string unordered form single however",
    marks=(LINE, GROUP),
    changes=(on(LatinSquare, rule),),
)
