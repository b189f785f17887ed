from ingest.geometry import Cell
from ingest.geometry.shapes import extent
from ingest.rules.rectangles import numbered_rectangles, rectangles_of_their_area
from ingest.solver.clues import Clues
from ingest.solver.division import ExactCover, Piece
from ingest.solver.program import Program
from ingest.variants._variant import Variant, instead_of


def _has_ratio(_: Cell, block: Piece, ratio: int) -> bool:
    return max(extent(block)) == ratio * min(extent(block))


def rectangles_of_their_ratio(p: Program, clues: Clues) -> ExactCover:
    return numbered_rectangles(p, clues, _has_ratio)


VARIANT = Variant(
    id="side-ratio",
    names=("Ratio", "Side Ratio"),
    summary="A number is how many times as long as its shorter side the longer side of its rectangle is.",
    statements=(
        "A number gives the ratio between the side lengths of its rectangle.",
        "A number in a circle is the ratio of the longer side of its rectangle to the shorter one.",
    ),
    changes=(instead_of(rectangles_of_their_area, rectangles_of_their_ratio),),
)
