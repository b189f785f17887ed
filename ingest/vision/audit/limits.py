"""What a variant Sudoku draws too finely, or too broadly, for the second reader."""

from ingest.geometry import Point
from ingest.model.board import Board
from ingest.vision.audit.aspects import cage_edges, crossed_places


def is_beyond_it(board: Board, at: Point, aspect: str, seen: str) -> bool:
    """Whether its objection to the board's `aspect` says nothing. It still tells of a lost clue."""
    texts = [mark for mark in board.of_kind("text") if mark.at == at]
    if any(at in (*(mark.cells or ()), mark.at) for mark in board.of_kind("symbol") if mark.shape == "pill"):
        return aspect in ("shape", "fill") or (seen == "none" and not texts)  # it has never seen one
    if aspect == "cage" and seen == "none":  # the hairline of a cage that has its sum
        sums = {mark.at for mark in board.of_kind("text") if mark.slot}
        return any(cage.spot in sums and at in cage_edges(cage) for cage in board.of_kind("cage"))
    if (
        aspect == "shade"
        and seen == "none"
        and any(at in (cage.cells or ()) for cage in board.of_kind("cage"))
    ):
        return True  # a pale tint among dashes
    if aspect in ("stroke", "shape", "shade") and not (aspect == "stroke" and seen != "none"):
        bands = (mark for mark in board.marks if mark.style == "band")
        is_on_band = any(at in crossed_places(mark) for mark in bands)
        return is_on_band and (aspect == "stroke" or at in board.geometry())  # a dot on it is still missed
    if aspect == "border" and seen == "none" and board.of_kind("cage"):  # between two cages' outlines
        regions = board.geometry().regions({mark.spot for mark in board.of_kind("border")})
        return {len(region) for region in regions} == {len(regions)}
    written = "".join(mark.text or "" for mark in texts)
    if not written.isdecimal():
        return False
    if at[0] % 1 != at[1] % 1:  # a digit in a dot
        return aspect in ("count", "text") and seen == "none" and any(m.at == at for m in board.of_kind("symbol"))
    if at[0] % 1:  # a quadruple's digits
        others = [mark for mark in board.of_kind("text") if mark.spot[0] % 1 and mark.spot[1] % 1]
        are_tiny = len("".join(mark.text or "" for mark in others)) > 1.5 * len({m.spot for m in others})
        is_count = aspect == "tens" or (aspect == "count" and seen != "none")
        return are_tiny if aspect == "text" else is_count and len(written) > 1
    # A cage's sum is four pixels tall to it. It sees that there is one, and whether that has more digits.
    is_sum = len(texts) == 1 and texts[0].slot and any(cage.spot == at for cage in board.of_kind("cage"))
    return bool(is_sum) and (aspect == "text" or (aspect == "tens" and len(written) == 2))
