from ingest.genres._genre import Genre
from ingest.geometry.shapes import canonical, is_rectangle
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form
from ingest.notation.sketch import sketch
from ingest.rules.tiles import unlike_neighbours
from ingest.solver.clues import Clues
from ingest.solver.division import Division, ExactCover
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Division:
    grid, region_of = clues.squares, clues.region_of
    adjoining = {
        (min(ends), max(ends)) for a, b in grid.pairs if len(ends := {region_of[a], region_of[b]}) == 2
    }
    blocks = (clues.regions[one] + clues.regions[other] for one, other in sorted(adjoining))
    cover = ExactCover(p, grid, (block for block in blocks if not is_rectangle(block)))
    unlike_neighbours(p, cover, canonical)

    cover.show()
    return cover


GENRE = Genre(
    id="combi-block",
    names=("Combi Block", "コンビブロック"),
    summary="Join the printed pieces in pairs. No pair makes a rectangle, and pairs that share an edge "
    "are not congruent.",
    statements=(
        "Combine the dotted regions into blocks, each of exactly two regions.",
        "A block may not be a rectangle.",
        "Two blocks of the same shape may not share an edge, counting rotations and reflections as the same.",
    ),
    form=Form(Borders(faint=True), black_holes=True),
    link=pz.Layout("cbblock", pz.Coded(pz.UNSET_BITS, "|", pz.inner_edges)),
    rules=rules,
    answer=("border",),
    example=lambda: sketch(
        regions="""
            a b b c
            a d b e
            f d d e
            g g h e
        """,
    ),
)
