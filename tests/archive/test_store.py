import errno
import json
import sqlite3

import pytest
from PIL import Image

import ingest
from ingest.archive.filters import Filters
from ingest.archive.folder import Folder
from ingest.archive.store import Archive
from ingest.model.document import Problem
from ingest.model.errors import InputError
from tests.archive.building import curator, files, grid, store
from tests.cli.running import invoke


def lines(archive, *options):
    found = json.loads(invoke("list", archive.folder.root, "--json", *options).stdout)
    return [puzzle["source"].get("line", "page") for puzzle in found["puzzles"]]


def test_the_sample_archive_opens(archive):
    document = ingest.load(archive.folder.root)
    assert [(p.genre, p.verified) for p in document.puzzles] == [
        (genre, True) for genre in ("akari", "masyu", "akari", "akari", "akari")
    ]
    assert [problem.source.line for problem in document.problems] == [6]
    assert b"".join(archive.document_json()).decode() == document.to_json()


def test_a_crop_covers_its_grid_and_keeps_its_shape(archive):
    held = archive.get(archive.entries(Filters(source="page"))[0].id[:8])
    (x0, top, x1, bottom), bbox = held.crop.box, held.puzzle.source.bbox
    assert x0 < bbox[0] < bbox[2] < x1 and top < bbox[1] < bbox[3] < bottom
    with Image.open(held.crop.path) as image:
        assert image.width / image.height == pytest.approx((x1 - x0) / (bottom - top), abs=0.01)


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        (["--genre", "Masyu"], [2]),
        (["--genre", "masyu,akari", "--size", "4x4", "--size", "6"], [2, "page"]),
        (["--verdict", "approved"], [3]),
        (["--verdict", "not-a-puzzle"], [5]),
        (["--verdict", "multiple"], []),
        (["--source", "PAGE.pdf"], ["page"]),
        (["--duplicates"], [1, 3, 4]),
        (["--text", "' OR 1=1 --"], []),
        (["--source", "%"], []),
        (["--pages", "1"], ["page"]),
        (["--verdict", "transcribed", "--size", "6"], [2]),
    ],
)
def test_list_filters(archive, options, expected):
    assert lines(archive, *options) == expected


def test_text_and_author_match_whatever_the_case_and_accent_form(archive):
    store(
        archive,
        grid("a").but(title="Cafe\u0301 Noir", author="Setter A"),
        grid("b", 2).but(author="Setter B"),
    )
    assert [entry.id for entry in archive.entries(Filters(text="CAFÉ"))] == ["a"]
    assert [entry.id for entry in archive.entries(Filters(author="setter b"))] == ["b"]


def test_the_table_counts_copies_and_names_problems(archive):
    result = invoke("list", archive.folder.root)
    assert [row.split()[-1] for row in result.stdout.splitlines()[:3]] == ["Copies", "3", "yes"]
    assert "links.txt, line 6: " in result.stderr


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: b"junk" * 999, lambda data: data[:5000]])
def test_a_damaged_index_is_rebuilt(archive, damage):
    before = archive.entries()
    [index] = archive.folder.cache.glob("*.sqlite")
    index.write_bytes(damage(index.read_bytes()))
    assert archive.entries() == before


def test_a_damaged_file_costs_only_its_source(archive):
    path = archive.folder.source_file(archive.get(archive.entries()[-1].id).source_key)
    path.write_bytes(path.read_bytes()[:300])
    assert len(archive.entries()) == 4
    [problem] = [p for p in archive.problems(Filters(genres=("masyu",))) if p.code == "damaged-archive-file"]
    assert problem.source.input == f"sources/{path.name}"


def test_files_saved_on_windows_read_the_same(archive):
    before = archive.document().to_json()
    for path in archive.folder.root.rglob("*.json"):
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert Archive(archive.folder.root).document().to_json() == before


def test_an_id_cannot_name_a_file_outside_the_archive(archive):
    store(archive, grid("a"))
    path = archive.folder.source_file("ab" * 8)
    path.write_text(path.read_text().replace('"id": "a"', '"id": "../../a"'))
    assert "damaged-archive-file" in {problem.code for problem in archive.problems()}


@pytest.mark.parametrize(
    ("manifest", "code"),
    [('{"format": "puzzle-ingest-archive/2"}', "newer-archive"), ("[", "damaged-archive")],
)
def test_an_unknown_format_is_refused_untouched(archive, manifest, code):
    (archive.folder.root / "archive.json").write_text(manifest)
    with pytest.raises(InputError) as refusal:
        Archive.create(archive.folder.root)
    assert (refusal.value.code, archive.folder.cache.exists()) == (code, False)


def test_a_folder_of_other_things_is_not_made_an_archive(tmp_path):
    (tmp_path / "thesis.tex").touch()
    with pytest.raises(InputError, match="new or empty folder"):
        Archive.create(tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["thesis.tex"]


def test_a_full_disk_leaves_the_archive_as_it_was(archive, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = files(archive.folder.root)
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(InputError, match="No space left"):
        store(archive, grid("a"))
    assert files(archive.folder.root) == before
    assert not list(archive.folder.cache.glob("*.part"))


def test_a_read_only_archive_answers_and_refuses_changes(archive, monkeypatch):
    def refuse(_):  # permissions would not stop a test that runs as root
        raise OSError(errno.EROFS, "Read-only file system")

    monkeypatch.setattr(Folder, "make_cache", refuse)
    entries = archive.entries()
    assert (len(entries), archive.folder.cache.exists()) == (5, False)
    with pytest.raises(InputError, match="Read-only"):
        curator(archive).reject(entries[0].id)


def test_a_read_only_index_that_is_out_of_date_is_not_believed(archive, monkeypatch):
    archive.entries()
    store(archive, grid("a"))
    connect = sqlite3.connect

    def read_only(path, **options):
        mode = "ro" if archive.folder.cache in path.parents else "rwc"
        return connect(f"{path.as_uri()}?mode={mode}", uri=True, **options)

    monkeypatch.setattr(sqlite3, "connect", read_only)
    assert len(archive.entries()) == 6


def test_reading_some_pages_again_keeps_the_others(archive):
    store(archive, grid("a", 1), grid("b", 2), grid("c", 3))
    store(archive, grid("new", 2), pages={2})
    assert [entry.id for entry in archive.entries(Filters(source="round"))] == ["a", "new", "c"]
    assert sorted(path.stem for path in (archive.folder.crops / ("ab" * 8)).iterdir()) == ["a", "c", "new"]


def test_a_failed_run_does_not_replace_a_reading(archive):
    store(archive, grid("a"))
    assert not store(archive, problems=[Problem(code="wrong-password", message="")], settled=False)
    assert archive.get("a").crop.path.read_bytes() == b"a"


@pytest.mark.parametrize(("start", "code"), [("x", "ambiguous-id"), ("y", "no-such-puzzle")])
def test_an_id_must_name_one_puzzle(archive, start, code):
    store(archive, grid("x1"), grid("x2", 2))
    with pytest.raises(InputError) as refusal:
        archive.get(start)
    assert refusal.value.code == code
