import zipfile

import pytest

from ingest.batch import packed
from ingest.batch.inputs import find_inputs
from ingest.batch.run import Watcher, Workers, extract_all
from ingest.cli import _arguments
from ingest.pipeline.job import Options
from tests.links.saving import AKARI, MASYU, docx, mail, run, zipped

PDF = b"%PDF-1.7 one"


def search(path, data):
    path.write_bytes(data)
    found = find_inputs([path])
    return [given.name for given in found.inputs], found.skipped


def outcomes(*arguments):
    document = extract_all(find_inputs(arguments).inputs, Options(verify=False), Workers(), Watcher())
    return [puzzle.genre for puzzle in document.puzzles], [
        (p.source.input, p.code) for p in document.problems
    ]


@pytest.mark.parametrize("compression", [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED])
def test_a_zip_file_is_a_folder(tmp_path, compression):
    files = {
        "b.pdf": PDF + b"b",
        "a.pdf": PDF,
        "2024/more.zip": zipped({"links.txt": AKARI}),
        "notes.txt": "buy milk",
        "__MACOSX/._a.pdf": PDF,
        "old/archive.json": "{}",
        "old/crop.png": "",
    }
    inputs, skipped = search(tmp_path / "z.zip", zipped(files, compression))
    assert inputs == ["z.zip/2024/more.zip/links.txt", "z.zip/a.pdf", "z.zip/b.pdf"]
    assert skipped == [
        f"z.zip/{n}" for n in ("__MACOSX/._a.pdf", "notes.txt", "old/archive.json", "old/crop.png")
    ]
    assert [given.load().data for given in find_inputs([tmp_path]).inputs] == [
        AKARI.encode(),
        PDF,
        PDF + b"b",
    ]


@pytest.mark.parametrize("encoding", ["cp932", "utf-8"])
def test_names_that_the_zip_file_does_not_mark(tmp_path, encoding):
    name = "パズルの問題集.pdf".encode(encoding)
    data = zipped({"x" * len(name): PDF}).replace(b"x" * len(name), name)
    assert search(tmp_path / "z.zip", data)[0] == ["z.zip/パズルの問題集.pdf"]


def test_one_bad_file_in_a_zip_costs_only_itself(monkeypatch):
    monkeypatch.setattr(packed, "MAX_FILE_BYTES", 2_000_000)
    data = zipped({"big.pdf": bytes(3_000_000), "broken.txt": MASYU, "fine.txt": AKARI}).replace(
        b"masyu", b"xxxxx"
    )
    assert outcomes(data) == (
        ["akari"],
        [("bytes/big.pdf", "too-large"), ("bytes/broken.txt", "damaged-file")],
    )


def test_zip_files_that_give_nothing_say_why():
    locked = bytearray(zipped({"a.pdf": PDF}))
    locked[locked.index(b"PK\x01\x02") + 8] |= 1
    nested = zipped({"a.txt": AKARI})
    for _ in range(packed.MAX_PACKED_DEPTH):
        nested = zipped({"a.zip": nested})
    _, problems = outcomes(bytes(locked), zipped({"a.pdf": PDF})[:60], zipped({"notes.txt": "milk"}), nested)
    assert [code for _, code in problems] == ["locked-file", "unsupported-file", "no-inputs", "no-inputs"]


def test_a_mail_gives_its_links_and_attachments_but_not_its_logo(tmp_path):
    data = mail(AKARI, files={"round.pdf": PDF}, logo=b"\x89PNG")
    assert search(tmp_path / "m.eml", data) == (["m.eml", "m.eml/round.pdf"], ["m.eml/logo.png"])
    assert search(tmp_path / "m.eml", mail("Here.", files={"round.pdf": PDF})) == (["m.eml/round.pdf"], [])
    assert search(tmp_path / "m.eml", mail("Pasted:", logo=b"\x89PNG")) == (["m.eml/logo.png"], [])


def test_a_mailbox_gives_its_mails():
    start = b"From setter@example.com Wed May  1 10:00:00 2024\n"
    assert outcomes(b"\n".join(start + mail(words) for words in (AKARI, "Thanks", MASYU))) == (
        ["akari", "masyu"],
        [],
    )


def test_a_folder_gives_only_the_documents_and_chats_that_hold_links(tmp_path):
    files = {
        "chat.json": f'{{"messages": [{{"content": "{AKARI}"}}]}}'.encode(),
        "letter.docx": docx(run("https://example.com/a")),
        "list.docx": docx(run(AKARI)),
        "thanks.eml": mail("Thanks"),
    }
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    found = find_inputs([tmp_path])
    assert [given.name.partition("/")[2] for given in found.inputs] == ["chat.json", "list.docx"]
    assert len(found.skipped) == 2


def test_on_windows_wildcards_are_expanded_and_passwords_are_not(tmp_path, monkeypatch):
    for name in ("b.pdf", "a.pdf"):
        (tmp_path / name).touch()
    monkeypatch.chdir(tmp_path)
    rest = ["--password", "*", "--password=$HOME", "--title", "$HOME%PATH%", AKARI]
    monkeypatch.setattr("sys.argv", ["puzzle-ingest", "extract", "*.pdf", *rest])
    monkeypatch.setattr("sys.platform", "win32")
    assert _arguments() == ["extract", "a.pdf", "b.pdf", *rest]
