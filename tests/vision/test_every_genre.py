"""Each genre's example, printed and read back."""

import pytest

import ingest
from fixtures.printing import house_style, print_board
from ingest.genres import find_genre, genre_ids
from ingest.model.document import Puzzle

# The genres whose example does not yet come back from the sample printer, by what goes wrong.
_GAPS = {
    "the printer lacks one of its shapes or letters": (
        "anglers curve-data futoshiki minarism narrowfence plus-link sheep-and-wolves slovak-sums wagiri"
    ),
    "no grid is found": "ququ tawamurenga tetritory",
    "it is taken for a solution": "combi-block joint-cells",
    "what stands beside the grid is lost": ("build-a-maze fuzuli magnets nansuke recoil scrabble u-bahn"),
    "its borders differ": ("mejilink parquet the-longest triomino-voxas voxas"),
    "a mark is lost": "disorderly-loop land-measurement makaro nagareru",
    "a mark is misread, and the puzzle is held back": (
        "battenberg-painting compass crystal-mine eels hotaru-beam international-borders japanese-arrows "
        "kakuru kouchoku kropki kusabi mukkonn-enn nibunnogo out-of-sight reflect-link "
        "retrograde-battleships signpost slalom tango"
    ),
    "it is read rightly, and doubted": "lollipops",
}
NOT_VERIFIED = {name: reason for reason, names in _GAPS.items() for name in names.split()}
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
