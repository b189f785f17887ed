from ingest.notation.forms import Borders, Form
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.variants._variant import Variant, on


def with_borders(form: Form) -> Form:
    return form if form.borders else form + Form(Borders(regions=False))


def borders_part_colours(p: Program, clues: Clues, shaded: Shading) -> None:
    for _, cells in p.each({edge: shaded.grid.cells_at(edge) for edge in sorted(clues.borders)}):
        p.count((shaded[cell] for cell in cells), 1)


VARIANT = Variant(
    id="border-rule",
    names=("Border Rule",),
    summary="Each printed border lies between a shaded and an unshaded cell.",
    statements=(
        "Every border must touch exactly one shaded cell.",
        "A given border separates a shaded cell from an unshaded cell.",
    ),
    changes=(on(Shading, borders_part_colours),),
    form=with_borders,
    loose_borders=True,
)
