import pytest

from ingest.genres import find_genre
from ingest.model.board import Board, Mark
from ingest.model.document import Puzzle
from ingest.pipeline.convert import to_link
from ingest.pipeline.identity import fingerprint


def crossed(board):
    """The clues from above and the left, printed below and to the right in the same order."""
    spots = {mark.spot for mark in board.marks}

    def across(row, col):
        if row < 0:
            return board.rows + row - min(r for r, c in spots if c == col), col
        return (row, board.cols + col - min(c for r, c in spots if r == row)) if col < 0 else (row, col)

    return board.but(marks=[mark.but(at=across(*mark.spot)) for mark in board.marks])


@pytest.mark.parametrize("name", ["tents", "aquarium", "battleships", "nonogram", "japanese-sums"])
def test_the_side_that_a_lines_clues_are_printed_on_does_not_change_the_puzzle(name):
    genre = find_genre(name)
    board = genre.example()
    other = crossed(board)
    both = board.but(marks={*board.marks, *other.marks} if name == "tents" else other.marks)
    assert other != board
    assert genre.judge(other, (), 10).solution == genre.judge(board, (), 10).solution
    assert fingerprint(name, (), board) == fingerprint(name, (), other) == fingerprint(name, (), both)


def test_it_does_where_a_clue_looks_into_the_grid():
    left, right = (Board(rows=3, cols=3, marks=[Mark(kind="text", at=(0, c), text="3")]) for c in (-1, 3))
    assert fingerprint("skyscrapers", (), left) != fingerprint("skyscrapers", (), right)


def test_totals_that_contradict_each_other_are_both_kept():
    one, two = (Mark(kind="text", at=at, text=text) for at, text in (((0, -1), "1"), ((0, 3), "2")))
    boards = [Board(rows=3, cols=3, marks=marks) for marks in ([one], [two], [one, two])]
    assert len({fingerprint("tents", (), board) for board in boards}) == 3


def test_puzzlink_takes_totals_from_the_far_sides():
    board = find_genre("tents").example()
    near, far = (to_link(Puzzle(genre="tents", board=b), "puzzlink") for b in (board, crossed(board)))
    assert near == far


def test_a_bank_is_the_same_however_its_shapes_are_turned_and_ordered():
    banks = [["##", "#."], ["###"]], [["#", "#", "#"], [".#", "##"]], [["##", "##"], ["###"]]
    one, same, other = (
        fingerprint("statue-park", (), Board(rows=4, cols=4, params={"shapes": bank})) for bank in banks
    )
    assert one == same != other
