from itertools import product

from ingest.solver.clues import Clues
from ingest.solver.division import Division
from ingest.solver.program import Program
from ingest.variants._variant import Variant, on


def three_at_most(p: Program, clues: Clues, division: Division) -> None:
    # Any four connected cells hold a cell with three arms, or a chain of three joins.
    joins = division.joins
    for arms in joins.values():
        p.count(arms.values(), 0, 2)
    for (a, b), joined in division.joined.items():
        for before, after in product(joins[a], joins[b]):
            if len({before, a, b, after}) == 4:
                p.forbid(joins[a][before], joined, joins[b][after])


VARIANT = Variant(
    id="max-three",
    names=("Max Three",),
    summary="No region has more than three cells.",
    statements=("No region may be larger than three cells.",),
    changes=(on(Division, three_at_most),),
)
