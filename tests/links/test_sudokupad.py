import json
import random

import pytest
from lzstring import LZString

from ingest.links.decode import decode_link
from ingest.links.sudokupad import lz
from ingest.links.sudokupad.decode import packed_data
from ingest.model.board import Mark
from ingest.model.colors import css_color_name
from ingest.model.document import Puzzle, Source
from ingest.model.errors import InputError
from ingest.notation.sketch import sketch
from ingest.pipeline.convert import to_link
from ingest.pipeline.job import Options
from ingest.pipeline.link import puzzle_from_link

BOXES = "a a b b \n a a b b \n c c d d \n c c d d"
PLAIN = sketch("1 . . . \n . . . . \n . . . . \n . . . .", regions=BOXES)
REGIONS = [[[r + down, c + right] for down in (0, 1) for right in (0, 1)] for r in (0, 2) for c in (0, 2)]


def fpuzzles_data(cells=(), **keys):
    grid = [[{} for _ in range(4)] for _ in range(4)]
    grid[0][0] = {"value": 1, "given": True}
    for (row, col), cell in dict(cells).items():
        grid[row][col] = cell
    return lz.pack(json.dumps({"size": 4, "grid": grid, **keys}, ensure_ascii=False))


def fpuzzles(cells=(), **keys):
    return decode_link("https://f-puzzles.com/?load=" + fpuzzles_data(cells, **keys), {})


def scl(more=""):
    content = f"{{ce:[[{{v:1}},,,],[,,,],[,,,],[,,,]],re:{REGIONS}{more}}}"
    return decode_link("https://sudokupad.app/scl" + lz.pack(content), {})


def variants_of(cells=(), **keys):
    url = "https://f-puzzles.com/?load=" + fpuzzles_data(cells, **keys)
    return puzzle_from_link(url, Source(), Options(verify=False)).variants


def added(decoded):
    return [
        mark.model_dump(exclude_none=True) for mark in decoded.drawing.board.marks if mark not in PLAIN.marks
    ]


def refusal(url):
    with pytest.raises(InputError) as error:
        decode_link(url, {})
    return error.value.code


@pytest.mark.parametrize(
    "address",
    [
        "https://www.f-puzzles.com/?load={}",
        "sudokupad.app/fpuz{}?setting-nogrid=1",
        "https://app.crackingthecryptic.com/sudoku/fpuzzles{}",
        "https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles{}",
        "https://sudokupad.app/scf?puzzleid=fpuzzles{}",
    ],
)
def test_every_address_gives_the_givens_and_boxes(address):
    decoded = decode_link(address.format(fpuzzles_data({(1, 1): {"value": 4}}, disabledlogic=["x"])), {})
    assert (decoded.genre, decoded.variants, decoded.drawing.board) == ("sudoku", (), PLAIN)


def test_a_region_overrides_its_box():
    decoded = fpuzzles({(1, 1): {"region": 1}, (0, 2): {"region": 0}})
    regions = "a a a b \n a b b b \n c c d d \n c c d d"
    assert decoded.drawing.board.of_kind("border") == list(sketch(regions=regions).marks)
    assert decoded.variants == ()


def test_regions_that_borders_cannot_show_are_cages():
    decoded = fpuzzles({(0, 0): {"region": 3}, (3, 3): {"region": 0}})
    assert decoded.variants == ("extra-region", "no-boxes")
    assert decoded.drawing.board.of_kind("cage")[0].cells == ((0, 0), (2, 2), (2, 3), (3, 2))


@pytest.mark.parametrize(
    ("keys", "variants", "marks"),
    [
        ({"antiknight": True, "antiking": False}, ("anti-knight",), []),
        ({"diagonal+": True, "diagonal-": True}, ("diagonal",), []),
        ({"negative": ["xv"]}, ("negative-xv",), []),
        ({"newRule": True}, ("newrule",), []),
        (
            {"diagonal+": True},
            ("one-diagonal",),
            [{"kind": "path", "points": ((3.5, -0.5), (-0.5, 3.5)), "meaning": "diagonal"}],
        ),
        (
            {"thermometer": [{"lines": [["R2C2", "R1C2"]]}]},
            ("thermo",),
            [{"kind": "path", "points": ((1, 1), (0, 1)), "style": "thermometer"}],
        ),
        (
            {"killercage": [{"cells": ["R2C2", "R1C2"], "value": "5"}]},
            ("killer",),
            [
                {"kind": "cage", "cells": ((0, 1), (1, 1))},
                {"kind": "text", "at": (0, 1), "text": "5", "slot": "top-left"},
            ],
        ),
        (
            {"ratio": [{"cells": ["R1C1", "R1C2"]}]},
            ("kropki",),
            [{"kind": "symbol", "at": (0, 0.5), "shape": "circle", "color": "black"}],
        ),
        (
            {"littlekillersum": [{"cell": "R0C1", "cells": ["R1C2"], "direction": "DR", "value": 7}]},
            ("little-killer",),
            [{"kind": "text", "at": (-1, 0), "text": "7", "direction": "down-right"}],
        ),
    ],
)
def test_a_constraint_is_marks_and_a_variant(keys, variants, marks):
    decoded = fpuzzles(**keys)
    assert (decoded.variants, added(decoded)) == (variants, marks)


