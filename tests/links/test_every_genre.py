"""Each example through both kinds of link and both kinds of picture. New genres join by themselves."""

from functools import cache
from xml.etree import ElementTree

import pytest

from ingest.checks.solution import compare
from ingest.exports.pictures import puzzle_svg
from ingest.genres import find_genre, genre_ids, genre_names
from ingest.links.penpa import solving
from ingest.model.document import Puzzle, Source
from ingest.model.errors import InputError
from ingest.pipeline.convert import to_link
from ingest.pipeline.identity import fingerprint
from ingest.pipeline.job import Options
from ingest.pipeline.link import puzzle_from_link
from ingest.render.text import board_lines


@cache
def solved(genre_id):
    genre = find_genre(genre_id)
    return Puzzle(genre=genre_id, board=genre.example(), verdict=genre.judge(genre.example(), (), 60))


def through(puzzle, target):
    back = puzzle_from_link(to_link(puzzle, target), Source(), Options(verify=False))
    expected = puzzle.genre, fingerprint(puzzle.genre, (), puzzle.board), ()
    assert (back.genre, back.fingerprint, back.doubts) == expected
    return back


@pytest.mark.parametrize("genre_id", [genre.id for genre in genre_names() if genre.link_ids])
def test_the_example_survives_puzzlink(genre_id):
    through(Puzzle(genre=genre_id, board=find_genre(genre_id).example()), "puzzlink")


@pytest.mark.parametrize("genre_id", genre_ids())
def test_the_example_survives_penpa_with_its_answer(genre_id):
    genre, puzzle = find_genre(genre_id), solved(genre_id)
    board, solution = puzzle.board, puzzle.verdict.solution
    if board.cells or "figure" in genre.form.symbols:
        with pytest.raises(InputError, match="Penpa can't hold"):
            to_link(puzzle, "penpa")
        return
    back = through(puzzle, "penpa")
    tools = solving.tools_for(genre.answer, genre.form, genre.tags, board, solution)
    can_check = all(tools[mark.shape or mark.kind].check for mark in solution)
    assert bool(back.printed_solution) == can_check
    assert not compare(board, solution, back.printed_solution or ())
    assert back.rules


@pytest.mark.parametrize("genre_id", genre_ids())
def test_every_mark_of_the_example_and_its_answer_has_a_picture(genre_id):
    puzzle = solved(genre_id)
    marks = (*puzzle.board.marks, *puzzle.verdict.solution)
    # A shape without an outline is shown as its name.
    shapes = {mark.shape[:12] for mark in marks if mark.shape}
    texts = ElementTree.fromstring(puzzle_svg(puzzle, solved=True)).iterfind(".//{*}text")
    assert shapes.isdisjoint(text.text for text in texts)
    assert board_lines(puzzle.board, puzzle.verdict.solution) != board_lines(puzzle.board)
