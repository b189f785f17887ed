from collections.abc import Sequence
from itertools import groupby

from ingest.geometry import Cell
from ingest.model.errors import Unsupported
from ingest.notation.forms import GivenPaths
from ingest.rules.houses import full_regions, house_regions
from ingest.rules.sums import combinations_of, one_combination, sums_match
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare, one_to
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint
from ingest.variants.sudoku._marks import each_line

LINE = GivenPaths(meaning="regionsumline")


def rule(p: Program, clues: Clues, digits: LatinSquare, line: GivenPaths = LINE) -> None:
    if full_regions not in p.stated:
        raise Unsupported("A region sum line needs a Sudoku's regions.")
    for cells in each_line(p, clues, line):
        pieces = _pieces(clues, cells)
        shortest = min(pieces, key=len)
        for piece in pieces:
            sums_match(p, digits, piece, shortest)
        if (
            house_regions(p, clues)
            and len(pieces) > 1
            and all(len(set(piece)) == len(piece) for piece in pieces)
        ):
            _same_combination_sum(p, digits, pieces)


def _pieces(clues: Clues, cells: Sequence[Cell]) -> list[list[Cell]]:
    pieces = [list(piece) for _, piece in groupby(cells, clues.region_of.__getitem__)]
    if any(a == b for a, b in zip(cells, cells[2:], strict=False)):  # it forks, and so goes there and back
        whole: list[set[Cell]] = []
        for piece in map(set, pieces):
            whole = [*(w for w in whole if not w & piece), piece.union(*(w for w in whole if w & piece))]
        return list(map(sorted, whole))
    if cells[0] == cells[-1] and len(pieces) > 1:
        pieces[0] += pieces.pop()[:-1]
    return pieces


def _same_combination_sum(p: Program, digits: LatinSquare, pieces: Sequence[Sequence[Cell]]) -> None:
    """Implied, since the digits of a piece differ: it lets the search reason about the sum itself."""
    numbers, lengths = one_to(digits.size), sorted(map(len, pieces))
    totals = p.choices(range(sum(numbers[: lengths[-1]]), sum(numbers[-lengths[0] :]) + 1))
    p.count(totals.values(), 1)
    for piece in pieces:
        options = [option for total in totals for option in combinations_of(numbers, [len(piece)], total)]
        picks = one_combination(p, digits.places(piece), options)
        for total, lit in totals.items():
            p.same(lit, p.any_of(pick for option, pick in picks.items() if sum(option) == total))


VARIANT = Constraint(
    id="region-sum-line",
    names=("Region Sum Lines", "Region Sum", "Equal Sum Lines", "Box Sum Lines"),
    summary="Box borders divide a region sum line into segments that all have the same sum.",
    statements=("Box borders divide a region sum line into segments that all have the same sum.",),
    cues=(
        r"(?:region|box|equal).?sum(?:s?.?line|s?:|dex)|region.?sum",
        r"line|segment & box|region & (?:same|equal) (?:\w+ )?(?:sum|total)|(?:sum|total"
        r"|add).*(?:same|equal\b) & !zipper|equidistant|equal distance|10\b",
        r"segments? & line & (?:same|equal) sum & !10\b|zipper|all lines",
    ),
    remarks=(
        r"more than once|re-?enter|multiple times|again|different segments & separate|individual|own"
        r"|new segment",
        r"lines? & pass\w* through (?:multiple|several|more)",
        r"(?:box|region) borders & segments|sections & !sum",
        r"(?:box|region)\w* (?:borders|boundaries) & divide|split|cut|break",
    ),
    words="passes separate multiple through each small thick 3x3 2x2 2x3 n split value enter re-enter"
    " reenter more than once times again visit individually separately new section different own",
    marks=(LINE,),
    changes=(on(LatinSquare, rule),),
)
