"""What a solver finds on opening our link: the clues of every kind, the words, the tools and the check."""

import json

import pytest

from ingest.checks.solution import compare
from ingest.genres import find_genre
from ingest.links.penpa import decode_penpa, encode_penpa
from ingest.links.penpa.packing import expand, parameters, unpack
from ingest.model.document import Puzzle, Verdict
from ingest.model.drawing import Drawing
from ingest.notation.forms import COLORS, Decoration, Form, GivenPaths, Symbols, Text
from ingest.notation.interpret import interpret
from ingest.notation.sketch import sketch
from ingest.pipeline.convert import to_link
from tests.notation.test_clue_kinds import CASES

MORE = {
    "arrows in one cell": (Form(Symbols(("arrow",), directions=("up", "left"), each=4)), ":arrow^,:arrow< ."),
    "coloured arrows": (Form(Symbols(("arrow",), COLORS, directions=("up",))), ":arrow/red^ :arrow/gray^"),
    "shapes that Penpa lacks": (
        Form(Symbols(("sheep", "wolf", "pentagon", "battenburg", "ship"))),
        ":sheep :wolf :pentagon :battenburg :ship",
    ),
    "long lists": (Form(Text(each=6)), "10,2 1,2,3,4,5"),
}
DRAWINGS = {name: (form, meant) for name, (form, _, meant) in CASES.items() if not meant.cells}
DRAWINGS |= {name: (form, sketch(cells)) for name, (form, cells) in MORE.items()}
DRAWINGS["lines of two meanings"] = (
    Form(GivenPaths(meaning="renban"), GivenPaths(meaning="palindrome")),
    sketch(". . .\n. . .", paths={"/renban": "0,0 0,2", "/palindrome": "1,0 1,1"}),
)


def lines_of(url):
    return expand(unpack(parameters(url)["p"])).split("\n")


def link(genre_id, **fields):
    genre = find_genre(genre_id)
    board = fields.pop("board", None) or genre.example()
    return to_link(Puzzle(genre=genre_id, board=board, verdict=genre.judge(board, (), 60), **fields), "penpa")


@pytest.mark.parametrize(("form", "board"), DRAWINGS.values(), ids=DRAWINGS)
def test_every_kind_of_clue_comes_back(form, board):
    reading = interpret(decode_penpa(encode_penpa(Puzzle(board=board), form=form)).drawing, form)
    # A line with a meaning is written in its usual colour.
    marks = [mark.but(color=None) if mark.meaning else mark for mark in reading.board.marks]
    assert (reading.board.but(marks=marks, ignored=()), reading.doubts) == (board, ())


def test_symbols_without_a_colour_stay_apart_from_those_with_one():
    board = sketch(":star :star/black :arrow> :triangle :triangle^ :triangle/up-left :circle o")
    assert decode_penpa(to_link(Puzzle(board=board), "penpa")).drawing.board == board


def test_an_empty_ring_is_drawn_as_one():
    form = Form(Text(), decoration=Decoration.RINGED)
    drawn = decode_penpa(encode_penpa(Puzzle(board=sketch("? 2")), form=form)).drawing.board
    assert (drawn, interpret(Drawing(drawn), form).board.marks) == (sketch("o o2"), sketch("? 2").marks)


# On a sheet of 2 by 1 the cells are 14 and 15, the vertices from 37, and the edges from 60 and 90.
@pytest.mark.parametrize(
    ("answer", "cells", "tool", "checked"),
    [
        (("bar",), ":bar^ :bar>", '"wall"', '[[],[],[],["104,105","68,74"],[],[]]'),
        (("diagonal",), ":diagonal/up-left .", '"lineE"~["2"', '[[],[],["37,44,1"],[],[],[]]'),
        (("arrow",), ":arrow< :arrowv", '["arrowS"', '[[],[],[],[],[],["14,1C","15,7C"]]'),
        (("circle",), "o *", '["blwh"', '[[],[],[],[],[],["14,1A","15,2A"]]'),
        (("square", "circle"), ":square :circle", '["square_LL"', '[["14"],[],[],[],[],["15,2A"]]'),
        (("text",), "'+' '-'", '["magnets"', '[[],[],[],[],[],["14,2G","15,3G"]]'),
        (("text",), "123 .", '"number"~["6"', '[[],[],[],[],["14,123"],[]]'),
        (("text",), "A B", '"number"~["1"', '[[],[],[],[],["14,a","15,b"],[]]'),
        (("circle", "triangle", "square"), ":circle :triangle", '["ox_E"', None),
    ],
)
def test_the_tool_and_the_check_follow_from_the_answer(answer, cells, tool, checked):
    board, solution = sketch(". ."), sketch(cells).marks
    url = encode_penpa(Puzzle(board=board, verdict=Verdict(status="unique", solution=solution)), answer)
    assert tool in lines_of(url)[2]
    assert (unpack(parameters(url)["a"]) if "a" in parameters(url) else None) == checked
    assert not compare(board, solution, decode_penpa(url).solution or ())


def test_a_links_answer_of_diagonals_can_differ():
    board, ours = sketch(". ."), sketch(":diagonal/up-left :diagonal/up-left").marks
    assert compare(board, ours, sketch("\\ /").marks) == [(0, 1)]


def test_a_second_kind_of_mark_has_its_tool_ready():
    lines = lines_of(link("tren"))
    assert json.loads(lines[6]) == ["Surface", "Composite"]
    assert json.loads(lines[11])["pu_a"]["combi"][0] == "edgesub"


def test_letters_are_taken_in_either_case():
    decoded = decode_penpa(link("easy-as-abc"))
    assert "alphabet" in decoded.tags
    assert all(mark.text.isupper() for mark in decoded.solution)


def test_only_boxes_of_three_by_three_are_tagged_classic():
    boxes = "\n".join(" ".join(str(r // 3 * 3 + c // 3) for c in range(9)) for r in range(9))
    for regions, tag in ((boxes, "classic"), (boxes.replace("0 0 0 1", "0 0 1 1", 1), "irregular")):
        url = to_link(Puzzle(genre="sudoku", board=sketch(regions=regions)), "penpa")
        assert decode_penpa(url).tags == (tag,)


def test_the_title_names_the_label_and_the_variant_and_there_are_always_rules():
    first = decode_penpa(link("masyu", label="3.1", title="Pearls", variants=("fill-grid",)))
    assert first.title.startswith("3.1 Pearls (Masyu, ")
    assert first.rules.startswith(find_genre("masyu").summary + "\n")
    again = link("masyu", label="3.1", title=first.title, variants=("fill-grid",))
    assert decode_penpa(again).title == first.title


def test_penpas_escapes_in_words_stay_as_typed():
    back = decode_penpa(encode_penpa(Puzzle(board=sketch("."), title="100%2C, sure", rules="a%2Db\nc")))
    assert (back.title, back.rules) == ("100%2C, sure", "a%2Db\nc")
