import json
import random
from collections import Counter
from itertools import pairwise
from math import dist

import pytest

from ingest.links.penpa import decode_penpa
from ingest.model.errors import InputError
from ingest.model.limits import MAX_INFLATED_BYTES
from tests.links.penpa_sheets import ADDRESS, Sheet, brief, pack


def marks(url):
    return brief(decode_penpa(url).drawing.board.marks)


def code(url):
    with pytest.raises(InputError) as refusal:
        decode_penpa(url)
    return refusal.value.code


def test_margins_and_removed_cells_leave_the_playing_area():
    s = Sheet(4, 5, margins=(1, 0, 2, 0), holes=[(2, 3)])
    board = decode_penpa(s.link(number=s.numbers({(0, 2): "7", (1, 0): 3, (3, 4): " 5 "}))).drawing.board
    assert (board.rows, board.cols, board.holes) == (3, 3, ((1, 1),))
    assert brief(board.marks) == [("text", (-1, 0), "7"), ("text", (0, -2), "3"), ("text", (2, 2), "5")]


@pytest.mark.parametrize("start", [f"{ADDRESS}?m=edit&", "https://example.org/pedit/#m=solve&", "m=edit&"])
def test_the_host_means_nothing(start):
    s = Sheet(1, 2)
    assert marks(f"{start}p={pack(s.text(surface={s.cell(0, 1): 4}))}") == [("shade", (0, 1), "black")]


@pytest.mark.parametrize(
    ("turn", "mirror", "at", "direction"),
    [(0, (1, 1), (0, 0), "right"), (90, (1, 1), (0, 1), "down"), (0, (-1, 1), (0, 2), "left"),
     (180, (1, 1), (1, 2), "left"), (90, (1, -1), (2, 1), "up")],
)  # fmt: skip
def test_places_and_arrows_turn_and_mirror(turn, mirror, at, direction):
    s = Sheet(2, 3)
    url = s.link(turn=turn, mirror=mirror, number=s.numbers({(0, 0): "4_2"}, mode="2"))
    assert marks(url) == [("text", at, "4", direction)]


def test_an_entry_off_the_canvas_is_not_part_of_the_puzzle():
    s = Sheet(2, 2)
    assert marks(s.link(number=s.numbers({(0, 0): "1", (0, 3): "2"}))) == [("text", (0, 0), "1")]


def test_abbreviations_are_expanded_once():
    s = Sheet(1, 1)
    text = s.text(number=s.numbers({(0, 0): "zZN"})).replace('"number"', "zN")
    assert marks(f"p={pack(text)}") == [("text", (0, 0), "zN")]


def test_number_styles_and_modes():
    s = Sheet(1, 6)
    entries = [["3", 6, "1"], ["2", 7, "1"], ["2", 7, "1"], ["11", 1, "4"], [[0, 0, 1] + [0] * 6, 1, "7"]]
    number = {s.cell(0, c): entry for c, entry in enumerate([*entries, ["A", 4, "1"]])}
    assert marks(s.link(number=number, surface={s.cell(0, 2): 4})) == [
        ("shade", (0, 2), "black"),
        ("symbol", (0, 0), "circle", "white"),
        ("symbol", (0, 1), "circle", "black"),
        *[("text", (0, c), text) for c, text in ((0, "3"), (1, "2"), (2, "2"), (3, "1"), (3, "1"), (4, "3"))],
        ("text", (0, 5), "A", "white"),
    ]


def test_symbols_take_the_contracts_names_or_keep_their_own():
    s = Sheet(1, 4)
    entries = [[4, "battleship_B", 2], [2, "sun_moon", 2], [[1, 0, 1, 0], "arrow_cross", 2], [3, "darts", 2]]
    assert marks(s.link(symbol={s.cell(0, c): entry for c, entry in enumerate(entries)})) == [
        ("symbol", (0, 0), "ship-end", "black", "up"),
        ("symbol", (0, 1), "moon"),
        ("symbol", (0, 2), "arrow", "black", "left"),
        ("symbol", (0, 2), "arrow", "black", "right"),
        ("symbol", (0, 3), "darts", "3"),
    ]


def test_long_strokes_are_cut_and_the_outline_is_not_listed():
    s = Sheet(2, 2)
    url = s.link(
        freelineE={f"{s.vertex(-1, 0)},{s.vertex(1, 0)}": 2},
        lineE={s.below(1, 0): 2},
        line={f"{s.cell(0, 0)},{s.cell(1, 0)}": 2},
        thermo=[[s.cell(1, 1), s.cell(0, 0)]],
    )
    assert marks(url) == [
        ("border", (0, 0.5)),
        ("border", (1, 0.5)),
        ("line", (0.5, 0)),
        ("path", ((1, 1), (0, 0)), "thermometer"),
    ]


