"""What a variant Sudoku draws too finely, or too broadly, for the second reader."""

from ingest.geometry import Point
from ingest.model.board import Board
from ingest.vision.audit.aspects import cage_edges, crossed_places


def is_beyond_it(board: Board, at: Point, aspect: str, seen: str) -> bool:
    """Whether its objection to the board's `aspect` says nothing. It still tells of a lost clue."""
    return any(
        test(board, at, aspect, seen) for test in (_of_a_cage, _of_a_band, _of_a_pill, _of_tiny_digits)
    )


def _of_a_cage(board: Board, at: Point, aspect: str, seen: str) -> bool:
    """It misses the hairline of one that has its sum, and a tint or a border among the dashes."""
    cages = board.of_kind("cage")
    if seen != "none" or not cages:
        return False
    if aspect == "border":
        regions = board.geometry().regions({mark.spot for mark in board.of_kind("border")})
        return {len(region) for region in regions} == {len(regions)}
    if aspect == "shade":
        return any(at in (cage.cells or ()) for cage in cages)
    sums = {mark.at for mark in board.of_kind("text") if mark.slot}
    return aspect == "cage" and any(cage.spot in sums and at in cage_edges(cage) for cage in cages)


def _of_a_band(board: Board, at: Point, aspect: str, seen: str) -> bool:
    """It takes one for shading or for discs. A dot on an edge there is still missed."""
    is_mistaken = (aspect, seen) == ("stroke", "none") or (
        aspect in ("shape", "shade") and at in board.geometry()
    )
    return is_mistaken and any(at in crossed_places(mark) for mark in board.marks if mark.style == "band")


def _of_a_pill(board: Board, at: Point, aspect: str, seen: str) -> bool:
    pills = (mark for mark in board.of_kind("symbol") if mark.shape == "pill")
    is_mistaken = aspect in ("shape", "fill") or (seen == "none" and not _written(board, at))
    return is_mistaken and any(at in (*(pill.cells or ()), pill.at) for pill in pills)


def _of_tiny_digits(board: Board, at: Point, aspect: str, seen: str) -> bool:
    """They are four pixels tall to it. It sees that a cage has a sum, and whether that is longer."""
    written = _written(board, at)
    if not written.isdecimal():
        return False
    if at[0] % 1 != at[1] % 1:  # in a dot
        is_ringed = any(mark.at == at for mark in board.of_kind("symbol"))
        return is_ringed and aspect in ("count", "text") and seen == "none"
    if at[0] % 1:  # in a quadruple
        vertices = {mark.spot for mark in board.of_kind("text") if mark.spot[0] % 1 and mark.spot[1] % 1}
        are_crowded = sum(len(_written(board, vertex)) for vertex in vertices) > 1.5 * len(vertices)
        is_count = aspect == "tens" or (aspect == "count" and seen != "none")
        return are_crowded if aspect == "text" else is_count and len(written) > 1
    is_sum = all(mark.slot for mark in board.of_kind("text") if mark.at == at)
    is_sum &= any(cage.spot == at for cage in board.of_kind("cage"))
    return is_sum and (aspect == "text" or (aspect == "tens" and len(written) == 2))


def _written(board: Board, at: Point) -> str:
    return "".join(mark.text or "" for mark in board.of_kind("text") if mark.at == at)
