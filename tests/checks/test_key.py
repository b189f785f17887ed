import pytest

from ingest.checks.key import check_answer_key, with_key_of
from ingest.model.board import Mark
from ingest.model.document import AnswerKey, KeyLine, Puzzle, Verdict
from ingest.notation.sketch import sketch

BLANK = sketch(". . . .\n. . . .\n. . . .")
ROWS = (KeyLine(at=(0, -1), direction="right"), KeyLine(at=(2, -1), direction="right"))
COLUMN = KeyLine(at=(-1, 1), direction="down")


def edges(kind, *places):
    return [Mark(kind=kind, at=at) for at in places]


SHADING = sketch("# # . #\n. # . .\n. . . .").marks
BULBS = sketch(". o . o\no . . .\n. . . .").marks
NUMBERS = sketch("1 12 . 3\n4 5 6 7\n. 2 2 2").marks
LOOP = edges("line", (0, 0.5), (0, 1.5), (0.5, 0), (0.5, 2), (1, 0.5), (1, 1.5))
FENCE = edges("border", (0, -0.5), (0, 1.5), (-0.5, 0), (-0.5, 1), (0.5, 0), (0.5, 1))
REGIONS = edges("border", (0, 0.5), (0.5, 0))


def keyed(instructions, answer, printed=None, lines=ROWS, board=BLANK, role="puzzle"):
    key = AnswerKey(instructions=instructions, lines=lines, printed=printed)
    verdict = Verdict(status="unique", solution=answer)
    return check_answer_key(Puzzle(board=board, role=role, verdict=verdict, answer_key=key))


@pytest.mark.parametrize(
    ("instructions", "answer", "computed"),
    [
        (
            "Enter the lengths of shaded cell blocks for the marked rows/columns. Enter 0 if none.",
            SHADING,
            "21, 0",
        ),
        ("For each designated row, give the length in cells of each black segment.", SHADING, "21, 0"),
        (
            "In each marked row, write the number of consecutive shaded cells, or 0 if all are white.",
            SHADING,
            "21, 0",
        ),
        ("Enter the number of water cells in each group along the arrows.", SHADING, "21, 0"),
        ("Sizes of the groups of filled cells along the arrows", SHADING, "21, 0"),
        ("Enter the length of the longest shaded block in each marked row.", SHADING, "2, 0"),
        (
            "Enter the lengths (number of cells) of the unshaded stretches of each marked row.",
            SHADING,
            "1, 4",
        ),
        ("Enter the lengths of groups of shaded and unshaded cells along each arrow.", SHADING, "211, 4"),
        ("Enter the number of contiguous shaded/unshaded cells along each arrow.", SHADING, "211, 4"),
        ("For each marked row, enter the number of shaded cells.", SHADING, "3, 0"),
        ("Enter the number of light bulbs in each marked row. Enter 0 if there are none.", BULBS, "2, 0"),
        ("Count the mines along each arrow.", BULBS, "2, 0"),
        ("For the marked rows, enter the column number of the left-most star.", BULBS, "2, 0"),
        (
            "Enter the digits along each arrow, using only the units digit and X for a blank.",
            NUMBERS,
            "12X3, X222",
        ),
        ("In marked rows, enter the last digit of each cell's number.", NUMBERS, "12X3, X222"),
        ("For each designated row, enter its contents. Use '-' for an empty cell.", NUMBERS, "12-3, -222"),
        ("Along each arrow, enter the size of the region that each cell is in.", NUMBERS, "12X3, X222"),
        ("Enter the numbers in the marked rows. Ignore empty cells.", NUMBERS, "123, 222"),
        ("Enter the lengths of separate loop segments along the marked line; 0 if none.", LOOP, "2, 0"),
        ("Give the length of each horizontal piece of the loop in the marked rows.", LOOP, "2, 0"),
        (
            "For each cell, enter 'I' if the path goes straight, 'L' if it turns, else 'X'.",
            LOOP,
            "LILX, XXXX",
        ),
        ("Enter the lengths of each group of cells inside the loop in the marked rows.", FENCE, "2, 0"),
        (
            "Enter the number of consecutive cells inside and outside the loop along the arrows.",
            FENCE,
            "22, 4",
        ),
        (
            "Enter the number of consecutive cells belonging to each region along the arrows.",
            REGIONS,
            "13, 4",
        ),
        ("For each marked row, enter the number of cells in each galaxy.", REGIONS, "13, 4"),
    ],
)
def test_the_method_is_recognised_and_the_key_computed(instructions, answer, computed):
    assert keyed(instructions, answer).answer_key.computed == computed


