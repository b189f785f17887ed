"""Numberlink searches among taut paths only, so its verdicts are compared with a search among all."""

from collections import Counter
from itertools import pairwise, product
from random import Random

import pytest

from ingest.genres import find_genre
from ingest.model.board import Board, Mark
from tests.genres.attempts import beside
from tests.genres.trials import Page, draw, middle, solver_answers


def walks(path, goal, free):
    if goal in beside(path[-1]):
        yield [*path, goal]
    for cell in beside(path[-1]) & free:
        yield from walks([*path, cell], goal, free - {cell})


def linkings(pairs, free):
    """Each way to join the pairs, and the cells that it leaves empty."""
    if not pairs:
        yield [], free
        return
    for path in walks([pairs[0][0]], pairs[0][1], free):
        for edges, empty in linkings(pairs[1:], free - set(path)):
            yield [*edges, *((middle(a, b), "") for a, b in pairwise(path))], empty


def random_board(random):
    rows, cols = random.choice([(3, 3), (3, 4), (4, 4), (4, 4), (4, 5)])
    cells = random.sample(list(product(range(rows), range(cols))), 8)
    ends = random.choice([4, 6])
    marks = [Mark(kind="text", at=cell, text="ABC"[i // 2]) for i, cell in enumerate(cells[:ends])]
    return Board(rows=rows, cols=cols, holes=cells[ends : ends + random.randrange(3)], marks=marks)


def test_verdicts_match_a_search_of_all_paths():
    random, seen = Random(1), Counter()
    for _ in range(120):
        page = Page(board := random_board(random))
        pairs = [[at for at in page.texts if page.texts[at] == text] for text in set(page.texts.values())]
        found = list(linkings(pairs, page.cells - page.texts.keys()))
        everything = Counter(tuple(sorted(edges)) for edges, _ in found)
        full = Counter(tuple(sorted(edges)) for edges, empty in found if not empty)

        plain = solver_answers("numberlink", board)
        assert plain <= everything
        assert min(len(plain), 2) == min(len(everything), 2), board
        assert solver_answers("numberlink", board, ["fill-grid"]) == full, board
        seen.update([("plain", min(len(everything), 2)), ("full", min(len(full), 2))])
    assert len(seen) == 6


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
