from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from ingest.genres._genre import Genre
from ingest.geometry import Place
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.shading import coral
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Lit, Program


def runs_in_any_order(p: Program, line: Sequence[Lit], texts: Sequence[str]) -> None:
    padded = [p.false, *line, p.false]
    p.count((p.all_of((-before, lit)) for before, lit in pairwise(padded)), len(texts))
    lengths = [int(text) for text in texts if text != "?"]
    for length, copies in Counter(lengths).items():
        windows = (
            padded[start : start + length + 2] for start in range(len(line) - length + 1 if length else 0)
        )
        p.count((p.all_of((-before, *run, -after)) for before, *run, after in windows), copies, len(texts))
    if "?" not in texts:
        p.count(line, sum(lengths))  # implied, and seen sooner


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.squares
    shaded = Shading(p, grid)

    coral(p, shaded)

    # The clues are a line's runs.
    for _, (cells, texts) in p.each(clues.outside):
        runs_in_any_order(p, [shaded[cell] for cell in cells], [] if texts == ["0"] else texts)

    shaded.show()
    return shaded


GENRE = Genre(
    id="coral",
    names=("Coral", "Coral Finder", "Koralle", "Korál"),
    tags=("coral",),
    summary="Shade one connected coral that fills no 2x2 block and encloses nothing. The clues of a row "
    "or column are its runs of shaded cells, in any order.",
    statements=(
        "All shaded cells are connected.",
        "No 2x2 area is entirely shaded.",
        "All unshaded cells are connected by other unshaded cells to the edge of the grid.",
        "Clues outside the grid give the lengths of the blocks of consecutive shaded cells in their row or "
        "column, not necessarily in order.",
        "The numbers may be in any order.",
        "The coral does not touch itself, not even diagonally.",
    ),
    form=Form(Text(on=Place.OUTSIDE, stacked=True, of_line=True), decoration=Decoration.GUIDE_LINES),
    link=pz.Layout("coral", pz.Coded(pz.NUM, pz.number, pz.stacks)),
    rules=rules,
    answer=("shade",),
    holes=False,
    example=lambda: sketch(
        """
            . . . . .
            . . . . .
            . . . . .
            . . . . .
            . . . . .
        """,
        top="1 4 . 2,1 .",
        left="1 3 1 3 2,1",
    ),
)
