from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.arrows import Arrows
from ingest.rules.connectivity import connected
from ingest.rules.numbering import filled
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.unknown import Unknowns


def rules(p: Program, clues: Clues) -> Unknowns:
    free = clues.squares.without(clues.texts)
    arrows = Arrows(p, clues, blank=True, cells=free.cells)
    placed = filled(p, arrows)

    # Arrows face each other over a gap.
    for span, paired in arrows.pair_off(free).items():
        if len(span) == 2:
            p.forbid(paired)

    # A number counts the arrows beside it.
    for clue, number in p.each(clues.numbers):
        p.count((placed[cell] for cell in free.neighbours(clue)), number)

    # The empty cells are connected.
    connected(p, free, {cell: -lit for cell, lit in placed.items()})

    arrows.show()
    return ()


GENRE = Genre(
    id="yajirushi-2",
    names=("Yajirushi 2", "見つめあう矢印２"),
    summary="Place arrows in pairs that face each other over one or more cells, all of them empty. A "
    "number counts the arrows beside it. The empty cells are connected.",
    statements=(
        "Place arrows in some empty cells so that each arrow is paired with another, and the two point at "
        "each other.",
        "Paired arrows may not be adjacent, and have only empty cells between them.",
        "A number gives the count of arrows orthogonally adjacent to it.",
        "All empty cells form one connected area.",
    ),
    form=Form(Text(r"[0-4?]"), decoration=Decoration.BLOCKS),
    link=pz.Layout("yajirushi2", pz.Coded(pz.SMALL, pz.number)),
    rules=rules,
    answer=("arrow",),
    example=lambda: sketch("""
        . . . . .
        . 1 . . .
        . . 2 . .
        . 1 . . .
        . . 1 . .
    """),
)
