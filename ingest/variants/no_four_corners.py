from ingest.rules.regions import no_four_corners
from ingest.solver.division import Division
from ingest.variants._variant import Variant, on

VARIANT = Variant(
    id="no-four-corners",
    names=("Tatami", "No Four Corners"),
    summary="No four regions meet at a vertex.",
    statements=(
        "Four regions may not meet at a corner.",
        "Borders may not form a four-way intersection.",
    ),
    changes=(on(Division, lambda p, _, division: no_four_corners(p, division)),),
)
