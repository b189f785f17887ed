import pytest

from ingest.archive.filters import Filters
from ingest.archive.merge import merge_into
from ingest.archive.store import Archive
from ingest.model.document import Verdict
from ingest.pipeline.verify import verify_puzzle
from tests.archive.building import MISREAD, RIGHT, curator, files, grid, store
from tests.cli.running import invoke

TO_REVIEW = Filters(verdicts=("to-review",))


def corrected(path):
    archive = Archive.create(path)
    store(archive, grid("a"), grid("b", left=200))
    curator(archive).approve(grid("a").but(board=RIGHT))
    return archive


@pytest.fixture
def ours(tmp_path):
    return corrected(tmp_path / "ours")


def test_an_approved_board_is_solved_and_the_reading_is_kept(ours):
    held = ours.get("a")
    assert (held.puzzle.board, held.puzzle.verified, held.reading.board) == (RIGHT, True, MISREAD)
    assert [entry.id for entry in ours.entries(Filters(verdicts=("to-review",)))] == ["b"]


def test_approval_cannot_claim_a_verdict(ours):
    curator(ours).approve(grid("b").but(verdict=Verdict(status="unique")))
    assert not ours.get("b").puzzle.verified


def test_an_approved_puzzle_that_is_not_unique_stays_in_the_queue_until_it_is_dismissed(ours):
    curator(ours).approve("b")
    assert [(entry.id, entry.approved) for entry in ours.entries(TO_REVIEW)] == [("b", True)]
    curator(ours).dismiss("b")
    assert not ours.entries(TO_REVIEW)
    assert not ours.get("b").puzzle.verified


def test_a_correction_follows_a_grid_that_shifts_and_changes_its_id(ours):
    written = ours.get("a").correction_file.read_bytes()
    store(ours, grid("a", left=200), grid("moved", left=112))
    assert (ours.get("moved").puzzle.board, ours.get("a").puzzle.board) == (RIGHT, MISREAD)
    curator(ours).reject("a")  # it has the id that the first correction's file is named for
    assert ours.get("moved").correction_file.read_bytes() == written
    assert not ours.problems()


@pytest.mark.parametrize("elsewhere", [grid("a", page=2), grid("a", left=160)])
def test_a_correction_that_loses_its_grid_is_reported_and_waits_for_it(ours, elsewhere):
    store(ours, elsewhere)
    assert ours.get("a").puzzle.board == MISREAD
    assert [problem.code for problem in ours.problems()] == ["orphan-correction"]
    store(ours, grid("back"))
    assert (ours.get("back").puzzle.board, ours.problems()) == (RIGHT, [])


def test_undo_takes_back_one_decision_at_a_time(ours):
    curator(ours).reject("a")
    curator(ours).reject("a")
    assert [entry.id for entry in ours.entries()] == ["b"]
    curator(ours).undo("a")
    assert ours.get("a").puzzle.board == RIGHT
    curator(ours).undo("a")
    assert ours.get("a").puzzle == ours.get("a").reading


def test_undoing_too_often_destroys_nothing(ours):
    assert [curator(ours).undo("a") for _ in range(3)] == [["a"], [], []]
    assert curator(ours).redo("a") == ["a"]
    assert ours.get("a").puzzle.board == RIGHT


def test_a_decision_that_was_undone_and_then_replaced_can_be_restored(ours):
    curator(ours).undo("a")
    curator(ours).reject("a")
    listed = invoke("history", ours.folder.root, "a").stdout.splitlines()
    assert "board approved" in listed[1] and listed[2].endswith("stands")
    invoke("history", ours.folder.root, "a", "--restore", 1)
    assert (ours.get("a").puzzle.board, ours.get("a").rejected) == (RIGHT, False)


def test_with_no_ids_undo_and_redo_step_through_whole_actions(ours):
    def setters():
        return [entry.author for entry in ours.entries()]

    curator(ours).edit("a", "b", setter="One")
    curator(ours).edit("b", setter="Two")
    seen = []
    for command in ("undo", "undo", "redo", "redo", "redo"):
        invoke(command, ours.folder.root)
        seen.append(setters())
    assert seen == [["One", "One"], ["", ""], ["One", "One"], ["One", "Two"], ["One", "Two"]]


def test_a_clue_changed_by_hand_in_a_correction_is_judged_again(ours):
    path = ours.get("a").correction_file
    path.write_text(path.read_text().replace('"text":"4"', '"text":"1"'))
    assert not ours.get("a").puzzle.verified


def test_a_damaged_correction_does_not_let_the_reading_pass_for_verified(ours):
    store(ours, verify_puzzle(grid("a").but(doubts=(), board=RIGHT), 10))
    ours.get("a").correction_file.write_text("<<<<<<< HEAD")
    assert not ours.get("a").puzzle.verified
    assert [problem.code for problem in ours.problems()] == ["damaged-archive-file"]
    curator(ours).approve(grid("a").but(board=RIGHT))
    assert ours.get("a").puzzle.verified
    assert [path.read_text() for path in ours.folder.root.rglob("*.damaged")] == ["<<<<<<< HEAD"]
    assert not ours.problems()


def test_merge_joins_sources_crops_and_corrections(ours, archive, tmp_path):
    for _ in range(2):
        assert invoke("merge", ours.folder.root, archive.folder.root, "-o", tmp_path / "all").exit_code == 0
        assert files(tmp_path / "all").keys() == {*files(ours.folder.root), *files(archive.folder.root)}
        assert list(Archive(tmp_path / "all").puzzles()) == [*archive.puzzles(), *ours.puzzles()]


def test_merge_takes_a_later_decision_and_reports_a_rival_one(ours, tmp_path):
    theirs = corrected(tmp_path / "theirs")
    curator(theirs).reject("a")
    curator(theirs).reject("b")
    curator(ours).approve(grid("b"))
    merged = merge_into(ours.folder, theirs.folder)
    assert (ours.get("a").rejected, ours.get("b").rejected) == (True, False)
    assert [problem.code for problem in merged.problems] == ["merge-conflict"]


def test_merge_joins_one_persons_board_with_anothers_details(ours, tmp_path):
    theirs = Archive.create(tmp_path / "theirs")
    store(theirs, grid("a"))
    curator(theirs).edit("a", date="2024-03-09")
    assert not merge_into(ours.folder, theirs.folder).problems
    assert (ours.get("a").puzzle.board, ours.get("a").puzzle.date) == (RIGHT, "2024-03-09")
    assert merge_into(ours.folder, theirs.folder).corrections == 0


def test_merge_prefers_a_whole_reading_and_reports_pages_that_it_cannot_take(tmp_path):
    first, second, whole = (Archive.create(tmp_path / name) for name in "abc")
    store(first, grid("a"), pages={1})
    store(second, grid("b", 2), pages={2})
    store(whole, grid("a"), grid("b", 2))
    assert [problem.code for problem in merge_into(first.folder, second.folder).problems] == [
        "merge-conflict"
    ]
    merge_into(first.folder, whole.folder)
    assert files(first.folder.root) == files(whole.folder.root)
