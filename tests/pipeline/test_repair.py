from ingest.genres import find_genre
from ingest.model.board import Mark
from ingest.model.claims import Claims
from ingest.model.document import Source, Suggestion
from ingest.model.draft import Draft
from ingest.model.drawing import Drawing, Unsure
from ingest.notation.sketch import sketch
from ingest.pipeline.identity import fingerprint
from ingest.pipeline.job import Options
from ingest.pipeline.puzzle import make_puzzle


def number(text, at=(0, 1)):
    return Mark(kind="text", at=at, text=text)


def made(first, *runners_up):
    """The wall between two cells needs a 2: both cells must hold a bulb."""
    board = sketch(f". #{first} .")
    unsure = (Unsure((0, 1), number(first), 0.6, tuple(map(number, runners_up))),) if runners_up else ()
    return make_puzzle(
        Draft(Drawing(board, unsure), Source(), Claims(genre="akari", genre_basis="heading")), Options()
    )


def test_the_one_runner_up_that_solves_is_taken_and_stays_a_doubt():
    puzzle = made("3", "1", "2")
    assert puzzle.board == sketch(". #2 .")
    assert puzzle.fingerprint == fingerprint("akari", (), puzzle.board)
    assert puzzle.verdict.status == "unique" and not puzzle.verified
    [doubt] = puzzle.doubts
    assert (doubt.code, doubt.at) == ("repaired", (0, 1))
    assert doubt.suggestions == (Suggestion(remove=number("2"), add=number("3")),)


def test_a_first_reading_that_is_no_clue_can_be_repaired():
    puzzle = made("Z", "2")
    assert [doubt.code for doubt in puzzle.doubts] == ["repaired"]


def test_two_possible_repairs_are_none():
    puzzle = made("3", "2", "?")
    assert puzzle.verdict.status == "unsolvable"
    assert [len(doubt.suggestions) for doubt in puzzle.doubts] == [2]


def test_a_sure_clue_is_never_changed_to_please_the_solver():
    puzzle = made("3")
    assert puzzle.verdict.status == "unsolvable"
    assert number("3") in puzzle.board.marks


def test_a_unique_solution_does_not_remove_a_doubt():
    puzzle = made("2", "3")
    assert find_genre("akari").judge(puzzle.board, (), 5).status == "unique"
    assert [doubt.code for doubt in puzzle.doubts] == ["unsure-reading"]
