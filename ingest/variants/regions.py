from ingest.geometry import Place
from ingest.model.errors import Unsupported
from ingest.notation.forms import Borders, Form, Text
from ingest.rules.shading import count_in_lines, count_in_regions
from ingest.solver.cells import Cells
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.variants._numbers import take_as_printed
from ingest.variants._variant import Variant, on


def counted_by_region(p: Program, clues: Clues, counted: Cells) -> None:
    if count_in_lines not in p.stated:
        raise Unsupported("The variant regions needs a genre whose numbers count by rows and columns.")
    take_as_printed(clues)
    count_in_regions(p, clues, counted)


VARIANT = Variant(
    id="regions",
    names=("Regions",),
    summary="The counts are given for regions, in place of rows and columns.",
    statements=(
        "A number in a region gives the count of shaded cells in that region.",
        "A region with a number contains that many shaded cells.",
        "A number in a region gives the count of objects in that region.",
    ),
    changes=(on(Cells, counted_by_region),),
    form=lambda form: form.without(Text) + Form(Borders(), Text(of_region=True)),
    fits=lambda form: not form.borders and all(clue.on is Place.OUTSIDE for clue in form.texts),
)
