import json

import pytest

import ingest
from tests.cli.running import MULTIPLE, UNIQUE

BOARD = {"rows": 1, "cols": 1}


def test_every_public_name_is_there_and_no_other():
    assert [getattr(ingest, name).__name__ for name in ingest.__all__] == ingest.__all__
    assert not hasattr(ingest, "Options")


def test_extract_verify_and_load_fit_together(tmp_path):
    (tmp_path / "links.txt").write_text(MULTIPLE)
    unsolved = ingest.extract(UNIQUE, tmp_path / "links.txt", UNIQUE.encode(), verify=False)
    (tmp_path / "out.json").write_text(unsolved.to_json())
    loaded = ingest.load(tmp_path / "out.json")
    assert loaded.to_json() == unsolved.to_json()
    assert [p.verdict.status for p in ingest.verify(loaded).puzzles] == ["unique", "multiple", "unique"]
    assert ingest.verify(loaded.puzzles[0]).verified


def test_workers_give_the_same_bytes_as_the_calling_process():
    inputs = ["\n".join([UNIQUE, MULTIPLE] * 6).encode(), "missing.pdf", MULTIPLE]
    assert ingest.extract(*inputs, jobs=2).to_json() == ingest.extract(*inputs).to_json()


@pytest.mark.parametrize("option", [{"pages": []}, {"pages": "2"}, {"timeout": -1}, {"jobs": 0}])
def test_a_wrong_option_raises(option):
    with pytest.raises(ingest.InputError):
        ingest.extract(UNIQUE, **option)


def test_a_genre_without_rules_is_read_with_a_warning():
    with pytest.warns(UserWarning, match="no rules for nope"):
        [puzzle] = ingest.extract(UNIQUE, genre="nope").puzzles
    assert (puzzle.genre, puzzle.verdict.status) == ("nope", "unsupported")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_json_loads_as_editors_and_shells_save_it(encoding, tmp_path):
    path = tmp_path / "saved.json"
    path.write_bytes(
        json.dumps({"puzzles": [{"title": "é", "board": BOARD}]}, ensure_ascii=False).encode(encoding)
    )
    assert ingest.load(path).puzzles[0].title == "é"


def test_one_bad_puzzle_costs_only_itself(tmp_path):
    puzzles = [{"board": {"rows": 10**6}}, 7, {"board": BOARD, "title": "half \ud83d [[[" + "[" * 99}]
    (tmp_path / "mixed.json").write_text(json.dumps(puzzles))
    document = ingest.load(tmp_path / "mixed.json")
    assert "half ? [[[" in document.to_json()
    assert [problem.code for problem in document.problems] == ["bad-entry"] * 2
    assert "Entry 1" in document.problems[0].message and "board.rows" in document.problems[0].message


def test_equal_marks_are_loaded_once_and_a_bad_one_is_placed(tmp_path):
    boards = [{**BOARD, "marks": [{"kind": "shade", "at": at}]} for at in ([0, 0], [0, 0], "here")]
    (tmp_path / "marks.json").write_text(json.dumps([{"board": board} for board in boards]))
    document = ingest.load(tmp_path / "marks.json")
    first, second = (puzzle.board.marks[0] for puzzle in document.puzzles)
    assert first is second
    assert "board.marks.0.at" in document.problems[0].message


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("[" * 100_000, "too-deep"),
        ('{"puzzles": [', "not-json"),
        ("", "not-json"),
        ('{"puzzles": 3}', "not-a-document"),
        ('{"name": "x"}', "not-a-document"),
        ('{"format": "puzzle-ingest/2"}', "unknown-format"),
    ],
    ids=lambda value: value[:20],
)
def test_what_is_no_document_is_refused_by_name(text, code, tmp_path):
    (tmp_path / "bad.json").write_text(text)
    with pytest.raises(ingest.InputError, match=r"bad\.json") as refusal:
        ingest.load(tmp_path / "bad.json")
    assert refusal.value.code == code


def test_an_empty_folder_is_a_problem(tmp_path):
    assert [problem.code for problem in ingest.extract(tmp_path).problems] == ["no-inputs"]
