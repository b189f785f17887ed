from collections.abc import Iterable, Sequence

from ingest.genres._genre import Genre
from ingest.geometry import Place
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.sequences import tallies
from ingest.rules.shading import wall
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Lit, Program

Progress = tuple[frozenset[int], int]  # how many clues may have been used up, and the length of the open run


def runs_match(p: Program, line: Sequence[Lit], texts: Sequence[str]) -> None:
    def past_stars(used: Iterable[int]) -> frozenset[int]:
        found = set(used)
        for index, text in enumerate(texts):
            if text == "*" and index in found:
                found.add(index + 1)
        return frozenset(found)

    def advance(progress: Progress, dark: int) -> Progress | None:
        used, run = progress
        if dark or not run:
            return used, run + dark
        fitting = (i for i in used if i < len(texts) and texts[i] in ("*", "?", str(run)))
        used = past_stars(i + (texts[i] != "*") for i in fitting)
        return (used, 0) if used else None

    cells = [*({0: -lit, 1: lit} for lit in line), {0: p.true}]
    p.require(tallies(p, cells, (past_stars([0]), 0), advance, lambda progress: len(texts) in progress[0]))


def rules(p: Program, clues: Clues) -> Shading:
    shaded = Shading(p, clues.squares)
    wall(p, shaded)

    # The clues are a line's runs, from the top or the left.
    for (r, c), (cells, texts) in p.each(clues.outside):
        in_order = [] if texts == ["0"] else texts if min(r, c) < 0 else texts[::-1]
        runs_match(p, [shaded[cell] for cell in sorted(cells)], in_order)

    shaded.show()
    return shaded


GENRE = Genre(
    id="cross-the-streams",
    names=("Cross the Streams",),
    tags=("cross the streams",),
    summary="Shade one connected area that fills no 2x2 block. The clues of a row or column are its runs "
    "of shaded cells in order: `?` is one run, and `*` any number of runs, even none.",
    statements=(
        "All shaded cells are connected.",
        "No 2x2 area is entirely shaded.",
        "Clues outside the grid give the lengths of the blocks of consecutive shaded cells in their row or "
        "column, in order.",
        "A question mark represents one block of an unknown number of cells.",
        "An asterisk represents any number of blocks of shaded cells, including none at all.",
    ),
    form=Form(
        Text(r"[0-9]+|[?*]", on=Place.OUTSIDE, stacked=True, of_line=True), decoration=Decoration.GUIDE_LINES
    ),
    link=pz.Layout("cts", pz.Coded(pz.NUM, pz.table({0: "'*'"}, pz.number), pz.stacks)),
    rules=rules,
    answer=("shade",),
    holes=False,
    example=lambda: sketch(
        """
            . . . .
            . . . .
            . . . .
            . . . .
        """,
        top="1 '*',2 . 3,'*'",
        left="?,1 4 . .",
    ),
)