@pytest.mark.parametrize(
    ("rules", "keys", "variants"),
    [
        ("Normal sudoku rules apply. Have fun!", {}, ()),
        ("Place the digits 1-4 once each in every row, column and 2x2 box.", {}, ()),
        ("Normal sudoku rules apply. The corners add up to ten.", {}, ("unknown",)),
        ("Cells a knight's move apart differ.", {"antiknight": True}, ("anti-knight",)),
        ("Knights differ. The corners are odd.", {"antiknight": True}, ("anti-knight", "unknown")),
    ],
)
def test_a_rule_given_only_in_words_is_a_variant(rules, keys, variants):
    assert variants_of(ruleset=rules, **keys) == variants


def test_a_stored_solution_leaves_out_the_givens_and_must_be_full():
    assert len(fpuzzles(solution=list(map(int, "1234341221434321"))).solution) == 15
    assert fpuzzles(solution=["."] * 16).solution is None
    assert fpuzzles(solution=[0] * 16).solution is None


def test_notes_are_not_rules_even_in_a_cage_with_a_cell():
    notes = ["solution: 1234341221434321", "msgcorrect: Well done", "title: Four"]
    caged = fpuzzles(cage=[{"cells": ["R1C1"], "value": note} for note in notes])
    listed = fpuzzles(metadata=dict(note.split(": ") for note in notes) | {"msginvalid": "No"})
    drawn = scl(",ca:[" + ",".join(f"{{ce:[[0,0]],v:'{note}'}}" for note in notes) + "]")
    for decoded in (caged, listed, drawn):
        assert (decoded.drawing.board, decoded.variants) == (PLAIN, ())
        assert (decoded.title, len(decoded.solution)) == ("Four", 15)


def test_notes_that_are_rules_count():
    assert fpuzzles(metadata={"antiking": True}).variants == ("anti-king",)
    assert variants_of(metadata={"rules": "The corners are odd."}) == ("unknown",)
    cages = [{"cells": ["R1C1"], "value": "title: Four"}, {"cells": ["R2C2"], "value": "7"}]
    assert variants_of(cage=cages) == ("unknown",)


def test_a_list_of_cell_colours_is_shading():
    decoded = fpuzzles({(1, 2): {"c": "#FF0000", "cArray": ["#FF0000", "#0000FF", "#FFFFFF"]}})
    assert {mark["color"] for mark in added(decoded)} == {"red", "blue"}


def written(puzzle):
    url = to_link(puzzle, "sudokupad")
    return json.loads(next(lz.readings(packed_data(url)))), decode_link(url, {})


def test_a_written_link_keeps_rules_in_any_words():
    rules = "Today's is gentle! Fill in the grid as you always do."
    content, back = written(Puzzle(genre="sudoku", board=PLAIN, rules=rules))
    assert (content["ruleset"], back.rules, back.variants) == (rules, rules, ())


def test_a_written_link_shows_the_solver_every_rule():
    line = Mark(kind="path", points=((1, 0), (1, 1)), meaning="renban")
    doodle = Mark(kind="path", points=((3, 0), (3, 1)), meaning="line", color="green")
    board = PLAIN.but(marks=(*PLAIN.marks, line, doodle))
    content, back = written(
        Puzzle(genre="sudoku", variants=("anti-knight", "renban", "unknown"), board=board)
    )
    assert [line.partition(":")[0] for line in content["ruleset"].splitlines()] == [
        "Normal sudoku rules apply.",
        "Anti-Knight",
        "Renban (pink lines)",
    ]
    assert [drawn["lines"] for drawn in content["line"]] == [[["R2C1", "R2C2"]], [["R4C1", "R4C2"]]]
    assert back.drawing.board == board


def test_emoji_survive():
    assert fpuzzles(title="Stars 🌟 数独").title == "Stars 🌟 数独"


