from ingest.genres._genre import Genre
from ingest.geometry import CLOCKWISE
from ingest.model.errors import Invalid
from ingest.notation.forms import Form, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.rules.chains import in_order
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits, one_to
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Digits[int]:
    grid, arrows = clues.squares, clues.cell_symbols
    if len(arrows) != len(grid.cells) - 1:
        raise Invalid("Every cell but the last needs an arrow.")
    numbers = Digits(p, dict.fromkeys(grid.cells, one_to(len(grid.cells))))
    numbers.give(clues.numbers)

    # Each arrow points at the next number.
    in_order(p, numbers, p.choices((a, b) for a in arrows for b in grid.ray(a, arrows[a].direction or "")))

    numbers.show()
    return numbers


GENRE = Genre(
    id="signpost",
    names=("Signpost", "Arrow Path", "Pfeilpfad"),
    summary="Number all cells from 1 to their count, so that each number's arrow points at the next, at "
    "any distance. The last has no arrow.",
    statements=(
        "Place a number from 1 to N into each cell so that every number appears exactly once, where N is "
        "the number of cells.",
        "The arrow in each cell points towards the cell with the next number, which need not be adjacent.",
    ),
    form=Form(Symbols(("arrow",), directions=CLOCKWISE), Text()),
    holes=False,
    rules=rules,
    answer=("text",),
    example=lambda: sketch("""
        :arrowv           :arrowv           :arrowv           :arrow<
        :arrow/up-right   :arrow>           :arrow/down-right :arrow^,8
        :arrow/up-right   :arrow>           :arrow<,5         .
    """),
)
