import pytest

from ingest.checks.likeness import SeenBoard, likeness
from ingest.checks.solution import check_printed_solution, compare
from ingest.identify.framing import in_frame_of
from ingest.model.board import Mark
from ingest.model.document import Doubt, Puzzle, Verdict
from ingest.notation.sketch import sketch

EMPTY = sketch(". . . .")


def marks(cells):
    return sketch(cells).marks


def edges(kind, *cols):
    return [Mark(kind=kind, at=(0, col)) for col in cols]


@pytest.mark.parametrize(
    ("board", "computed", "printed"),
    [
        (EMPTY, marks(":circle . . :circle"), marks(":bulb :cross . :bulb")),
        (EMPTY, marks("# . # ."), [*marks("% . % ."), Mark(kind="shade", at=(0, 1), color="green")]),
        (EMPTY, marks("* o o *"), marks("# . . #")),
        (sketch("#1 . . ."), marks(". :circle . ."), marks("#1 o . .")),
        (sketch(":ship-end< . . ."), marks("# # # ."), marks(". # :ship-end> .")),
        (sketch("1 . . ."), marks(". 3 3 3"), edges("border", 0.5)),
        (sketch("1 . . ."), marks(". 3 3 3"), [*marks("1 3 . ."), *edges("border", 0.5)]),
        (EMPTY, edges("border", 1.5), edges("line", 1.5)),
        (EMPTY, edges("border", 1.5), edges("line", 0.5, 2.5)),
        (EMPTY, edges("border", 1.5), marks("L L P P")),
        (EMPTY, marks("10 . . ."), marks("1O . . .")),
    ],
)
def test_one_answer_in_other_words_agrees(board, computed, printed):
    assert compare(board, computed, printed) == []


@pytest.mark.parametrize(
    ("computed", "printed", "where"),
    [
        (marks("# . # ."), marks("# . . #"), [(0, 2), (0, 3)]),
        (marks("# # # ."), marks("# # . ."), [(0, 2)]),
        (marks("1 2 3 4"), marks("1 2 4 4"), [(0, 2)]),
        (marks("1 3 3 3"), [*marks(". 2 . ."), *edges("border", 0.5)], [(0, 1)]),
        (edges("line", 0.5, 0.5), edges("line", 0.5), [(0, 0.5)]),
        (marks(":triangle/up-left . . ."), marks(":triangle/up-right . . ."), [(0, 0)]),
    ],
)
def test_a_disagreement_says_where(computed, printed, where):
    assert compare(EMPTY, computed, printed) == where


def test_a_few_notes_prove_nothing():
    assert compare(EMPTY, marks("1 2 3 4"), marks("1 . . .")) is None
    assert compare(EMPTY, marks("# . # ."), marks(". :cross . .")) is None


def test_the_check_can_be_run_again_and_clears_only_guesses():
    doubts = tuple(Doubt(code=code, message="") for code in ("genre-guessed", "unsure-reading"))
    puzzle = Puzzle(board=EMPTY, verdict=Verdict(status="unique", solution=marks("# . . .")), doubts=doubts)
    assert check_printed_solution(puzzle).checks == {"printed-solution": "absent"}

    failed = check_printed_solution(puzzle.but(printed_solution=marks(". # . .")))
    assert failed.checks == {"printed-solution": "fail"}
    assert (failed.doubts[-1].code, failed.doubts[-1].at) == ("solution-differs", (0, 0))

    passed = check_printed_solution(failed.but(printed_solution=marks("# . . .")))
    assert (passed.checks, passed.doubts) == ({"printed-solution": "pass"}, doubts[1:])


def test_a_clue_that_is_struck_out_is_hidden_and_not_missing():
    alike = likeness(SeenBoard(sketch("1 2 2")), SeenBoard(sketch("1 2 :picture")))
    assert (alike.missing, bool(alike.hidden)) == (0, True)


def test_a_solution_that_kept_its_margin_of_clues_is_shifted_onto_its_puzzle():
    puzzle = sketch("1 . 2\n. . .\n3 . 4")
    shifted = in_frame_of(puzzle, Puzzle(board=sketch(". . . .\n. 1 # 2\n. . . .\n. 3 . 4")))
    assert shifted.board == sketch("1 # 2\n. . .\n3 . 4")
    assert in_frame_of(puzzle, Puzzle(board=sketch(". . . .\n. 2 # 1\n. . . .\n. 3 . 4"))) is None
