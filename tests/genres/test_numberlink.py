"""Numberlink searches among taut paths only, so its verdicts are compared with a search among all."""

from collections import Counter

import pytest

from ingest.genres import find_genre
from tests.harness import draw
from tests.harness.compare import Comparison


def test_verdicts_match_a_search_of_all_paths():
    comparison = Comparison("numberlink")
    counts = Counter(min(comparison.compare(board), 2) for board in comparison.deal("verdicts", 45))
    assert counts.keys() == {0, 1, 2}


@pytest.mark.parametrize(
    ("cells", "plain", "filled"),
    [
        ("1 1;. .", "multiple", "unique"),  # the second solution is a detour round one segment
        ("1 .;. 1", "multiple", "unsolvable"),  # or round a corner
        ("1 . 1;. _ .;. . .", "multiple", "unsolvable"),  # or round a straight cell
        ("1 1 _ . .;_ _ _ . .", "unique", "unsolvable"),  # a ring on its own is no path
        (". 1 .;2 . 2;. 1 .", "unsolvable", "unsolvable"),  # paths do not cross
        ("1 . 2;_ _ _;2 . 1", "unsolvable", "unsolvable"),  # nor join unlike numbers
    ],
)
def test_small_boards(cells, plain, filled):
    judge = find_genre("numberlink").judge
    assert judge(draw(cells), (), timeout=60).status == plain
    assert judge(draw(cells), ["fill-grid"], timeout=60).status == filled