@pytest.mark.parametrize("lines", [{2: '["3","1","2"]~"surface"'}, {2: "{}", 11: '{zG:["3","1","2"]}'}])
def test_part_of_an_outline_that_is_switched_off_is_kept(lines):
    s = Sheet(1, 1)
    assert marks(s.link(lineE={s.below(0, 0): 2}, lines=lines)) == [("path", ((0.5, -0.5), (0.5, 0.5)))]


def test_a_cage_comes_from_its_strokes_and_not_from_the_stale_list():
    s = Sheet(2, 2)
    ring = [
        s.quarter(0, *q) for q in ((0, 0), (0, 1), (1, 0), (1, 1), (1, 3), (1, 2), (0, 3), (0, 2), (0, 0))
    ]
    strokes = {f"{a},{b}": 10 for a, b in pairwise(ring)}
    url = s.link(cage=strokes, killercages=[[s.cell(1, 1)]], numberS={s.quarter(0, 0, 0): ["9", 1]})
    assert marks(url) == [("cage", ((0, 0), (0, 1))), ("text", (0, 0), "9", "top-left")]
    strokes.popitem()
    assert {mark[0] for mark in marks(s.link(cage=strokes))} == {"path"}


def test_a_custom_colour_replaces_the_numbered_one():
    s = Sheet(1, 1)
    colors = {"surface": {s.cell(0, 0): "rgba(255,0,0,1)"}}
    assert marks(s.link(surface={s.cell(0, 0): 4}, lines={13: "1", 14: colors})) == [("shade", (0, 0), "red")]


def test_title_author_rules_and_tags():
    words = [
        "Title: One%2C two",
        "Author: Setter A",
        "https://example.org/z2",
        "<b>A</b>%2Famp%2DB %2Eamp; C",
    ]
    decoded = decode_penpa(Sheet(1, 1).link(words=words, lines={17: ["akari"]}))
    assert (decoded.title, decoded.author, decoded.tags) == ("One, two", "Setter A", ("akari",))
    assert (decoded.rules, decoded.source_url) == ("A=amp\nB & C", "https://example.org/z2")
    assert decoded.genre is None


def test_the_checked_answer_beats_the_answer_layer_and_neither_is_a_clue():
    s = Sheet(1, 2)
    lines = {4: {"surface": {s.cell(0, 0): 1}}}
    assert brief(decode_penpa(s.link(lines=lines)).solution) == [("shade", (0, 0), "black")]
    answer = [[], [f"{s.cell(0, 0)},{s.cell(0, 1)},2"], [], [], [], [f"{s.cell(0, 1)},3H"]]
    decoded = decode_penpa(s.link(answer, lines=lines))
    assert Counter(mark.shape or mark.kind for mark in decoded.solution) == {"line": 2, "bulb": 1}
    assert decoded.drawing.board.marks == ()


@pytest.mark.parametrize(("style", "lines"), [(2, 1), (3, 1), (30, 2)])
def test_an_exact_check_gives_a_lines_style_and_not_its_count(style, lines):
    s = Sheet(1, 2)
    answer = [[], [f"{s.cell(0, 0)},{s.cell(0, 1)},{style}"], [], [], [], []]
    decoded = decode_penpa(s.link(answer, lines={7: {"sol_loopline": True, "sol_loopline_exact": True}}))
    assert [mark.kind for mark in decoded.solution] == ["line"] * lines


def test_several_answers_follow_the_order_of_their_checks():
    s = Sheet(1, 2)
    checks = {"sol_or_surface": False, "sol_or_number": True, "sol_or_star": True}
    url = s.link([[f"{s.cell(0, 0)},7"], [str(s.cell(0, 1))]], words=[""] * 5 + ["true"], lines={16: checks})
    assert set(brief(decode_penpa(url).solution)) == {
        ("text", (0, 0), "7"),
        ("symbol", (0, 1), "star", "black"),
    }


def test_a_solvers_saved_attempt_is_no_solution():
    s = Sheet(1, 2)
    assert decode_penpa(s.link(lines={4: {"surface": {s.cell(0, 0): 1}}}) + "&l=solvedup").solution is None


def test_the_first_format():
    items = [{}] * 26
    items[0], items[6], items[11] = {"3": 4}, {"5": 2}, {"1": ["2_D", 1, "2"]}
    items[17] = {"25": [2, "circle_S", 2]}
    text = f"3,3,36,1,0,0,0,nb_grid1,nb_lat2,nb_out1\n{json.dumps(items)}\n[]"
    assert marks(f"{ADDRESS}?p={pack(text)}") == [
        ("border", (0, 0.5)),
        ("shade", (0, 0), "black"),
        ("symbol", (0, 1.5), "circle", "black"),
        ("text", (-1, 1), "2", "down"),
    ]


