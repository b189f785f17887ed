from ingest.model.errors import Invalid
from ingest.notation.forms import Borders
from ingest.rules.stars import stars_in_regions
from ingest.solver.cells import Pieces
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.variants._variant import Variant, instead_of


def no_regions(p: Program, clues: Clues, star: Pieces, stars: int) -> None:
    grid = clues.squares
    if grid.rows != grid.cols:
        raise Invalid(
            f"There are {grid.rows} rows and {grid.cols} columns; Star Battle needs as many of each."
        )


VARIANT = Variant(
    id="shapeless",
    names=("Shapeless", "Regionless"),
    summary="Star Battle without regions. Black cells are no part of the grid.",
    statements=(
        "There are no regions.",
        "Place stars in some white cells so that each row and column contains exactly N stars.",
        "Stars may not be placed in black cells.",
    ),
    changes=(instead_of(stars_in_regions, no_regions),),
    form=lambda form: form.without(Borders).but(black_holes=True),
)
