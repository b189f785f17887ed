from itertools import chain

from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.arrows import ARROWS, Arrows
from ingest.rules.landmarks import region_pairs
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.unknown import Unknowns


def rules(p: Program, clues: Clues) -> Unknowns:
    arrows = Arrows(p, clues, blank=True)

    # Each region has one arrow, and a `?` is an arrow.
    for region in clues.regions:
        p.count(chain(*arrows.places(region).values()), 1)
    for cell, _ in p.each(clues.texts):
        p.require(*arrows[cell].values())

    # They face each other in pairs, from regions that share no edge.
    adjoin = set(region_pairs(clues))
    for (first, *_, last), paired in arrows.pair_off(clues.squares).items():
        if tuple(sorted((clues.region_of[first], clues.region_of[last]))) in adjoin:
            p.forbid(paired)

    arrows.show()
    return ()


GENRE = Genre(
    id="toichika",
    names=("Toichika", "遠い誓い"),
    summary="Put one arrow in each region. The arrows come in pairs that face each other with no arrow "
    "between, and the regions of a pair share no edge.",
    statements=(
        "Place exactly one arrow in each region.",
        "Each arrow is paired with another, and the two point at each other with no arrow between them.",
        "The regions of two paired arrows may not share an edge.",
        "Some arrows are given.",
        "The regions of a pair of arrows may not touch.",
    ),
    form=Form(Borders(), ARROWS, Text(r"\?"), decoration=Decoration.FINISHED_REGIONS),
    link=pz.Layout("toichika", pz.BORDERS, pz.Coded(pz.SIGNS, pz.pointing(":arrow") | {pz.UNKNOWN: "?"})),
    rules=rules,
    answer=("arrow",),
    example=lambda: sketch(
        """
            :arrow> .       .       :arrow<
            .       .       .       .
            .       .       .       .
            .       .       .       .
        """,
        regions="""
            a b c c
            a b d c
            e b d c
            e b d f
        """,
    ),
)