@pytest.mark.parametrize(
    ("instructions", "answer"),
    [
        ("Enter the sum of the digits in each marked row.", NUMBERS),
        ("Enter the number of empty cells in each marked row. Use the last digit.", NUMBERS),
        ("Enter the position of the 5 in each marked row. Use the last digit.", NUMBERS),
        ("Enter the number of turns in each marked row.", LOOP),
        ("Enter the number of shaded groups in each marked row.", SHADING),
        ("Enter the lengths of the loop segments in each marked row.", SHADING),
    ],
)
def test_an_unknown_method_gives_no_key_and_no_doubt(instructions, answer):
    puzzle = keyed(instructions, answer, printed="9, 9")
    assert (puzzle.answer_key.computed, puzzle.checks["answer-key"], puzzle.doubts) == (None, "absent", ())


RUNS = "Enter the lengths of the shaded blocks along each arrow."


def test_rows_come_from_the_top_and_then_columns_each_in_its_arrows_direction():
    backwards = KeyLine(at=(0, 4), direction="left")
    assert keyed(RUNS, SHADING, lines=(COLUMN, ROWS[1], backwards)).answer_key.computed == "12, 0, 2"


def test_every_row_is_taken_where_the_words_say_so():
    beside_the_circles = (KeyLine(at=(-1, -1), direction="down"),)
    puzzle = keyed("For each row, enter the number of bulbs.", BULBS, "210", beside_the_circles)
    assert (puzzle.answer_key.computed, puzzle.checks["answer-key"]) == ("210", "pass")


def test_dotted_cells_are_read_from_left_to_right():
    board = BLANK.but(ignored=sketch(". . . o\no . . .\n. o . .").marks)
    puzzle = keyed("Enter the digits in the dotted cells.", NUMBERS, lines=(), board=board)
    assert puzzle.answer_key.computed == "423"


def test_a_wrong_key_is_a_doubt_at_its_line_until_it_is_put_right():
    failed = keyed(RUNS, SHADING, "21, 1")
    assert failed.checks["answer-key"] == "fail"
    assert [(doubt.code, doubt.at) for doubt in failed.doubts] == [("key-differs", (2, 0))]
    assert check_answer_key(failed) == failed
    mended = check_answer_key(failed.but(answer_key=failed.answer_key.but(printed="2l,O")))
    assert (mended.checks["answer-key"], mended.doubts) == ("pass", ())


def test_an_arrow_that_was_missed_is_no_disagreement():
    assert keyed(RUNS, SHADING, "21, 0, 2").checks["answer-key"] == "absent"
    assert keyed(RUNS, SHADING, "22, 0, 2").checks["answer-key"] == "fail"


@pytest.mark.parametrize("ending", ["Example: 21, 0", "For the example, the key would be 21,0."])
def test_the_instructions_may_give_the_key_of_the_example_alone(ending):
    assert keyed(f"{RUNS} {ending}", SHADING, role="example").checks["answer-key"] == "pass"
    assert keyed(f"{RUNS} {ending}", SHADING).checks["answer-key"] == "absent"


def test_the_solution_grid_may_bring_the_key_and_its_arrows():
    solution = Puzzle(board=BLANK, role="solution", answer_key=AnswerKey(lines=ROWS, printed="21, 0"))
    puzzle = with_key_of(keyed(RUNS, SHADING, lines=()), [solution])
    assert check_answer_key(puzzle).checks["answer-key"] == "pass"


@pytest.mark.parametrize(
    ("instructions", "board", "answer", "key"),
    [
        ("Enter the marked rows: H for a horizontal domino, V for a vertical one.", ". . .\n. . .",
         [("border", (0, 0.5)), ("border", (1, 0.5)), ("border", (0.5, 1)), ("border", (0.5, 2))], "VHH"),
        ("Enter the marked rows: 0 for no bridge, 1 for one, 2 for two bridges.", "1 2 . 2\n1 . . .",
         [("line", (0.5, 0)), *[("line", (0, 1.5)), ("line", (0, 2.5))] * 2], "02"),
    ],
)  # fmt: skip
def test_keys_of_dominoes_and_bridges(instructions, board, answer, key):
    verdict = Verdict(status="unique", solution=[Mark(kind=kind, at=at) for kind, at in answer])
    asked = AnswerKey(instructions=instructions, lines=[KeyLine(at=(0, -1), direction="right")])
    assert (
        check_answer_key(Puzzle(board=sketch(board), verdict=verdict, answer_key=asked)).answer_key.computed
        == key
    )
