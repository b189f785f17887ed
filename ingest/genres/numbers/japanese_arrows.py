from ingest.genres._genre import Genre
from ingest.geometry import CLOCKWISE
from ingest.model.errors import Invalid
from ingest.notation.forms import Form, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.rules.numbering import is_the_count
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Digits[int]:
    grid = clues.squares
    if bare := [cell for cell in grid.cells if cell not in clues.cell_symbols]:
        raise Invalid(f"The cell at {list(bare[0])} has no arrow.")
    ahead = {cell: grid.ray(cell, arrow.direction or "") for cell, arrow in clues.cell_symbols.items()}
    digits = Digits(p, {cell: range(bool(ray), len(ray) + 1) for cell, ray in ahead.items()})
    digits.give(clues.numbers)

    # A number counts the different numbers ahead.
    for cell, ray in p.each(ahead):
        is_the_count(p, digits[cell], map(p.any_of, digits.places(ray).values()))

    digits.show()
    return digits


GENRE = Genre(
    id="japanese-arrows",
    names=("Japanese Arrows",),
    summary="Fill every cell. A number counts the different numbers ahead of its arrow.",
    statements=(
        "Place a number into each cell.",
        "Each number counts how many different numbers appear in the direction that its arrow points.",
    ),
    form=Form(Symbols(("arrow",), directions=CLOCKWISE), Text()),
    holes=False,
    rules=rules,
    answer=("text",),
    example=lambda: sketch("""
        3,:arrow> :arrow>   :arrowv   :arrow<
        :arrow>   :arrow>   :arrow<   :arrow<
        :arrow^   :arrow^   :arrow<   :arrow^
    """),
)
