"""Each genre's example, printed and read back."""

import pytest

import ingest
from fixtures.printing import house_style, print_board
from ingest.genres import find_genre, genre_ids
from ingest.model.document import Puzzle
from ingest.notation.printed import printed_marks

# The genres whose example does not yet come back from the sample printer, by what goes wrong.
_GAPS = {
    "the printer has no font with kanji": "kusabi wagiri",
    "the classifier does not know its infinity sign": "land-measurement",
    "quartered squares are read as compasses": "ququ",
    "so few lines do not show the whole grid": "joint-cells parquet recoil the-longest",
    "it is read rightly, and the second reader doubts it": ("disorderly-loop japanese-arrows signpost"),
}
NOT_VERIFIED = {name: reason for reason, names in _GAPS.items() for name in names.split()}
GENRES = [
    pytest.param(
        name,
        marks=[pytest.mark.xfail(reason=NOT_VERIFIED[name], strict=True)] if name in NOT_VERIFIED else [],
    )
    for name in genre_ids()
]


@pytest.mark.parametrize("genre_id", GENRES)
def test_a_printed_example_is_read_back_and_verified(genre_id):
    genre = find_genre(genre_id)
    original = ingest.verify(Puzzle(genre=genre_id, board=genre.example()))

    printed = original.board.but(marks=printed_marks(original.board, genre.form))

    document = ingest.extract(print_board(printed, house_style(genre)), genre=genre_id)

    [read] = document.puzzles
    assert read.fingerprint == original.fingerprint, set(read.board.marks) ^ set(original.board.marks)
    assert read.verified, read.doubts
    assert not document.problems
