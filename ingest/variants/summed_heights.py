from ingest.rules.towers import towers_seen, view_of_street
from ingest.solver.program import Lit, Program
from ingest.variants._variant import Variant, instead_of


def heights_seen_add_up(p: Program, street: list[dict[int, Lit]], number: int) -> None:
    buildings = zip(towers_seen(p, street), street, strict=True)
    p.total(
        ((p.all_of((seen, lit)), height) for seen, heights in buildings for height, lit in heights.items()),
        number,
    )


VARIANT = Variant(
    id="summed-heights",
    names=("Sum", "Sums", "Summed"),
    summary="A number outside is the sum of the heights of the buildings seen from there.",
    statements=(
        "A number outside the grid gives the sum of the heights of the buildings that are visible from "
        "that direction.",
        "A clue outside the grid gives the sum of the numbers in its row or column that are larger than "
        "all numbers before them.",
    ),
    changes=(instead_of(view_of_street, heights_seen_add_up),),
)
