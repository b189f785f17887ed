from ingest.notation.forms import Borders, Form
from ingest.rules.regions import given_borders
from ingest.solver.division import Division
from ingest.variants._variant import Variant, on

VARIANT = Variant(
    id="borders",
    names=("Borders",),
    summary="Each printed border parts two regions.",
    statements=(
        "A given border must separate two different regions.",
        "Some borders are already given.",
    ),
    changes=(on(Division, given_borders),),
    form=lambda form: form + Form(Borders(regions=False)),
    fits=lambda form: not form.borders,
)
