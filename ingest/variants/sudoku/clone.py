from ingest.model.board import Mark
from ingest.model.errors import Invalid
from ingest.notation.forms import Cages
from ingest.rules.numbering import related
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint
from ingest.variants.sudoku._marks import cells_of, each_mark, marks_of, offsets

AREA = Cages("clone")


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    # A cage's `text` or colour tells families of one shape apart.
    def family(mark: Mark) -> object:
        return mark.text, mark.color, offsets(cells_of(mark))

    areas = marks_of(clues, AREA)
    for mark in each_mark(p, clues, AREA):
        first, *copies = (other for other in areas if family(other) == family(mark))
        if not copies:
            raise Invalid(f"The clone at {list(mark.spot)} has no copy of the same shape.")
        for a, b in zip(cells_of(first), cells_of(mark), strict=True):
            related(p, digits, a, b, lambda one, other: one == other)


VARIANT = Constraint(
    id="clone",
    names=("Clone", "Clones", "Cloned Shapes"),
    summary="Clone areas of the same shape contain the same digits in the same positions.",
    statements=("Clone areas of the same shape contain the same digits in the same positions.",),
    cues=(
        r"clone",
        r"same shape|identical\w* shape|congruent|shaded (?:region|area|shape)s & same (?:digits"
        r"|numbers) & position|place",
        r"corresponding & shaded|gr[ae]y & identical|same & !row",
    ),
    remarks=(r"position & fixed",),
    words="relative shaded identical arrangement congruent corresponding without rotation reflection"
    " figure place fixed",
    marks=(AREA,),
    changes=(on(LatinSquare, rule),),
)
