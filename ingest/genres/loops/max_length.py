from ingest.genres._genre import Genre
from ingest.model.errors import Invalid
from ingest.notation.forms import Decoration, Form, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.rules.trails import Passing, Trail, leaving
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.strands import Strands

_Progress = tuple[int, int, bool]  # the number, the steps since a turn, and whether some run was as long


def _advance(progress: _Progress, passing: Passing) -> _Progress | None:
    number, steps, reached = progress
    steps = 1 if passing.turns else steps + 1
    return (number, steps, reached or steps == number) if steps <= number else None


def rules(p: Program, clues: Clues) -> Strands:
    grid, numbers, stars = clues.squares, clues.givens, clues.cell_symbols
    if len(numbers) != len(stars) or not numbers.keys().isdisjoint(stars):
        raise Invalid(
            f"There are {len(numbers)} numbers and {len(stars)} stars; each needs its own cell and partner."
        )
    paths = Strands(p, grid, ends=[*numbers, *stars])
    paths.visit(grid.cells)

    # Each path leads from a number to a star, and no line is left over.
    starts = [start for cell, n in numbers.items() for start in leaving(paths, cell, (n, 1, n == 1))]
    Trail(
        p, paths, starts, _advance, accepts=lambda progress, end: progress[2] and end in stars
    ).covers_once()

    paths.show()
    return paths


GENRE = Genre(
    id="max-length",
    names=("Max Length",),
    summary="Join each number to a star of its own by paths that use every cell and share none. A number "
    "is the length of its path's longest straight segment.",
    statements=(
        "Draw paths that connect each number to a star.",
        "Every dot must be used by a path.",
        "Every cell must be used by a path.",
        "A number gives the length of the longest straight segment of its path.",
        "Join adjacent dots into paths that connect each number to a star, and that do not intersect.",
    ),
    form=Form(Text(r"[1-9][0-9]?"), Symbols(("star",)), decoration=Decoration.RINGED),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        .     .     :star .
        .     3     1     .
        .     .     .     :star
        .     .     .     .
    """),
)
