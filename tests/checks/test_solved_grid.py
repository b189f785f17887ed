import pytest

from ingest.checks.likeness import SeenBoard
from ingest.checks.solution import check_solution_grids
from ingest.checks.solved_grid import answer_marks, compare_seen
from ingest.model.board import Mark
from ingest.model.document import Doubt, Puzzle, Source, Verdict
from ingest.notation.sketch import sketch

BLANK = sketch(". . . . . .")


def marks(cells):
    """`!` is ink that could not be read."""
    return [Mark(kind="unknown", at=m.at) if m.text == "!" else m for m in sketch(cells).marks]


def lines(*cols):
    return [Mark(kind="line", at=(0, col + 0.5)) for col in cols]


@pytest.mark.parametrize(
    ("computed", "printed"),
    [
        (marks("# . # . . #"), marks("% . % . . %")),
        (marks("# . # . . #"), marks("# % # % % #")),
        (marks("# . # . . #"), marks("# ! # ! :cross #")),
        (marks("o . o . . o"), marks("! . ! . . !")),
        (marks("o . o . . o"), marks(":star :cross :star :cross . :star")),
        (marks("1 2 3 4 5 6"), marks("1 2 ! 4 ! 6")),
        (marks("A . B . C D"), marks("A X B X C D")),
        (marks("A . B . C D"), marks("A '-' B '-' C D")),
    ],
)
def test_notes_and_unreadable_places_are_no_disagreement(computed, printed):
    assert compare_seen(BLANK, computed, printed) == []


@pytest.mark.parametrize(
    ("computed", "printed", "where"),
    [
        (marks("# . # . . #"), marks("% . % . % ."), [(0, 4), (0, 5)]),
        (marks("# . # . . #"), marks("# . # . . ."), [(0, 5)]),
        (marks("o . o . . o"), marks("! . ! . ! ."), [(0, 4), (0, 5)]),
        (marks("1 2 3 4 5 6"), marks("1 2 3 4 5 8"), [(0, 5)]),
        (marks("1 2 3 4 5 6"), marks("2 1 ! 4 5 6"), [(0, 0), (0, 1)]),
        (lines(0, 1, 2), lines(0, 1, 3), [(0, 2.5), (0, 3.5)]),
        (lines(0, 0, 1), lines(0, 1, 1), [(0, 0.5), (0, 1.5)]),
    ],
)
def test_another_answer_is_one(computed, printed, where):
    assert compare_seen(BLANK, computed, printed) == where


@pytest.mark.parametrize(
    ("computed", "printed"),
    [
        (marks("1 2 3 4 5 6"), marks("1 ! ! ! ! 6")),
        (marks("1 2 3 4 5 6"), marks("1 2 ! ! 5 8")),
        (marks("o . o . . o"), marks("! ! ! ! ! !")),
        (lines(0, 1, 2, 3), lines(0, 1, 2)),
        (marks("# . # . . #"), []),
    ],
)
def test_a_poor_reading_proves_nothing(computed, printed):
    assert compare_seen(BLANK, computed, printed) is None


def checked(solved, doubt=None, unsure=()):
    puzzle = Puzzle(
        source=Source(page=1, bbox=(0, 0, 60, 10)),
        board=sketch("2 . . 3 . ."),
        verdict=Verdict(status="unique", solution=marks(". # . . # #")),
        doubts=[Doubt(code=doubt, message="", at=(0, 3))] if doubt else [],
    )
    grids = [SeenBoard(BLANK.but(marks=marks(solved)), unsure)]
    once = check_solution_grids(puzzle, grids)
    assert check_solution_grids(once, grids) == once
    return once.checks["printed-solution"], [(doubt.code, doubt.at) for doubt in once.doubts]


@pytest.mark.parametrize("doubt", ["repaired", "unsure-reading"])
def test_only_a_clear_print_of_the_same_clue_vouches_for_it(doubt):
    assert checked("2 # . 3 # #", doubt) == ("pass", [])
    assert checked("2 # . 3 # #", doubt, unsure=[(0, 3)]) == ("pass", [(doubt, (0, 3))])
    assert checked(". # . . # #", doubt) == ("pass", [(doubt, (0, 3))])
    assert checked("2 # # 3 # .", doubt) == ("fail", [(doubt, (0, 3)), ("solution-differs", (0, 2))])


def test_other_doubts_stay():
    assert checked("2 # . 3 # #", "unused-mark") == ("pass", [("unused-mark", (0, 3))])


def test_a_clue_that_differs_is_a_doubt_though_the_answer_agrees():
    assert checked("2 # . 8 # #") == ("fail", [("clue-differs", (0, 3))])
    assert checked("2 # . 8 # #", unsure=[(0, 0)]) == ("pass", [])


def test_bars_that_meet_are_read_as_lines_and_their_ends():
    board, bars = sketch(". . ."), marks(":bar> :bar> :bar^")
    ends = [((0, -0.5), (0, 0)), ((0, 1), (0, 1.5)), ((-0.5, 2), (0, 2)), ((0, 2), (0.5, 2))]
    strokes = [Mark(kind="path", points=points) for points in ends]
    assert compare_seen(board, bars, [*lines(0), *strokes]) == []
    assert compare_seen(board, bars, [*lines(0, 1), strokes[0]]) == [(0, 2)]


def test_pieces_that_move_are_printed_where_they_arrive():
    board, tracks = sketch("#1 . . #2 . ."), lines(0, 3, 4)
    assert compare_seen(board, tracks, marks(". # . . . #")) == []
    assert compare_seen(board, tracks, marks(". # . . # .")) is None


def test_circles_that_the_answer_blackens_are_compared():
    board, blackened = sketch("o o o o"), marks("* . . *")
    assert compare_seen(board, blackened, blackened) == []
    assert compare_seen(board, blackened, marks("* . * .")) == [(0, 2), (0, 3)]


def test_a_border_round_a_shaded_cell_is_the_printers_choice():
    computed = [*marks("# . . . . ."), Mark(kind="border", at=(0, 2.5))]
    assert compare_seen(BLANK, computed, [*computed, Mark(kind="border", at=(0, 0.5))]) == []
    assert compare_seen(BLANK, computed, [*computed, Mark(kind="border", at=(0, 3.5))]) == [(0, 3.5)]


def test_a_hole_in_the_solution_grid_alone_is_a_black_cell():
    printed = answer_marks(BLANK, SeenBoard(sketch("_ . # . . .")))
    assert compare_seen(BLANK, marks("# . # . . ."), printed) == []


def test_arrows_in_a_row_may_be_printed_as_one_line_from_their_clue():
    board, arrows = sketch(". . 2"), marks(":arrow< :arrow< .")
    assert compare_seen(board, arrows, lines(0, 1)) == []
    assert compare_seen(board, arrows, marks(":arrow> :arrow> .")) == [(0, 0), (0, 1)]
