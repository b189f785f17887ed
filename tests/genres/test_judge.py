"""Boards that a genre must not call solved."""

from dataclasses import replace

import pytest

from ingest.genres import find_genre
from ingest.model.board import Board, Mark
from tests.harness import draw
from tests.referees.shading.surf import BAR


def plus(puzzle, **mark):
    return puzzle.but(marks=(*puzzle.marks, Mark(**mark)))


def graph(nodes, edges):
    return draw("1 .", graphs=[BAR, {"nodes": nodes, "edges": edges}])


INVALID = [
    ("akari", Board(), "no size"),
    ("akari", Board(rows=2, cols=2, holes=[(2, 0)]), "hole at [2, 0] is off the grid"),
    ("akari", draw("_ _"), "no cells"),
    ("akari", draw("1 ."), "text '1' at [0, 0] is not on a shaded cell"),
    ("akari", plus(draw(". ."), kind="shade", color="black"), "has no place"),
    ("nurikabe", draw("1,2 ."), "Too many clues"),
    ("tapa", draw(". 1,1,1,1,1 ."), "Too many clues"),
    (
        "yin-yang",
        plus(draw("o ."), kind="symbol", at=(0, 0), shape="circle", color="black"),
        "Too many clues",
    ),
    ("heyawake", draw("1 0 .", regions="a a b"), "text '0' at [0, 1] is the second in its region"),
    ("norinori", plus(draw(". .;. ."), kind="border", at=(0, 0.5)), "[0, 0.5] has one region on both sides"),
    ("aquarium", plus(draw(". .;. ."), kind="border", at=(0, 0.5)), "one region on both sides"),
    ("tents", draw(":tree .", left="1,1"), "stacks no clues"),
    ("nonogram", draw(". .", left="1,."), "gap between the text '1' at [0, -2]"),
    ("nonogram", draw(". . .", left="0,1"), "0 among other numbers"),
    ("nonogram", draw(". .;. ."), "blank"),
    ("star-battle", draw(regions="a b;a b"), "no params.stars"),
    ("star-battle", draw(regions="a a;a a", stars=1), "2 rows, 2 columns and 1 regions"),
    ("battleships", draw(". .", fleet=[3]), "longer than the grid"),
    ("statue-park", draw(". .", shapes=[["#"], ["#.#"]]), "Shape 2 of params.shapes is not in one piece"),
    ("statue-park", draw(". .", shapes=[["#x"]]), "must be rows of # and ."),
    ("statue-park", draw(". .", shapes=[["#" * 999]]), "larger than any board"),
    ("surf", graph([[0, 0]], [[0, 1]]), "Graph 2 of params.graphs has an edge to a node"),
    ("surf", graph([[0, 0], [1, 1]], [[0, 1]]), "neither upright nor flat"),
    ("surf", graph([[0, 0], [0, 1]], []), "not in one piece"),
    ("surf", graph([[0, 0], [0, 1], [0, 2]], [[0, 1], [1, 2]]), "no end, turn or branch"),
    ("surf", graph([[0, 0], [0, 1], [0, 2]], [[0, 1], [0, 2]]), "leave a node the same way"),
]
UNSUPPORTED = [
    ("akari", Board(grid="hex"), "hex grid"),
    ("akari", draw("#1 o"), "no use for the circle at [0, 1]"),
    ("akari", plus(draw("#1 ."), kind="unknown", at=(0, 1)), "no use for the unknown"),
    ("akari", draw("#1 .", stars=2), "no use for params.stars"),
    ("nurikabe", draw("A ."), "no use for the text 'A'"),
    ("nurikabe", draw("1> ."), "no use for the text '1'"),
    ("nurikabe", draw("1 .", top="1 ."), "at [-1, 0]"),
    ("cave", draw("2 . _"), "holes"),
]


@pytest.mark.parametrize(
    ("status", "genre", "puzzle", "reason"),
    [*(("invalid", *row) for row in INVALID), *(("unsupported", *row) for row in UNSUPPORTED)],
)
def test_a_board_that_does_not_fit_is_refused_with_the_reason(status, genre, puzzle, reason):
    verdict = find_genre(genre).judge(puzzle, (), timeout=60)
    assert (verdict.status, verdict.solution) == (status, None)
    assert reason in verdict.reason


def test_an_unknown_variant_is_not_solved_as_the_plain_genre():
    akari = find_genre("akari")
    verdict = akari.judge(akari.example(), ["unknown"], timeout=60)
    assert (verdict.status, verdict.reason) == ("unsupported", "No rules for the variant unknown.")


def test_a_null_param_is_absent():
    assert find_genre("akari").judge(draw("#1 .", stars=None), (), timeout=60).status == "unique"


def test_with_split_levels_a_border_inside_a_region_holds_water_back():
    tank = plus(draw(". .;. .", top="1 0"), kind="border", at=(1, 0.5))
    verdict = find_genre("aquarium").judge(tank, ["split-levels"], timeout=60)
    assert (verdict.status, [mark.at for mark in verdict.solution]) == ("unique", [(1, 0)])


def test_a_fault_in_the_rules_is_a_verdict():
    broken = replace(find_genre("akari"), rules=lambda p, clues: 1 / 0)
    verdict = broken.judge(draw("#1 ."), (), timeout=60)
    assert verdict.status == "error"
    assert "ZeroDivisionError" in verdict.reason
