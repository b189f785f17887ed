"""`extract -o`, as a user runs it: again, interrupted, and twice at once."""

import json
import random
import signal
import subprocess
import time

import pytest
from PIL import Image

from fixtures.make_archive import draw_page
from ingest.archive.store import Archive
from ingest.model.document import Document, Problem
from tests.archive.building import RIGHT, curator, files, fill, grid
from tests.cli.running import BROKEN, COMMAND, MULTIPLE, UNIQUE, invoke, user_environment

SOURCES = 60


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("inputs")
    for number in range(SOURCES):
        (folder / f"{number:02}.txt").write_text(f"List {number}\n{UNIQUE}\n{MULTIPLE}\n")
    return folder


@pytest.fixture(scope="module")
def whole(folder, tmp_path_factory):
    path = tmp_path_factory.mktemp("whole")
    fill(path, folder)
    assert len(files(path)) == SOURCES + 1
    return files(path)


def start(folder, path):
    command = [*COMMAND, "extract", folder, "-o", path, "--jobs", "1"]
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    # A test runner in the background ignores Ctrl-C, and its children would too.
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        return subprocess.Popen(command, env=user_environment(), **pipes)
    finally:
        signal.signal(signal.SIGINT, previous)


def stored(path):
    return len(list(path.glob("sources/*")))


def wait_until_stored(count, path, process):
    while stored(path) < count and process.poll() is None:
        time.sleep(0.001)


def test_killing_a_run_at_random_moments_and_resuming_gives_the_same_archive(folder, whole, tmp_path):
    chance, left_undone = random.Random(6), []
    for _ in range(4):
        with start(folder, tmp_path) as process:
            wait_until_stored(stored(tmp_path) + chance.randint(1, 8), tmp_path, process)
            time.sleep(chance.uniform(0, 0.005))
            process.kill()
        assert files(tmp_path).items() <= whole.items()
        left_undone.append(SOURCES - stored(tmp_path))
    assert left_undone[0] > 0
    assert fill(tmp_path, folder).read == left_undone[-1]
    assert files(tmp_path) == whole


def test_ctrl_c_leaves_a_whole_archive(folder, whole, tmp_path):
    with start(folder, tmp_path) as process:
        wait_until_stored(1, tmp_path, process)
        process.send_signal(signal.SIGINT)
        said = process.communicate()[1].decode()
    assert (process.returncode, said.startswith("Stopped."), len(said.splitlines())) == (130, True, 1)
    assert files(tmp_path).items() < whole.items()


def test_two_runs_at_once_give_the_same_archive(folder, whole, tmp_path):
    runs = [start(folder, tmp_path / "new") for _ in range(2)]
    assert [(run.communicate()[1], run.returncode) for run in runs] == [(b"", 0)] * 2
    assert files(tmp_path / "new") == whole
    assert len(Archive(tmp_path / "new").entries()) == 2 * SOURCES


def test_a_second_run_touches_no_file_and_says_the_same(tmp_path):
    def times():
        return {path: path.stat().st_mtime_ns for path in tmp_path.rglob("*") if path.is_file()}

    first = invoke("extract", UNIQUE, BROKEN, "-o", tmp_path)
    before = times()
    second = invoke("extract", UNIQUE, BROKEN, "-o", tmp_path)
    assert times() == before
    assert (first.stdout[:13], second.stdout[:13]) == ("2 inputs read", "0 inputs read")
    assert (second.exit_code, second.stderr) == (1, first.stderr)


def test_json_holds_this_run_alone(archive):
    result = invoke("extract", MULTIPLE, "missing.pdf", "-o", archive.folder.root, "--json")
    assert result.stdout == invoke("extract", MULTIPLE, "missing.pdf", "--json").stdout
    assert len(json.loads(result.stdout)["puzzles"]) == 1


def test_a_source_is_read_again_for_new_options_a_new_version_or_damage(tmp_path, monkeypatch):
    assert fill(tmp_path, UNIQUE, verify=False).read == 1
    assert fill(tmp_path, UNIQUE).read == 1
    assert fill(tmp_path, UNIQUE, password="sesame").read == 0
    assert fill(tmp_path, UNIQUE, password="sesame", force=True).read == 1
    assert not any(b"sesame" in data for data in files(tmp_path).values())
    next(tmp_path.glob("sources/*")).write_text("{")
    assert fill(tmp_path, UNIQUE).read == 1
    monkeypatch.setattr("ingest.batch.rerun.version", lambda: "99")
    assert fill(tmp_path, UNIQUE).read == 1


@pytest.mark.parametrize(("code", "reads"), [("tesseract-missing", 1), ("damaged-file", 0)])
def test_only_a_problem_that_may_pass_is_tried_again(code, reads, tmp_path, monkeypatch):
    failed = Document(problems=[Problem(code=code, message="")])
    monkeypatch.setattr("ingest.batch.read.extract_input", lambda *_: failed)
    fill(tmp_path, UNIQUE)
    assert fill(tmp_path, UNIQUE).read == reads


def test_copies_and_namesakes_are_pointed_out(tmp_path):
    for name in ("a.txt", "b.txt"):
        (tmp_path / name).write_text(UNIQUE)
    [copy] = fill(tmp_path / "out", tmp_path / "a.txt", tmp_path / "b.txt").notes
    assert "b.txt has the same bytes as a.txt" in copy
    (tmp_path / "a.txt").write_text(MULTIPLE)
    [namesake] = fill(tmp_path / "out", tmp_path / "a.txt").notes
    assert "another a.txt" in namesake


def test_a_page_gets_a_crop_and_its_correction_survives_extraction(tmp_path):
    draw_page(tmp_path / "page.pdf")
    fill(tmp_path / "out", tmp_path / "page.pdf")
    archive = Archive(tmp_path / "out")
    [puzzle] = archive.puzzles()
    curator(archive).approve(puzzle.but(board=RIGHT))
    assert fill(tmp_path / "out", tmp_path / "page.pdf", force=True).read == 1
    held = archive.get(puzzle.id)
    assert (held.puzzle.board, held.puzzle.verified, held.crop.path.is_file()) == (RIGHT, True, True)


def test_a_crop_that_the_page_cuts_short_says_what_it_covers(tmp_path, monkeypatch):
    Image.new("L", (200, 195), "white").save(tmp_path / "tight.png")
    monkeypatch.setattr("ingest.batch.read.extract_input", lambda *_: Document(puzzles=[grid("a")]))
    fill(tmp_path / "out", tmp_path / "tight.png")
    assert Archive(tmp_path / "out").get("a").crop.box == (55, 55, 200, 195)
