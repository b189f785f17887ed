"""A printed solution is a witness, whatever kind of mark the genre answers with."""

import pytest

from ingest.checks.solution import compare
from ingest.checks.solved_grid import compare_seen
from ingest.genres import all_genres, find_genre
from ingest.identify.solved import is_solved
from ingest.model.board import Board, Mark
from ingest.model.document import Puzzle
from ingest.notation.sketch import sketch

ONE_OF_EACH = {(genre.answer, genre.example().grid): genre for genre in all_genres()}.values()


@pytest.mark.parametrize("genre", ONE_OF_EACH, ids=lambda genre: genre.id)
def test_the_answer_confirms_itself_and_a_blank_grid_does_not(genre):
    board = genre.example()
    answer = genre.judge(board, (), 20).solution
    assert compare(board, answer, answer) == compare_seen(board, answer, answer) == []
    assert compare(board, answer, ()) is compare_seen(board, answer, ()) is None


@pytest.mark.parametrize("genre_id", ["magnets", "nondango", "nurikabe"])
def test_a_puzzle_is_not_taken_for_solved_whatever_its_answer_is_made_of(genre_id):
    genre = find_genre(genre_id)
    board = genre.example()
    assert not is_solved(Puzzle(genre=genre_id, board=board, verdict=genre.judge(board, (), 20)))


def test_shapes_in_other_places_are_another_answer():
    board = Board(rows=1, cols=3)
    ours, theirs = sketch(":circle :square :square").marks, sketch(":square :circle :square").marks
    assert compare(board, ours, theirs) == compare_seen(board, ours, theirs) == [(0, 0), (0, 1)]


def test_a_path_is_the_same_however_it_is_cut_up():
    board = Board(rows=3, cols=3)
    whole = [Mark(kind="path", points=((0, 0), (2, 2), (2, 0)))]
    parts = [Mark(kind="path", points=((n, n), (n + 1, n + 1))) for n in (0, 1)]
    parts += [Mark(kind="line", at=(2, col)) for col in (0.5, 1.5)]
    assert compare(board, whole, parts) == []
    assert compare(board, whole, [*parts[:2], Mark(kind="line", at=(0, 0.5))])
