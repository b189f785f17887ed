import pytest

from ingest.archive.filters import Filters
from ingest.archive.merge import merge_into
from ingest.archive.store import Archive
from ingest.model.document import Verdict
from tests.archive.building import MISREAD, RIGHT, files, grid, store
from tests.cli.running import invoke


def corrected(path):
    archive = Archive.create(path)
    store(archive, grid("a"), grid("b", left=200))
    archive.approve("a", grid("a").but(board=RIGHT))
    return archive


@pytest.fixture
def ours(tmp_path):
    return corrected(tmp_path / "ours")


def test_an_approved_board_is_solved_and_the_reading_is_kept(ours):
    held = ours.get("a")
    assert (held.puzzle.board, held.puzzle.verified, held.reading.board) == (RIGHT, True, MISREAD)
    assert [entry.id for entry in ours.entries(Filters(verdicts=("to-review",)))] == ["b"]


def test_approval_cannot_claim_a_verdict(ours):
    held = ours.approve("b", grid("b").but(verdict=Verdict(status="unique")))
    assert not held.puzzle.verified
    assert not ours.entries(Filters(verdicts=("to-review",)))


def test_a_correction_follows_a_grid_that_shifts_and_changes_its_id(ours):
    written = ours.get("a").correction.read_bytes()
    store(ours, grid("a", left=200), grid("moved", left=112))
    assert (ours.get("moved").puzzle.board, ours.get("a").puzzle.board) == (RIGHT, MISREAD)
    ours.reject("a")  # it has the id that the first correction's file is named for
    assert ours.get("moved").correction.read_bytes() == written
    assert not ours.problems()


@pytest.mark.parametrize("elsewhere", [grid("a", page=2), grid("a", left=160)])
def test_a_correction_that_loses_its_grid_is_reported_and_waits_for_it(ours, elsewhere):
    store(ours, elsewhere)
    assert ours.get("a").puzzle.board == MISREAD
    assert [problem.code for problem in ours.problems()] == ["orphan-correction"]
    store(ours, grid("back"))
    assert (ours.get("back").puzzle.board, ours.problems()) == (RIGHT, [])


def test_undo_takes_back_one_decision_at_a_time(ours):
    ours.reject("a")
    ours.reject("a")
    assert [entry.id for entry in ours.entries()] == ["b"]
    assert ours.undo("a").puzzle.board == RIGHT
    assert ours.undo("a").puzzle == ours.undo("a").reading
    assert not list(ours.folder.corrections.iterdir())


def test_a_damaged_correction_does_not_let_the_reading_pass_for_verified(ours):
    store(ours, grid("a").but(doubts=(), verdict=Verdict(status="unique")))
    ours.get("a").correction.write_text("<<<<<<< HEAD")
    assert not ours.get("a").puzzle.verified
    assert [problem.code for problem in ours.problems()] == ["damaged-archive-file"]
    assert ours.approve("a", grid("a").but(board=RIGHT)).puzzle.verified
    assert not ours.problems()


def test_merge_joins_sources_crops_and_corrections(ours, archive, tmp_path):
    for _ in range(2):
        assert invoke("merge", ours.folder.root, archive.folder.root, "-o", tmp_path / "all").exit_code == 0
        assert files(tmp_path / "all") == files(ours.folder.root) | files(archive.folder.root)


def test_merge_takes_a_later_decision_and_reports_a_rival_one(ours, tmp_path):
    theirs = corrected(tmp_path / "theirs")
    theirs.reject("a")
    theirs.reject("b")
    ours.approve("b", grid("b"))
    merged = merge_into(ours.folder, theirs.folder)
    assert (ours.get("a").rejected, ours.get("b").rejected) == (True, False)
    assert [problem.code for problem in merged.problems] == ["merge-conflict"]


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
