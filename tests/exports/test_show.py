import json

import pytest

from ingest.model.board import Mark
from ingest.model.document import Doubt
from ingest.model.errors import InputError
from ingest.notation.sketch import sketch
from tests.cli.running import invoke, run
from tests.exports.stocking import ESCAPES, judged, stock


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    hostile = sketch(". .").but(
        marks=[Mark(kind="text", at=(0, 0), text="\x1b[m")], params={ESCAPES: ESCAPES}
    )
    words = dict.fromkeys(("title", "author", "rules", "label"), f"red{ESCAPES}")
    return stock(
        tmp_path_factory.mktemp("archive"),
        judged("unique", "akari", sketch(". . .\n. #4 .\n. . ."), label="1.2"),
        judged("multiple", "akari", sketch(". ."), doubts=[Doubt(code="faint", message="Faint.", at=(0, 1))]),
        judged("hostile", None, hostile, doubts=[Doubt(code="x", message=ESCAPES)], **words),
    ).folder.root


def test_the_puzzle_and_its_solution_stand_side_by_side(path):
    lines = invoke("show", path, "uni").stdout.splitlines()
    assert lines[0] == "1.2 · Akari · 3×3"
    assert "┃    █4█    ┃    ┃ ○  █4█  ○ ┃" in lines
    assert lines[-1] == "Verified. One solution."


def test_a_narrow_terminal_stacks_them(path, monkeypatch):
    monkeypatch.setenv("COLUMNS", "20")
    assert {"┃    █4█    ┃", "┃ ○  █4█  ○ ┃"} <= set(invoke("show", path, "unique").stdout.splitlines())


def test_the_solution_can_be_left_out(path):
    assert "○" not in invoke("show", path, "unique", "--no-solution").stdout


def test_two_solutions_their_difference_and_the_doubts(path):
    printed = invoke("show", path, "multiple").stdout
    assert "Another solution" in printed
    assert printed.endswith(
        "differ at row 1, column 1; row 1, column 2.\nDoubt at row 1, column 2: Faint. [faint]\n"
    )


def test_json(path):
    [puzzle] = json.loads(invoke("show", path, "unique", "--json").stdout)["puzzles"]
    assert puzzle["label"] == "1.2"


def test_escapes_stay_text(path):
    printed = invoke("show", path, "hostile").stdout
    assert "red\\x1b[31m" in printed
    assert all(line.isprintable() for line in printed.split("\n"))


def test_a_terminal_without_unicode_gets_ascii(path):
    printed = run("show", path, "unique", env={"PYTHONIOENCODING": "ascii"}).stdout
    assert b"| o  #4#  o |" in printed


def test_an_unknown_id_is_named(path):
    with pytest.raises(InputError, match="no puzzle 'absent'"):
        invoke("show", path, "absent")
