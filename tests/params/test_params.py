"""What every param's file must declare consistently, and the wordings that each one knows."""

import random

import pytest

from ingest.model.board import Board
from ingest.model.errors import InputError, Invalid
from ingest.model.legend import LegendText
from ingest.model.pieces import PENTOMINOES, TETROMINOES
from ingest.notation.puzzlink import Beside
from ingest.notation.puzzlink.body import Body, InkedBoard
from ingest.params import all_params, canonical_params, legend_of, read_legend, stated_params
from ingest.pipeline.identity import fingerprint
from ingest.review.spelling import read_param, spell_param

PARAMS = all_params()
EVERY = pytest.mark.parametrize("param", PARAMS.values(), ids=PARAMS)
JUNK = [None, True, -1, 1.5, 10**9, "", [], [[]], [None], [True], [-1], {}, {"nodes": 1}, [{"nodes": []}]]


def through_link(param, value):
    text = Beside(param).write(InkedBoard(4, 4, params={param.name: value}))
    return text, from_link(param, text)


def from_link(param, text):
    inked = InkedBoard(4, 4)
    Beside(param).read(Body(text), inked)
    return inked.params[param.name]


@EVERY
def test_a_param_reads_back_as_drawn_and_typed(param):
    assert param.check(param.example) == param.example
    [(name, finding)] = read_legend(legend_of(param.name, param.example), [param.name])
    assert (name, finding.value) == (param.name, param.example)
    assert read_param(name, spell_param(name, param.example)) == param.example


@pytest.mark.parametrize("name", [name for name, param in PARAMS.items() if param.link])
def test_a_param_reads_back_from_a_link(name):
    assert through_link(PARAMS[name], PARAMS[name].example)[1] == PARAMS[name].example


@EVERY
def test_a_malformed_value_is_refused_by_name_and_still_shown(param):
    for junk in JUNK:
        with pytest.raises(Invalid, match=f"params.{param.name}"):
            param.check(junk)
        assert legend_of(param.name, junk)[0].text.startswith(f"{param.name}: ")
        assert fingerprint(None, (), Board(rows=2, cols=2, params={param.name: junk})).startswith("v1:")


def test_random_lists_survive_typing_and_links():
    chance = random.Random(1)
    for _ in range(200):
        count = chance.randint(1, 9)
        values = {
            "fleet": sorted(chance.choices(range(1, 7), k=count), reverse=True),
            "sizes": sorted(chance.choices(range(1, 5), k=count)),
            "shapes": chance.choices([*TETROMINOES.values(), *PENTOMINOES.values()], k=count),
            "words": ["".join(chance.choices("ABCXYZ", k=chance.randint(2, 6))) for _ in range(count)],
        }
        for name, value in values.items():
            assert read_param(name, spell_param(name, value)) == value
            assert through_link(PARAMS[name], value)[1] == value


def test_a_link_names_a_range_of_sizes():
    sizes = PARAMS["sizes"]
    assert through_link(sizes, [1, 2, 3, 4])[0] == "//4"
    assert from_link(sizes, "//3=") == [1, 2, 3]
    assert from_link(sizes, "//i") == list(range(1, 10))


@pytest.mark.parametrize(
    ("name", "text"), [("sizes", "/2/3"), ("sizes", "/1/x"), ("words", "/1/C4T"), ("letters", "27/")]
)
def test_a_damaged_list_in_a_link_is_refused(name, text):
    with pytest.raises(InputError, match="Copy it again"):
        from_link(PARAMS[name], text)


def test_a_bank_is_the_same_in_any_order_and_orientation():
    one, other = [["##", "#."], ["###"]], [["#", "#", "#"], [".#", "##"]]
    assert canonical_params({"shapes": one}) == canonical_params({"shapes": other})
    assert canonical_params({"shapes": one}) != canonical_params({"shapes": one[:1]})


def test_the_fingerprint_of_a_bank_is_the_released_one():
    board = Board(rows=4, cols=4, params={"shapes": [["##", "#."], ["#", "#", "#"], [".##", "##."]]})
    assert fingerprint("statue-park", (), board) == "v1:c53e0ed2534ffbee6aed5728e24f228f"


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("Place the standard pentomino set.", "shapes", list(PENTOMINOES.values())),
        ("Place all twelve pentominoes.", "shapes", list(PENTOMINOES.values())),
        ("Statue Park (Tetrominoes)", "shapes", list(TETROMINOES.values())),
        ("Use two sets of tetrominoes.", "shapes", list(TETROMINOES.values()) * 2),
        ("Place the pentominoes shown.", "shapes", None),
        ("Place three of the twelve pentominoes.", "shapes", None),
        ("One area of each size from 1 to 5.", "sizes", [1, 2, 3, 4, 5]),
        ("Join neighbours by exactly two stitches.", "stitches", 2),
        ("Every group has N cells. Here N = 4.", "size", 4),
        ("Each row has three circles.", "count", 3),
    ],
)
def test_words_state_a_param(text, name, value):
    assert stated_params(text, [name]).get(name) == value


def test_a_row_of_stars_is_a_count_only_where_the_genre_has_one():
    rating = [LegendText("★★★")]
    assert read_legend(rating, None) == []
    assert read_legend(rating, ["stars"])[0][1].value == 3


def test_a_grids_own_note_comes_before_its_neighbours():
    legend = [LegendText("1★", is_shared=True), LegendText("2★")]
    assert [finding.value for _, finding in read_legend(legend, ["stars"])] == [2]
    assert [finding.value for _, finding in read_legend(legend[:1], ["stars"])] == [1]
    assert read_legend(legend[:1], None) == []
