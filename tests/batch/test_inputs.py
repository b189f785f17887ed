from io import BytesIO

import pytest
from reportlab.pdfgen.canvas import Canvas

from ingest.batch.inputs import Given, find_inputs
from ingest.batch.run import Watcher, Workers, extract_all, verify_all
from ingest.model.board import Board
from ingest.model.document import Document, Puzzle
from ingest.model.errors import InputError
from ingest.pipeline.job import Options
from tests.cli.running import UNIQUE


def test_a_folder_gives_its_pages_and_links_and_names_the_rest(tmp_path):
    files = {
        "b/scan": b"%PDF-1.7",
        "b/empty.pdf": b"",
        "a.jsonl": UNIQUE.encode(),
        "wide.txt": UNIQUE.encode("utf-16"),
        "notes.txt": b"buy milk",
        "answers.json": UNIQUE.encode(),
        ".hidden.pdf": b"%PDF-1.7",
        "old/archive.json": b"{}",
        "old/crop.png": b"",
    }
    for name, data in files.items():
        (tmp_path / "in" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "in" / name).write_bytes(data)
    (tmp_path / "in" / "b" / "loop").symlink_to(tmp_path / "in")
    found = find_inputs([tmp_path / "in"])
    assert [given.name for given in found.inputs] == [
        "in/a.jsonl",
        "in/b/empty.pdf",
        "in/b/scan",
        "in/wide.txt",
    ]
    assert found.skipped == ["in/.hidden.pdf", "in/answers.json", "in/b/loop", "in/notes.txt", "in/old"]


def test_names_are_short_distinct_and_valid_unicode(tmp_path):
    given = [
        tmp_path / "2023/r.pdf",
        tmp_path / "2024/r.pdf",
        tmp_path / "caf\udce9.pdf",
        "puzz.link/p?akari",
    ]
    assert [g.name for g in find_inputs(given).inputs] == [
        "2023/r.pdf",
        "2024/r.pdf",
        "caf\ufffd.pdf",
        "link",
    ]


def test_a_file_past_the_limit_is_refused_unread(tmp_path):
    with (tmp_path / "huge.pdf").open("wb") as file:
        file.truncate(600_000_000)
    with pytest.raises(InputError, match="larger than 500 MB"):
        Given.file(tmp_path / "huge.pdf").load()


class Typist(Watcher):
    def __init__(self, *passwords):
        self.passwords, self.asked = list(passwords), []

    def password_for(self, name, again):
        self.asked.append((name, again))
        return self.passwords.pop(0)


def locked(name, password):
    data = BytesIO()
    pdf = Canvas(data, pagesize=(100, 100), encrypt=password)
    pdf.drawString(10, 50, "Some words to read")
    pdf.save()
    return Given(name, data.getvalue())


def test_a_password_is_asked_again_when_wrong_and_tried_on_the_next_file():
    typist = Typist("wrong", "sesame", "")
    inputs = [locked("1.pdf", "sesame"), locked("2.pdf", "sesame"), locked("3.pdf", "other")]
    document = extract_all(inputs, Options(), Workers(), typist)
    assert typist.asked == [("1.pdf", False), ("1.pdf", True), ("3.pdf", False)]
    assert [problem.code for problem in document.problems] == ["no-puzzles", "no-puzzles", "wrong-password"]


def test_a_puzzle_that_breaks_the_solver_costs_only_itself(monkeypatch):
    monkeypatch.setattr("ingest.batch.run.verify_puzzle", lambda p, _: p.but(points=1 / int(p.label)))
    given = Document(puzzles=[Puzzle(label=label, board=Board()) for label in "02"])
    broken, fine = verify_all(given, 1, Workers(), Watcher()).puzzles
    assert (broken.verdict.status, fine.points) == ("error", 0.5)
