from dataclasses import replace
from functools import partial

from ingest.notation.forms import GivenPaths
from ingest.solver.digits import LatinSquare
from ingest.variants._variant import on
from ingest.variants.sudoku import region_sum_line

LINE = GivenPaths(meaning="regionsum")

VARIANT = replace(
    region_sum_line.VARIANT.under_key("regionsum", "Regionsum Key"),
    marks=(LINE,),
    changes=(on(LatinSquare, partial(region_sum_line.rule, line=LINE)),),
)
