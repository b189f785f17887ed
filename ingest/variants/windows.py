from itertools import combinations

from ingest.geometry.shapes import extent, is_rectangle
from ingest.model.errors import Unsupported
from ingest.notation.forms import Borders, Form
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.variants._variant import Variant, on


def opposite_panes(p: Program, clues: Clues, shaded: Shading) -> None:
    rectangles = [region for region in clues.regions if is_rectangle(region)]
    twins = [(one, other) for one, other in combinations(rectangles, 2) if extent(one) == extent(other)]
    if clues.borders and (len(twins) != 1 or len(clues.regions) > 3 or clues.squares.holes):
        raise Unsupported(
            "It is clear which windows correspond only where there are just two equal rectangles."
        )
    p.require(p.true if twins else p.false)  # windows that were lost must not leave a plain puzzle
    for one, other in twins:
        for a, b in zip(one, other, strict=True):
            p.same(shaded.get(a, p.false), -shaded.get(b, p.false))


VARIANT = Variant(
    id="windows",
    names=("Windows",),
    summary="Two equal rectangles are outlined. Cells in the same place in both have opposite colours.",
    statements=("Cells in the same position in corresponding windows must have the opposite shading.",),
    changes=(on(Shading, opposite_panes),),
    form=lambda form: form + Form(Borders()),
    fits=lambda form: not form.borders,
)
