"""Boards that extraction missed: from a box, a link, a split or a join."""

import shutil

import numpy as np
import pytest

import ingest
from ingest.archive.merge import merge_into
from ingest.archive.store import Archive
from ingest.curation.blank import blank_board
from ingest.model.document import Problem
from ingest.notation.sketch import sketch
from ingest.vision.boxed import lattice_in
from tests.archive.building import MISREAD, RIGHT, curator, fill, grid, store
from tests.archive.printing import FOUR, box_of, print_page
from tests.cli.running import BROKEN, MULTIPLE, UNIQUE, invoke

TWO = ["......", ".4..4.", "......"]
WIDE = sketch(". . . . . .\n. #4 . . #4 .\n. . . . . .")


@pytest.fixture
def missed(tmp_path, monkeypatch):
    """The page's puzzle is announced, and not read."""

    def unread(source, *_):
        words = {
            "genre": "akari",
            "label": "7",
            "author": "Bo",
            "date": "2024-03-09",
            "message": "Not found.",
        }
        return ingest.Document(
            problems=[Problem(code="unread-puzzle", source=source.where.but(page=1), **words)]
        )

    monkeypatch.setattr("ingest.batch.read.extract_input", unread)
    fill(tmp_path / "out", print_page(tmp_path / "page.pdf", "Akari", FOUR))
    monkeypatch.undo()
    return Archive(tmp_path / "out")


@pytest.fixture
def wide(tmp_path):
    fill(tmp_path / "out", print_page(tmp_path / "page.pdf", "Akari", TWO))
    return Archive(tmp_path / "out")


def boards(archive):
    return [puzzle.board for puzzle in archive.puzzles()]


def test_a_box_is_read_and_takes_the_words_of_the_unread_puzzle(missed, tmp_path):
    invoke(
        "add", missed.folder.root, "page", "--page", 1, "--box", ",".join(map(str, box_of(FOUR, margin=9)))
    )
    [puzzle] = missed.puzzles()
    assert (puzzle.board, puzzle.label, puzzle.author, puzzle.date) == (RIGHT, "7", "Bo", "2024-03-09")
    assert (puzzle.verdict.status, puzzle.verified, missed.problems()) == ("unique", False, [])
    curator(missed).approve(puzzle.id)

    fill(tmp_path / "out", tmp_path / "page.pdf", force=True)  # which now finds the grid too
    merge_into((other := Archive.create(tmp_path / "other")).folder, missed.folder)
    for archive in (missed, other):
        assert [(entry.id, entry.verified) for entry in archive.entries()] == [(puzzle.id, True)]
        assert archive.get(puzzle.id).crop.path.is_file()


def test_undoing_an_addition_opens_its_problem_again(missed):
    [problem] = curator(missed).problems()
    [added] = curator(missed).add(problem, link=UNIQUE)
    assert (missed.get(added).puzzle.verified, missed.get(added).puzzle.label) == (True, "7")
    curator(missed).undo(added)
    assert (boards(missed), list(curator(missed).problems())) == ([], [problem])
    curator(missed).redo(added)
    assert (boards(missed), missed.problems()) == ([RIGHT], [])


def test_a_blank_board_needs_no_copy_of_the_source_and_a_box_says_that_it_does(missed):
    shutil.rmtree(missed.folder.originals)
    [problem] = curator(missed).problems()
    with pytest.raises(ingest.InputError, match="Extract that file into it again"):
        curator(missed).add(problem, box=box_of(FOUR))
    curator(missed).add(problem, size=(2, 3))
    assert [(e.rows, e.cols, e.to_review) for e in missed.entries()] == [(2, 3, True)]


@pytest.mark.parametrize(
    ("grid", "size", "cells", "sides"),
    [
        ("hex", (5, 5), 19, 42),
        ("hex-rows", (2, 3), 6, 9),
        ("hex-columns", (3, 2), 6, 9),
        ("triangles", (2, 3), 6, 6),
    ],
)
def test_the_cells_of_a_blank_tiling_meet(grid, size, cells, sides):
    tiling = blank_board(grid, size).topology()
    assert (len(tiling.cells), len(tiling.pairs)) == (cells, sides)


def test_a_puzzle_that_no_board_can_hold_is_listed_by_its_picture_and_never_vouched_for(missed):
    [added] = curator(missed).add("page.pdf", box=box_of(FOUR), grid="other")
    held, [tally] = missed.get(added), missed.tallies().values()
    assert (held.puzzle.author, held.crop.path.is_file(), tally.announced, tally.puzzles) == (
        "Bo",
        True,
        1,
        0,
    )
    with pytest.raises(ingest.InputError, match="no board"):
        curator(missed).approve(added)
    curator(missed).attach(added, UNIQUE, as_board=True)
    assert missed.get(added).puzzle.verified


@pytest.mark.parametrize(
    "wrong",
    [
        {"box": (10, 300, 120, 400)},
        {"box": (900, 900, 990, 990), "size": (3, 3)},
        {"box": box_of(FOUR), "page": 2},
        {"size": (0, 3)},
        {"grid": "hex"},
        {"grid": "round", "size": (3, 3)},
        {"link": BROKEN},
        {"link": "no link"},
        {},
    ],
)
def test_what_gives_no_board_is_refused(missed, wrong):
    with pytest.raises(ingest.InputError):
        curator(missed).add("page.pdf", **wrong)
    assert not missed.folder.corrections.exists()


def test_a_grid_is_split_and_joined_again_and_each_step_can_be_undone(wide):
    invoke("split", wide.folder.root, wide.entries()[0].id, "--after-column", 3)
    assert boards(wide) == [RIGHT, RIGHT]
    invoke("join", wide.folder.root, *(entry.id for entry in wide.entries()))
    assert (boards(wide), wide.entries()[0].genre) == ([WIDE], "akari")
    curator(wide).undo()
    assert boards(wide) == [RIGHT, RIGHT]
    curator(wide).undo()
    assert boards(wide) == [WIDE]


def test_given_rows_and_columns_find_lines_that_the_finder_does_not():
    paper = np.full((300, 400), 255, np.uint8)
    paper[50:251:40, 60:301], paper[50:251, 60:301:80] = 235, 235  # faint, and the cells are no squares
    paper[91:130, 61:140] = 0
    lattice = lattice_in(paper, (45, 38, 320, 260), (5, 3))
    assert lattice.box == pytest.approx((60, 50, 300, 250), abs=1.5)


@pytest.mark.parametrize(("link", "check"), [(UNIQUE, "pass"), (MULTIPLE, "fail")])
def test_a_witness_is_compared_with_the_board(tmp_path, link, check):
    store(archive := Archive.create(tmp_path), grid("a").but(board=RIGHT, doubts=()))
    invoke("attach", tmp_path, "a", link)
    puzzle = archive.get("a").puzzle
    assert (puzzle.checks["link"], puzzle.links, bool(puzzle.doubts)) == (check, (link,), check == "fail")
    curator(archive).approve("a")
    assert (archive.get("a").puzzle.verified, archive.get("a").puzzle.links) == (True, (link,))


def test_a_link_can_be_the_board(tmp_path):
    store(archive := Archive.create(tmp_path), grid("a").but(label="7"))
    invoke("attach", tmp_path, "a", f"Try {UNIQUE} today!", "--as-board")
    held = archive.get("a")
    assert (held.puzzle.board, held.puzzle.label, held.puzzle.verified, held.reading.board) == (
        RIGHT,
        "7",
        True,
        MISREAD,
    )
