"""Every constraint goes out to SudokuPad and Penpa, where a person can see it, and comes back the same."""

import json
from random import Random

import pytest

from ingest.exports.pictures import puzzle_svg
from ingest.genres import find_genre
from ingest.identify.sudoku.terms import constraints
from ingest.identify.sudoku.wording import read_wording
from ingest.links.sudokupad import lz
from ingest.links.sudokupad.decode import packed_data
from ingest.model.board import Mark
from ingest.model.claims import Claims
from ingest.model.document import Puzzle, Source
from ingest.model.errors import InputError
from ingest.notation.printed import printed_marks
from ingest.pipeline.convert import to_link
from ingest.pipeline.describe import described
from ingest.pipeline.job import Options
from ingest.pipeline.link import puzzle_from_link
from tests.harness import BOXES_4
from tests.harness.referee import find_referee
from tests.pipeline.sudoku_drawings import drawn_link

SUDOKU = find_genre("sudoku")
# Reading gives that one as its two halves.
NAMES = sorted(constraints().keys() - {"kropki-negative"})


def sample(name):
    dealers = find_referee(name, variant=True).boards_for("sudoku")
    board = dealers[0](Random(name)) if dealers else BOXES_4
    ringed = {
        mark.at for mark in board.marks if name in ("quadruple", "mathrax") and mark.spot[0] % 1 and mark.text
    }
    rings = [Mark(kind="symbol", at=at, shape="circle", color="white", meaning=name) for at in ringed]
    marks = [mark.but(color=mark.color or _color(mark)) for mark in (*board.marks, *rings)]
    return Puzzle(genre="sudoku", variants=(name,), board=board.but(marks=marks))


def _color(mark):
    return {"maximum": "gray", "minimum": "gray", "counting-circles": "white"}.get(mark.meaning)


def written(puzzle):
    return json.loads(next(lz.readings(packed_data(to_link(puzzle, "sudokupad")))))


def with_line(meaning, variant, rules=None):
    line = Mark(kind="path", points=((1, 0), (1, 1), (2, 2)), meaning=meaning)
    return Puzzle(
        genre="sudoku", variants=(variant,), rules=rules, board=BOXES_4.but(marks=(*BOXES_4.marks, line))
    )


@pytest.mark.parametrize("target", ["sudokupad", "penpa"])
@pytest.mark.parametrize("name", NAMES)
def test_a_link_gives_the_same_puzzle_back(name, target):
    if target == "penpa" and name == "extra-region":  # this region is in pieces
        with pytest.raises(InputError, match="no way"):
            to_link(sample(name), target)
    else:
        assert to_link(sample(name), target).startswith("https://")  # it is refused unless it reads back


@pytest.mark.parametrize("name", NAMES)
def test_our_own_sentence_states_its_constraint_and_no_other(name):
    board = sample(name).board.but(rows=9, cols=9)
    rules = described(
        Puzzle(genre="sudoku", variants=(name,), board=board), SUDOKU, "Normal sudoku rules apply."
    ).rules
    wording = read_wording(Claims(rules=rules), SUDOKU, board, 9)
    expected = "diagonal" if name == "one-diagonal" else constraints()[name].same_as or name
    assert (list(wording.stated), wording.doubted) == ([expected], [])


def test_a_line_is_drawn_in_the_colour_that_its_sentence_names():
    content = written(with_line("renban", "renban"))
    assert "Renban (pink lines): " in content["ruleset"]
    assert [(line["lines"], line["outlineC"]) for line in content["line"]] == [
        ([["R2C1", "R2C2", "R3C3"]], "#F067F0")
    ]


def test_a_line_takes_the_colour_that_the_puzzles_own_rules_name():
    rules = "Digits on a gray line are a set of consecutive digits in any order."
    content = written(with_line("renban", "renban", rules))
    assert (content["ruleset"], content["line"][0]["outlineC"]) == (rules, "#CFCFCF")


def test_a_picture_shows_the_diamonds_of_a_lockout_line():
    marks = printed_marks(with_line("lockout", "lockout").board, SUDOKU.form_for(["lockout"]))
    assert [(m.at, m.shape) for m in marks if m.kind == "symbol"] == [
        ((1, 0), "diamond"),
        ((2, 2), "diamond"),
    ]
    assert [m.color for m in marks if m.kind == "path"] == ["blue"]


@pytest.mark.parametrize(
    "name", [n for n in NAMES if not constraints()[n].same_as and n not in ("extra-region", "no-boxes")]
)
def test_a_bare_drawing_under_its_sentence_is_that_constraint(name):
    puzzle = sample(name)
    rules = described(puzzle, SUDOKU, "Normal sudoku rules apply.").rules
    read = puzzle_from_link(drawn_link(puzzle.board, rules), Source(), Options(verify=False))
    assert (read.variants, read.doubts) == ((name,), ())
    assert _either_way(read.board) == _either_way(puzzle.board)


def _either_way(board):
    return {m.but(points=min(m.points, m.points[::-1])) if m.points and m.meaning else m for m in board.marks}


def test_a_picture_shows_the_diagonals():
    plain, crossed = (Puzzle(genre="sudoku", variants=names, board=BOXES_4) for names in ((), ("diagonal",)))
    assert (
        puzzle_svg(crossed, solved=False).count("<path") == puzzle_svg(plain, solved=False).count("<path") + 2
    )
