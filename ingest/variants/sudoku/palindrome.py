from ingest.geometry import Grid, NotOnThisGrid, Torus
from ingest.notation.forms import GivenPaths
from ingest.rules.numbering import related
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint
from ingest.variants.sudoku._marks import each_line

LINE = GivenPaths(meaning="palindrome")


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    for cells in each_line(p, clues, LINE):
        for a, b in zip(cells[: len(cells) // 2], reversed(cells), strict=False):
            related(p, digits, a, b, lambda one, other: one == other)


def same_colours(p: Program, clues: Clues, shaded: Shading) -> None:
    if not isinstance(clues.grid, Grid | Torus):
        raise NotOnThisGrid("square cells, for a line to run through")
    for cells in each_line(p, clues, LINE):
        for a, b in zip(cells, reversed(cells), strict=True):
            p.forbid(shaded.get(a, p.false), -shaded.get(b, p.false))


VARIANT = Constraint(
    id="palindrome",
    names=("Palindrome", "Palindrome Lines"),
    summary="The digits, or the colours of the cells, on a palindrome line read the same "
    "forwards and backwards.",
    statements=(
        "The digits on a palindrome line read the same forwards and backwards.",
        "The shaded and unshaded cells along a line read the same from both ends.",
    ),
    cues=(
        r"line & equidistant|(?:same|equal) distance & identical|(?:are|be) the same & !sum|add|total",
        r"palindrom",
        r"line & same|identical & forward|backward|(?:both|either) (?:direction|end|way)",
    ),
    words="junction intersection cross straight both directions ends sequence shaded reverse other way"
    " first last second",
    marks=(LINE,),
    changes=(on(LatinSquare, rule), on(Shading, same_colours)),
)
