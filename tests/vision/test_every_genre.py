"""Each genre's example, printed and read back."""

import pytest

import ingest
from fixtures.printing import house_style, print_board
from ingest.genres import find_genre, genre_ids
from ingest.model.document import Puzzle

NOT_VERIFIED = {
    "retrograde-battleships": "ship parts that fill every cell are not read",
    "wagiri": "the printer has no font with kanji",
}
GENRES = [
    pytest.param(name, marks=[pytest.mark.xfail(reason=NOT_VERIFIED[name])] if name in NOT_VERIFIED else [])
    for name in genre_ids()
]


@pytest.mark.parametrize("genre_id", GENRES)
def test_a_printed_example_is_read_back_and_verified(genre_id):
    genre = find_genre(genre_id)
    original = ingest.verify(Puzzle(genre=genre_id, board=genre.example()))

    document = ingest.extract(print_board(original.board, house_style(genre)), genre=genre_id)

    [read] = document.puzzles
    assert read.fingerprint == original.fingerprint, set(read.board.marks) ^ set(original.board.marks)
    assert read.verified, read.doubts
    assert not document.problems
