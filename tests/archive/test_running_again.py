"""Another run never makes an archive worse in silence, and a new release makes it better."""

import json
import shutil

import pytest

import ingest
from fixtures.make_archive import GRID, draw_page
from ingest.archive.filters import Filters
from ingest.archive.sources import load_source, replace_source
from ingest.archive.store import Archive
from ingest.genres import Genre, find_genre
from ingest.model.document import Problem, Source, Verdict
from ingest.notation.sketch import sketch
from ingest.pipeline.identity import fingerprint
from tests.archive.building import RIGHT, SHA, curator, files, fill, grid, store
from tests.archive.printing import print_page
from tests.cli.running import UNIQUE, invoke

UNNAMED = ingest.to_link(ingest.Puzzle(board=find_genre("masyu").example()))


def only(path):
    [puzzle] = (each for each in ingest.load(path).puzzles if each.role != "solution")
    return puzzle


@pytest.fixture
def hurried(monkeypatch):
    """From the call on, the solver runs out of time."""
    return lambda: monkeypatch.setattr(Genre, "judge", lambda *_: Verdict(status="timeout"))


@pytest.mark.parametrize("order", [("puzzle", "solution"), ("solution", "puzzle")])
def test_cross_checks_belong_to_the_archive_whichever_run_brought_each_file(tmp_path, order):
    clues = ["#....#", ".4..#.", "......", "..##..", "#...4.", "......"]
    wrong = ["#o...#", "o4o.#.", ".o...o", "o.##o.", "#..o4o", "..o.o."]
    print_page(tmp_path / "puzzle.pdf", "Akari", (clues, 100, 100))
    print_page(tmp_path / "solution.pdf", "Akari Solution", (wrong, 100, 100))
    for name in order:
        fill(tmp_path / "out", tmp_path / f"{name}.pdf")
    assert "solution-differs" in [doubt.code for doubt in only(tmp_path / "out").doubts]
    assert fill(tmp_path / "out", tmp_path / "puzzle.pdf", timeout=30).read == 1
    assert "solution-differs" in [doubt.code for doubt in only(tmp_path / "out").doubts]


@pytest.mark.parametrize("weaker", [{"verify": False}, {"timeout": 0.001}, {}])
def test_weaker_options_read_nothing_again(tmp_path, weaker):
    fill(tmp_path, UNNAMED, genre="masyu")
    before = files(tmp_path)
    run = fill(tmp_path, UNNAMED, **weaker)
    assert (run.read, files(tmp_path)) == (0, before)
    assert "keeps its earlier --genre masyu" in run.notes[0]


def test_a_new_release_reads_again_with_the_genre_that_fixed_the_file(tmp_path, monkeypatch):
    fill(tmp_path, UNNAMED, genre="masyu")
    monkeypatch.setattr("ingest.batch.rerun.version", lambda: "99")
    assert fill(tmp_path, UNNAMED, verify=False).read == 1
    assert (only(tmp_path).genre_basis, only(tmp_path).verified) == ("option", True)


def test_force_drops_the_genre_and_says_what_that_cost(tmp_path):
    fill(tmp_path, UNNAMED, genre="masyu")
    assert fill(tmp_path, UNNAMED, force=True, verify=False).notes == ["link had 1 verified, and now has 0."]


def test_a_solver_that_gives_up_takes_nothing_from_the_same_board(tmp_path, hurried):
    fill(tmp_path, UNIQUE)
    hurried()
    fill(tmp_path, UNIQUE, force=True)
    assert only(tmp_path).verified


def test_a_timeout_is_tried_again(tmp_path, hurried, monkeypatch):
    hurried()
    fill(tmp_path, UNIQUE)
    monkeypatch.undo()
    assert (fill(tmp_path, UNIQUE).read, only(tmp_path).verified, fill(tmp_path, UNIQUE).read) == (1, True, 0)


def test_what_short_links_gave_is_not_lost_to_a_run_without_the_network(tmp_path, monkeypatch):
    fill(tmp_path, UNIQUE, resolve=True)
    assert fill(tmp_path, UNIQUE).notes == []
    run = fill(tmp_path, UNIQUE, timeout=20)
    assert run.read == 0 and "--resolve" in run.notes[0]


@pytest.mark.parametrize("folder", ["crops", "originals"])
def test_deleted_pictures_are_restored(tmp_path, folder):
    draw_page(tmp_path / "page.pdf")
    fill(tmp_path / "out", tmp_path / "page.pdf")
    whole = files(tmp_path / "out")
    shutil.rmtree(tmp_path / "out" / folder)
    fill(tmp_path / "out", tmp_path / "page.pdf")
    assert files(tmp_path / "out") == whole