def test_the_shortened_form_and_its_notes():
    decoded = scl(
        r""",ca:[{v:'title: It\'s "t, f"'},{v:'author: Unknown'},{v:'solution: 1234341221434321'}]"""
    )
    assert (decoded.drawing.board, decoded.variants) == (PLAIN, ())
    assert (decoded.title, decoded.author) == ('It\'s "t, f"', None)
    assert decoded.solution[0] == Mark(kind="text", at=(0, 1), text="2")


def test_plain_json_reads_like_the_shortened_form():
    cells = [[{"value": 1}, {}, {}, {}], *[[{}] * 4] * 3]
    content = json.dumps(
        {"cells": cells, "regions": REGIONS, "metadata": {"title": "a,,b", "antiking": True}}
    )
    decoded = decode_link("https://sudokupad.app/ctc" + lz.pack(content), {})
    assert (decoded.drawing.board, decoded.title, decoded.variants) == (PLAIN, "a,,b", ("anti-king",))


def test_whatever_is_only_drawn_has_no_meaning_yet():
    decoded = scl(",l:[{c:00e500,wp:[[0.5,0.5],[0.5,1.5]]}],u:[{ct:[1.5,1.5],w:1,h:1,r:f,c2:CFCFCF},"
                  "{ct:[1,1.5],w:0.3,h:0.3,r:t,c2:#0}]")  # fmt: skip
    assert decoded.variants == ()
    assert added(decoded) == [
        {"kind": "path", "points": ((0, 0), (0, 1)), "color": "green"},
        {"kind": "shade", "at": (1, 1), "color": "gray"},
        {"kind": "symbol", "at": (0.5, 1), "shape": "circle", "color": "black"},
    ]


@pytest.mark.parametrize(
    ("code", "name"),
    [("#F", "white"), ("#ccc", "gray"), ("#3040ff", "blue"), ("#ff000000", None), ("", None)],
)
def test_colour_names(code, name):
    assert css_color_name(code) == name


@pytest.mark.parametrize("options", ["xtMy%20title*aSetter A", "*x*tMy%20title*aSetter A"])
def test_the_compact_digits(options):
    decoded = decode_link("https://sudokupad.app/scf5H" + "o" * 13 + options, {})
    assert [(mark.at, mark.text) for mark in decoded.drawing.board.of_kind("text")] == [
        ((0, 0), "5"),
        ((0, 1), "7"),
    ]
    assert (decoded.variants, decoded.title, decoded.author) == (("diagonal",), "My title", "Setter A")


def test_collapsed_slashes_are_restored():
    chance = random.Random(1)
    titles = ("".join(chance.choices("ÿþ￿abc", k=40)) for _ in range(500))
    title = next(title for title in titles if "//" in fpuzzles_data(title=title))
    collapsed = fpuzzles_data(title=title).replace("//", "/", 1)
    assert decode_link("https://sudokupad.app/fpuzzles" + collapsed, {}).title == title


def test_the_survey_agrees_with_the_library():
    chance = random.Random(2)
    for length in range(1, 120):
        text = "".join(chance.choices("ab{é数", k=length))
        data = LZString.compressToBase64(text).rstrip("=")
        assert list(lz.readings(data)) == [text]
        assert lz.survey(data[:-3]).outcome == "cut"


def test_a_bomb_is_refused_without_being_unpacked(monkeypatch):
    # One character, and then each code is the phrase before it and one more character.
    codes = [(0, 2), (ord("a"), 8), *((code, code.bit_length()) for code in range(4, 6_000))]
    bits = "".join(f"{code:0{width}b}"[::-1] for code, width in codes) + "0" * 6
    alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
    data = "".join(alphabet[int(bits[n : n + 6], 2)] for n in range(0, len(bits) - 5, 6))
    monkeypatch.delattr(LZString, "decompress")
    with pytest.raises(InputError, match="unpacks to more"):
        list(lz.readings(data))


def test_refusals():
    assert refusal("https://sudokupad.app/fpuz" + fpuzzles_data()[:-9]) == "truncated-link"
    assert refusal("https://sudokupad.app/fpuz" + lz.pack('{"grid":7}')) == "damaged-link"
    assert refusal("https://sudokupad.app/scl" + lz.pack('{"cells":' + "[" * 5_000)) == "too-deep"
    assert refusal("https://sudokupad.app/fpuz" + lz.pack("[" * 65 + "]" * 65)) == "too-deep"
    assert refusal("https://sudokupad.app/scf123") == "truncated-link"
    assert refusal("https://sudokupad.app/ctcweekly") == "stored-link"
    assert refusal("https://f-puzzles.com/?id=abc123") == "short-link"
