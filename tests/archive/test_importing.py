"""Our own JSON and JSONL as inputs."""

import json

import pytest

import ingest
from ingest.batch.documents import is_document
from tests.archive.building import RIGHT, curator
from tests.cli.running import UNIQUE, invoke


def said(path):
    return sorted(
        (p.id, p.fingerprint, p.verified, p.author, p.source.input) for p in ingest.load(path).puzzles
    )


@pytest.fixture(params=["json", "jsonl"])
def exported(request, archive, tmp_path):
    curator(archive).edit(archive.entries()[0].id, setter="Ann")
    invoke(
        "export", archive.folder.root, "--to", request.param, "-o", path := tmp_path / f"all.{request.param}"
    )
    return path


def test_an_export_makes_an_archive_again(archive, exported, tmp_path):
    for _ in range(2):
        ingest.extract(exported, archive=tmp_path / "new")
        assert said(tmp_path / "new") == said(archive.folder.root)
    assert len(list((tmp_path / "new").glob("corrections/*/*"))) == 1


def test_an_archive_keeps_its_own_puzzles(archive, exported):
    before = said(archive.folder.root)
    ingest.extract(exported, archive=archive.folder.root)
    assert said(archive.folder.root) == before


def test_export_and_convert_take_a_document(archive, exported):
    links = invoke("export", archive.folder.root, "--to", "puzzlink").stdout
    assert invoke("export", exported, "--to", "puzzlink").stdout == links
    assert invoke("convert", exported, "--to", "puzzlink").stdout == links
    assert len(invoke("export", exported, "--to", "puzzlink", "--genre", "masyu").stdout.split()) == 1


def test_no_verdict_is_taken_on_trust():
    forged = ingest.extract(UNIQUE).to_json().replace('"text":"4"', '"text":"1"')
    [puzzle] = ingest.extract(forged.encode()).puzzles
    assert (puzzle.verified, puzzle.verdict.status) == (False, "unsolvable")


def test_bare_boards_are_stored_and_a_bad_line_costs_only_itself(tmp_path):
    line = json.dumps({"genre": "akari", "id": "../x", "board": RIGHT.model_dump(exclude_none=True)})
    (tmp_path / "boards.jsonl").write_text(f"{line}\r\n{{oops\r\n{line}\r\n", encoding="utf-16")
    document = ingest.extract(tmp_path / "boards.jsonl", archive=tmp_path / "new")
    assert len({puzzle.id for puzzle in document.puzzles if puzzle.verified}) == 2
    assert [problem.code for problem in document.problems] == ["bad-entry"]


def test_the_api_writes_an_archive_a_link_and_a_picture(tmp_path):
    made = ingest.Document(puzzles=[ingest.Puzzle(genre="akari", board=RIGHT)])
    ingest.extract(made, archive=tmp_path)
    [puzzle] = ingest.load(tmp_path).puzzles
    assert ingest.extract(ingest.to_link(puzzle, "puzzlink")).puzzles[0].fingerprint == puzzle.fingerprint
    assert ["answer" in ingest.to_svg(puzzle, solved=solved) for solved in (False, True)] == [False, True]


@pytest.mark.parametrize(
    "text", [f'{{"url": "{UNIQUE}", "board": {{}}}}', f'[{{"content": "{UNIQUE}"}}]', UNIQUE]
)
def test_a_list_of_links_is_no_document(text):
    assert not is_document(text.encode())