def test_an_unread_puzzle_has_its_crop(tmp_path, monkeypatch):
    page = print_page(tmp_path / "page.pdf", "Akari", GRID)
    places = [Source(page=1, bbox=(150, 130, 270, 250)), Source(page=1)]
    unread = ingest.Document(
        problems=[Problem(code="unread-puzzle", source=at, message="?") for at in places]
    )
    monkeypatch.setattr("ingest.batch.read.extract_input", lambda *_: unread)
    fill(tmp_path / "out", page)
    boxes = [held.crop.box for held in Archive(tmp_path / "out").held_problems()]
    assert boxes == [pytest.approx((120, 100, 300, 280), abs=1), pytest.approx((0, 0, 420, 420), abs=1)]


def test_a_clue_changed_by_hand_is_noticed_and_judged_again(tmp_path):
    fill(tmp_path, UNIQUE)
    before, [path] = only(tmp_path), tmp_path.glob("sources/*")
    path.write_text(path.read_text().replace('"text":"4"', '"text":"1"'))
    for _ in range(2):
        puzzle = only(tmp_path)
        assert (puzzle.verified, puzzle.transcribed, puzzle.doubts[0].code) == (
            False,
            False,
            "edited-by-hand",
        )
        assert puzzle.verdict.status != "unique" and puzzle.fingerprint != before.fingerprint
        assert invoke("export", tmp_path, "--to", "puzzlink", "--verdict", "verified").stdout == ""
        invoke("verify", tmp_path, "--jobs", 1)


def without_rules(name, genre, board, **fields):
    """As a release that lacked the genre stored it."""
    named = grid(name, left=100 * ord(name)).but(genre=genre, board=board, doubts=(), **fields)
    return named.but(
        verdict=Verdict(status="unsupported"), fingerprint=fingerprint(genre, (), board, as_drawn=True)
    )


def test_a_new_release_solves_the_stored_boards_and_keeps_corrections(tmp_path):
    archive = Archive.create(tmp_path)
    linked = Source(input="round.pdf", sha256=SHA, url=UNIQUE)
    ringed = sketch("o1 . o1")
    store(
        archive,
        without_rules("a", "hashi", ringed, checks={"reading": "pass"}),
        without_rules("b", "light-up", RIGHT).but(source=linked),
        without_rules("c", "akari", RIGHT),
        without_rules("d", "hashi", sketch("o1 . o2")),
        problems=[Problem(code="unknown-genre", source=linked.but(line=2), message="?")],
    )
    old = {"genre": "hashi", "board": ringed.model_dump(), "verdict": {"status": "unsupported"}}
    correction = {"anchor": archive.get("d").source.model_dump(), "decision": old}
    (tmp_path / "corrections" / SHA[:16]).mkdir(parents=True)
    (tmp_path / "corrections" / SHA[:16] / "d.json").write_text(json.dumps(correction))
    curator(archive).edit("a", label="7")

    assert "4 newly verified, 0 no longer." in invoke("verify", tmp_path, "--jobs", 1).stdout
    a, b, c, d, from_link = archive.puzzles()
    assert (a.label, b.genre, d.board.marks, from_link.board) == ("7", "akari", sketch("1 . 1").marks, RIGHT)
    assert (c.verdict.status, [doubt.code for doubt in c.doubts]) == ("unique", ["unaudited"])


@pytest.mark.parametrize(("clue", "verified"), [("1", True), ("?", False)])
def test_a_reading_that_was_never_checked_is_compared_with_its_crop(archive, clue, verified):
    """The first release's sample page, as if its genre had had no rules and it had perhaps been misread."""
    held = archive.get(archive.entries(Filters(source="page"))[0].id)
    board = held.puzzle.board
    board = board.but(marks=[mark.but(text=clue) if mark.text == "1" else mark for mark in board.marks])
    stored = held.puzzle.but(
        board=board, verdict=Verdict(status="unsupported"), fingerprint=fingerprint("akari", (), board)
    )
    file = load_source(archive.folder, held.source_key)
    replace_source(archive.folder, file, file.but(puzzles=[stored]))
    curator(archive).verify()
    puzzle = archive.get(held.id).puzzle
    assert (puzzle.verdict.status, puzzle.verified) == ("unique", verified)


def test_solving_an_archive_of_the_first_release_again_leaves_what_it_said(archive):
    def said():
        return [(p.id, p.fingerprint, p.board, p.verified) for p in archive.puzzles()]

    before, decided = said(), files(archive.folder.corrections)
    assert curator(archive).verify() == []
    assert (said(), files(archive.folder.corrections)) == (before, decided)