@pytest.mark.parametrize(
    ("grid", "cells", "corners"),
    [("hex", [11, 12], [6, 6]), ("tri", [64 + 9, 128 + 9], [3, 3]), ("pyramid", [16, 17], [4, 4]),
     ("truncated_square", [0, 1], [4, 8]), ("tetrakis_square", [2, 3], [3, 3]),
     ("snub_square", [0, 1], [3, 4]),
     ("cairo_pentagonal", [6, 7], [5, 5]), ("rhombitrihexagonal", [0, 1], [4, 6]),
     ("deltoidal_trihexagonal", [6, 7], [4, 4]), ("iso", [0, 1], [4, 4])],
)  # fmt: skip
def test_neighbours_on_other_tilings_share_an_edge(grid, cells, corners):
    s = Sheet(3, 3)
    s.cells = cells
    board = decode_penpa(s.link(grid=grid, turn=30, number={cells[0]: ["1", 1, "1"]})).drawing.board
    one, other = board.cells
    assert sorted(len(cell.corners) for cell in board.cells) == corners
    assert sum(dist(a, b) < 0.01 for a in one.corners for b in other.corners) == 2
    assert board.marks[0].at in (one.at, other.at)


@pytest.mark.parametrize(
    ("url", "what"),
    [
        (Sheet(1, 1).link(words=[""] * 6 + [pack('{"url":"https://example.org/a.png"}')]), "picture"),
        (Sheet(1, 1).link(sparkles={"12": 1}), "sparkles"),
        (Sheet(1, 1).link(grid="penrose_P3"), "tiling"),
        (Sheet(1, 1).link(number={99999: ["1", 1, "1"]}), "located"),
        (Sheet(1, 1).link([["12", "13", "14"]])[:-6], "answer"),
    ],
    ids=lambda value: value[:8],
)
def test_what_is_not_read_is_a_doubt(url, what):
    (doubt,) = decode_penpa(url).drawing.doubts
    assert doubt.code == "not-represented"
    assert what in doubt.message


def test_refusals_have_stable_codes():
    url = Sheet(3, 3).link()
    assert code(ADDRESS) == "empty-link"
    assert {code(url[:-cut]) for cut in range(4, 40)} == {"truncated-link"}
    assert code(url[:-9] + "*" + url[-8:]) == "damaged-link"
    assert code(f"p={pack('hello')}") == "damaged-link"
    assert code(Sheet(2, 2).link(number={"14": 7})) == "damaged-link"
    assert code(Sheet(1, 201).link()) == "too-large"
    assert code(f"p={pack(' ' * (MAX_INFLATED_BYTES + 1))}") == "too-large"


JUNK = ["", "-1", "0", "null", "[]", "{}", '"x"', "1e999", "NaN", "9" * 30, "[[", ",", "\n", "z", '"\\ud83d"']


def mutated(text, rng):
    for _ in range(rng.randint(1, 3)):
        start = rng.randrange(len(text) + 1)
        patch = rng.choice([rng.choice(JUNK), str(rng.randrange(10)), text[start : start + 9] * 2])
        text = text[:start] + patch + text[start + rng.choice((0, 1, 1, 2, 5)) :]
    return text


def test_any_damage_gives_a_board_or_a_coded_problem():
    s = Sheet(3, 3, margins=(1, 0, 0, 0))
    text = s.text(
        number=s.numbers({(0, 0): "1_2", (1, 1): "12"}, mode="2"),
        symbol={s.cell(2, 2): [[1, 0, 1, 0], "cross", 2], s.cell(2, 1): [1, "kakuro", 1]},
        freelineE={s.right_of(1, 1): 2},
        cage={f"{s.quarter(1, 1, 0)},{s.quarter(1, 1, 1)}": 10},
        arrows=[[s.cell(1, 0), s.cell(2, 0)]],
    )
    rng, outcomes = random.Random(4), Counter()
    for _ in range(1500):
        grid = rng.choice(["square", "square", "hex", "iso"])
        try:
            board = decode_penpa(f"p={pack(mutated(text.replace('square', grid), rng))}").drawing.board
            outcomes[bool(board.model_dump_json())] += 1
        except InputError as error:
            outcomes[error.code] += 1
    assert outcomes[True] > 100
    assert outcomes["damaged-link"] > 100


@pytest.mark.parametrize(
    ("turn", "directions"), [(0, ["up-left", "right", "down-left"]), (30, ["up", "down-right", "down-left"])]
)
def test_an_arrow_on_hexagons_points_at_a_neighbour(turn, directions):
    s = Sheet(3, 3)
    s.cells = [11, 12, 13]
    numbers = {cell: [f"{cell}_{digit}", 1, "2"] for cell, digit in zip(s.cells, "034", strict=True)}
    drawing = decode_penpa(s.link(grid="hex", turn=turn, number=numbers)).drawing
    assert [mark.direction for mark in sorted(drawing.board.marks, key=lambda mark: mark.text)] == directions
    assert set(directions) <= set(drawing.board.topology().directions)
    assert not drawing.doubts
