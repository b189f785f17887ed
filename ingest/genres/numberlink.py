from collections import defaultdict

from ingest.genres._genre import Genre
from ingest.model.geometry import Cell
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.solver.clues import Clues, Invalid
from ingest.solver.digits import Digits
from ingest.solver.loops import Lines
from ingest.solver.program import Program


def _pairs(clues: Clues) -> dict[str, list[Cell]]:
    ends = defaultdict(list)
    for cell, text in clues.texts.items():
        ends[text].append(cell)
    for text, cells in ends.items():
        if len(cells) != 2:
            raise Invalid(f"The {text} at {list(cells[0])} is not one of a pair: there are {len(cells)}.")
    return ends


def rules(p: Program, clues: Clues) -> None:
    grid, pairs = clues.grid, _pairs(clues)
    lines = Lines(p, grid)

    # A path ends on every number, and passes through other cells. It never closes on itself.
    for cell in clues.texts:
        p.count(lines.exits[cell].values(), 1)
    used = {cell: lines.passes(cell) for cell in grid.cells if cell not in clues.texts}
    lines.all_joined_to({first: p.true for first, _ in pairs.values()}, used)

    # A path carries one number from end to end.
    carried = Digits(p, dict.fromkeys(grid.cells, pairs), blank=True)
    carried.give(clues.texts)
    for cell, exits in lines.exits.items():
        for other, segment in exits.items():
            for text in pairs:
                p.forbid(segment, carried[cell][text], -carried[other][text])
    for cell, lit in used.items():
        p.require(-lit, *carried[cell].values())
        for label in carried[cell].values():
            p.forbid(label, -lit)

    # In the variant, no cell stays empty.
    if "fill-grid" in clues.variants:
        for lit in used.values():
            p.require(lit)

    lines.show()


GENRE = Genre(
    id="numberlink",
    names=(
        "Numberlink",
        "Number Link",
        "Nanbarinku",
        "ナンバーリンク",
        "ナンリン",
    ),
    tags=("numberlink",),
    summary="Join each pair of equal numbers with a path through cell centres. Paths neither cross nor "
    "share a cell; cells may stay empty.",
    form=Form(Text(r"[0-9]{1,3}|[A-Z]")),
    rules=rules,
    answer=("line",),
    variants=("fill-grid",),
    example=lambda: sketch("""
        . 3 . . 2
        . . . 4 1
        . . . . .
        . . 4 1 .
        3 . . . 2
    """),
)
