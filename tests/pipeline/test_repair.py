from ingest.genres import find_genre
from ingest.model.board import Mark
from ingest.model.document import Puzzle, Suggestion
from ingest.model.drawing import Drawing, Unsure
from ingest.notation.sketch import sketch
from ingest.pipeline.genre import settle
from ingest.pipeline.identity import fingerprint
from ingest.pipeline.job import Options


def number(text, at=(0, 1)):
    return Mark(kind="text", at=at, text=text)


def settled(first, *runners_up):
    """The wall between two cells needs a 2: both cells must hold a bulb."""
    board = sketch(f". #{first} .")
    unsure = (Unsure((0, 1), number(first), 0.6, tuple(map(number, runners_up))),) if runners_up else ()
    return settle(
        Drawing(board, unsure), Puzzle(genre="akari", genre_basis="heading", board=board), Options()
    )


def test_the_one_runner_up_that_solves_is_taken_and_stays_a_doubt():
    puzzle = settled("3", "1", "2")
    assert puzzle.board == sketch(". #2 .")
    assert puzzle.fingerprint == fingerprint("akari", (), puzzle.board)
    assert puzzle.verdict.status == "unique" and not puzzle.verified
    [doubt] = puzzle.doubts
    assert (doubt.code, doubt.at) == ("repaired", (0, 1))
    assert doubt.suggestions == (Suggestion(remove=number("2"), add=number("3")),)


def test_a_first_reading_that_is_no_clue_can_be_repaired():
    puzzle = settled("Z", "2")
    assert [doubt.code for doubt in puzzle.doubts] == ["repaired"]


def test_two_possible_repairs_are_none():
    puzzle = settled("3", "2", "?")
    assert puzzle.verdict.status == "unsolvable"
    assert [len(doubt.suggestions) for doubt in puzzle.doubts] == [2]


def test_a_sure_clue_is_never_changed_to_please_the_solver():
    puzzle = settled("3")
    assert puzzle.verdict.status == "unsolvable"
    assert number("3") in puzzle.board.marks


def test_a_unique_solution_does_not_remove_a_doubt():
    puzzle = settled("2", "3")
    assert find_genre("akari").judge(puzzle.board, (), 5).status == "unique"
    assert [doubt.code for doubt in puzzle.doubts] == ["unsure-reading"]
