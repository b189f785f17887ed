from collections import defaultdict

from ingest.genres._genre import Genre
from ingest.geometry import Cell
from ingest.model.errors import Invalid
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Shades
from ingest.notation.sketch import sketch
from ingest.rules.arrows import ARROWS, Arrows
from ingest.solver.clues import Clues
from ingest.solver.program import Lit, Program
from ingest.solver.unknown import Unknowns


def rules(p: Program, clues: Clues) -> Unknowns:
    if buried := clues.cell_symbols.keys() & clues.shades.keys():
        raise Invalid(f"The arrow at {list(min(buried))} is on a black cell.")
    white = clues.squares.without(clues.shades)
    arrows = Arrows(p, clues, blank=True, cells=white.cells)

    # Arrows face each other over a gap, and the pairs span every white cell.
    spanning: dict[Cell, list[Lit]] = defaultdict(list)
    for span, paired in arrows.pair_off(white).items():
        if len(span) == 2:
            p.forbid(paired)
        for cell in span:
            spanning[cell].append(paired)
    for cell in white.cells:
        p.require(*spanning[cell])

    arrows.show()
    return ()


GENRE = Genre(
    id="yajirushi",
    names=("Yajirushi", "見つめあう矢印"),
    summary="Place arrows in pairs that face each other over one or more cells, with no arrow between. "
    "Every empty white cell lies between some pair.",
    statements=(
        "Place arrows in some white cells so that each arrow is paired with another, and the two point at "
        "each other.",
        "Paired arrows may not be adjacent, and have no arrow between them.",
        "Every empty cell lies between at least one pair of arrows.",
        "Some arrows are given.",
    ),
    form=Form(ARROWS, Shades()),
    link=pz.Layout("yajirushi", pz.Coded(pz.SMALL, pz.pointing(":arrow") | {pz.UNKNOWN: "#"})),
    rules=rules,
    answer=("arrow",),
    example=lambda: sketch("""
        . . # .
        . . . .
        . . . .
        # . . .
    """),
)
