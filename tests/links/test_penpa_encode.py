import json
from urllib.parse import urlsplit

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ingest.genres import find_genre, genre_ids
from ingest.geometry import STEPS, Grid, between
from ingest.links.penpa import decode_penpa, encode_penpa
from ingest.links.penpa.packing import parameters, unpack
from ingest.model.board import Board, Mark
from ingest.model.document import Puzzle
from ingest.model.drawing import Drawing
from ingest.model.errors import InputError
from ingest.notation.interpret import interpret
from ingest.notation.sketch import sketch
from ingest.pipeline.verify import verify_puzzle


def link_to(genre_id, board, **fields):
    genre = find_genre(genre_id)
    puzzle = verify_puzzle(Puzzle(genre=genre_id, board=board, **fields), timeout=60)
    return puzzle, encode_penpa(puzzle, genre.answer, genre.tags[:1], genre.form)


@pytest.mark.parametrize("genre_id", [i for i in genre_ids() if find_genre(i).form.params])
def test_params_are_drawn_for_the_solver_to_see(genre_id):
    genre = find_genre(genre_id)
    extra = {"domino-hunt": {"dominoes": [[0, 0], [0, 12]]}, "minesweeper": {"total": 5}}.get(genre_id)
    board = genre.example().but(params=extra) if extra else genre.example()
    drawn = decode_penpa(link_to(genre_id, board)[1]).drawing.board.but(params={})
    params = interpret(Drawing(drawn), genre.form).board.params
    assert params.keys() == board.params.keys()
    assert genre.judge(board.but(params=params), (), 60) == genre.judge(board, (), 60)


def test_variants_and_words_survive():
    words = {"title": "Lazy, hazy zN", "author": "Setter A", "rules": "Use a < b & c = d,\nthen <b>stop</b>."}
    _, url = link_to("numberlink", sketch("1 . 1"), variants=("fill-grid",), **words)
    back = decode_penpa(url)
    assert (back.genre, back.variants, back.tags) == (
        "numberlink",
        ("fill-grid",),
        ("numberlink", "noconflict"),
    )
    assert {name: getattr(back, name) for name in words} == words
    assert urlsplit(url).query == ""


def test_the_answer_check_is_spelt_as_penpa_spells_it():
    _, url = link_to("akari", sketch(". . .\n. #4 .\n. . ."))
    given = parameters(url)
    lines = unpack(given["p"]).split("\n")
    assert unpack(given["a"]) == '[[],[],[],[],[],["17,3H","23,3H","25,3H","31,3H"]]'
    assert lines[0].startswith("square,3,3,38,0,1,1,152,152,24,24,")
    assert '"combi"~["akari"' in lines[2]
    assert [name for name, on in json.loads(lines[7]).items() if on] == ["sol_akari"]
    assert len(lines) == 19


def test_a_cages_clue_leaves_its_cell_free_for_the_solver():
    _, url = link_to("tomtom", find_genre("tomtom").example())
    assert {mark.slot for mark in decode_penpa(url).drawing.board.of_kind("text")} == {"top-left"}


@pytest.mark.parametrize(
    ("board", "reason"),
    [
        (Board(grid="hex"), "square"),
        (Board(rows=1, cols=1, marks=[Mark(kind="unknown", at=(0, 0))]), r"unknown at \[0, 0\]"),
        (sketch(":kite"), "kite"),
        (sketch("10,11,12"), "text"),
        (sketch("_ ."), "no cells"),
        (Board(rows=1, cols=1, marks=[Mark(kind="text", at=(0, 10**9), text="1")]), "too far"),
    ],
)
def test_a_lossy_encoding_is_refused_with_the_reason(board, reason):
    with pytest.raises(InputError, match=reason) as refusal:
        encode_penpa(Puzzle(board=board))
    assert refusal.value.code == "lossy-link"


@st.composite
def boards(draw):
    grid = Grid(draw(st.integers(2, 5)), draw(st.integers(2, 5)))

    def some(places):
        return draw(st.sets(st.sampled_from(places), max_size=6))

    edges = [between(a, b) for a, b in grid.pairs]
    words = st.text("0129Az?é★,%", min_size=1, max_size=3)
    ways = st.sampled_from([None, *STEPS])
    colors = st.sampled_from(["black", "white", "gray"])
    marks = [Mark(kind=kind, at=at) for kind in ("border", "line") for at in some(edges)]
    marks += [Mark(kind="shade", at=at, color=draw(colors)) for at in some(grid.cells)]
    marks += [
        Mark(kind="symbol", at=at, shape="circle", color=draw(colors)) for at in some([*grid.cells, *edges])
    ]
    for at in some([*grid.cells, (-2, 0), (0, grid.cols), (-0.5, -0.5)]):
        marks.append(Mark(kind="text", at=at, text=draw(words), direction=draw(ways)))
    marks += [Mark(kind="cage", cells=area) for area in grid.areas(some(grid.cells))]
    return Board(rows=grid.rows, cols=grid.cols, marks=marks)


@settings(max_examples=120, derandomize=True, deadline=None, database=None)
@given(boards())
def test_any_drawing_reads_back_unchanged(board):
    assert decode_penpa(encode_penpa(Puzzle(board=board))).drawing.board == board
