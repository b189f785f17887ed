import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from ingest.cli.catalog import generated_files
from ingest.cli.manual import manual_pages
from ingest.cli.options import parse_pages
from tests.cli.running import BROKEN, MULTIPLE, UNIQUE, invoke, run

ROOT = Path(__file__).parents[2]
WALL = {"rows": 3, "cols": 3, "marks": [{"kind": "shade", "at": [1, 1], "color": "black"}]}


def document(*puzzles):
    return json.dumps({"format": "puzzle-ingest/1", "puzzles": puzzles})


def test_a_link_gives_a_table_and_a_summary():
    result = invoke("extract", UNIQUE, MULTIPLE)
    assert result.exit_code == 0
    assert re.search(r"akari +3x3 +verified +yes\n.*akari +3x3 +multiple +yes\n", result.stdout)
    assert "2 puzzles announced, 2 read: 2 transcribed, 1 verified, 1 to review. 0 problems." in result.stdout


def test_json_is_one_document_even_when_inputs_fail(tmp_path):
    result = invoke("extract", tmp_path / "gone.pdf", UNIQUE, BROKEN, "--json")
    found = json.loads(result.stdout)
    assert result.exit_code == 1
    assert [puzzle["verified"] for puzzle in found["puzzles"]] == [True]
    assert [problem["source"]["input"] for problem in found["problems"]] == ["gone.pdf", "link"]
    assert found["problems"][0]["code"] == "not-found"


def test_stdin_is_an_input():
    [puzzle] = json.loads(invoke("extract", "-", "--json", "--no-verify", stdin=f"\n{UNIQUE}\n").stdout)[
        "puzzles"
    ]
    assert (puzzle["source"]["input"], puzzle["source"]["line"], puzzle["verified"]) == ("stdin", 2, False)


def test_a_folder_with_nothing_to_read_is_a_problem_and_names_what_it_skipped(tmp_path):
    (tmp_path / "answers.json").write_text("{}")
    result = invoke("extract", tmp_path, "--json")
    assert [problem["code"] for problem in json.loads(result.stdout)["problems"]] == ["no-inputs"]
    assert "answers.json" in result.stderr


@pytest.mark.parametrize(
    ("option", "value", "says"),
    [
        ("--genre", " ", "no name"),
        ("--language", "deu eng", "jpn+eng"),
        ("--pages", "4-2", "2,4-6"),
        ("--pages", "0", "2,4-6"),
        ("--timeout", "nan", "seconds"),
        ("--timeout", "0", "seconds"),
        ("--jobs", "0", "--jobs"),
        ("--debug", f"{__file__}/pages", "--debug"),
    ],
)
def test_wrong_usage_exits_with_2(option, value, says):
    result = invoke("extract", UNIQUE, option, value)
    assert (result.exit_code, result.stdout) == (2, "")
    assert says in result.stderr


def test_a_genre_without_rules_is_read_with_a_warning():
    result = invoke("extract", UNIQUE, "--genre", "akary", "--json", "--jobs", "1")
    [puzzle] = json.loads(result.stdout)["puzzles"]
    assert (puzzle["genre"], puzzle["verdict"]["status"]) == ("akary", "unsupported")
    assert "Did you mean akari" in result.stderr


def test_a_genre_may_have_its_variants():
    result = invoke("extract", UNIQUE, "--genre", "anti-knight light up", "--json", "--jobs", "1")
    [puzzle] = json.loads(result.stdout)["puzzles"]
    assert (puzzle["genre"], puzzle["variants"], puzzle["verified"]) == ("akari", ["anti-knight"], True)


def test_pages_are_numbers_and_ranges():
    assert parse_pages("2, 4-6") == {2, 4, 5, 6}
    assert len(parse_pages("1-999999999")) == 2000


def test_a_genre_may_be_given_by_name():
    assert "verified" in invoke("extract", UNIQUE, "--genre", "Light Up").stdout.splitlines()[1]


def test_markup_and_escapes_stay_text():
    given = document({"board": WALL, "label": "[red]a\x1b[2J\u202eb\nc"})
    assert r"[red]a\x1b[2J\u202eb c" in invoke("verify", "-", stdin=given).stdout


def test_verify_replaces_a_claimed_verdict_and_keeps_unknown_fields():
    claim = {"genre": "akari", "board": WALL, "verdict": {"status": "unique"}, "verified": True, "mine": 7}
    [puzzle] = json.loads(invoke("verify", "-", "--json", stdin=document(claim)).stdout)["puzzles"]
    assert (puzzle["verdict"]["status"], puzzle["verified"], puzzle["mine"]) == ("multiple", False, 7)


def test_verify_prints_a_document_for_a_file_that_is_not_json():
    result = invoke("verify", "-", "--json", stdin="%PDF-1.7")
    assert (result.exit_code, json.loads(result.stdout)["problems"][0]["code"]) == (1, "not-json")


def test_convert_gives_a_link_with_the_same_fingerprint():
    link = invoke("convert", UNIQUE, "--to", "penpa").stdout.strip()
    bare = link.partition("#")[2]
    puzzles = json.loads(invoke("extract", UNIQUE, link, bare, "--json").stdout)["puzzles"]
    assert "penpa" in link
    assert [puzzle["fingerprint"] for puzzle in puzzles] == [puzzles[0]["fingerprint"]] * 3


def test_convert_leaves_solution_grids_out():
    document = json.loads(invoke("extract", UNIQUE, "--json").stdout)
    document["puzzles"].append({**document["puzzles"][0], "id": "solved", "role": "solution"})
    result = invoke("convert", "-", "--to", "puzzlink", stdin=json.dumps(document))
    assert (result.exit_code, len(result.stdout.split())) == (0, 1)


def test_convert_refuses_what_the_site_cannot_hold():
    result = invoke("convert", UNIQUE, "--to", "sudokupad")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "link, line 1: " in result.stderr


def test_genres_schema_and_version():
    assert re.search(r"^akari .*Light Up", invoke("genres").stdout, re.MULTILINE)
    assert json.loads(invoke("schema").stdout)["$defs"]["Puzzle"]["required"] == ["board"]
    assert re.fullmatch(r"puzzle-ingest \d+\.\d+\.\d+\n", invoke("--version").stdout)


def test_generated_files_match_the_code():
    files = generated_files(ROOT) | manual_pages(ROOT)
    stale = [
        path.name for path, text in files.items() if not path.exists() or path.read_text("utf-8") != text
    ]
    assert not stale, "run: make schemas"


def test_the_shell_completes_a_genre():
    words = {"COMP_WORDS": "puzzle-ingest extract x --genre aka", "COMP_CWORD": "4"}
    assert run(env={"_PUZZLE_INGEST_COMPLETE": "complete_bash", **words}).stdout.split() == [b"akari"]


def test_one_link_loads_no_opencv_and_starts_no_worker():
    script = "import atexit, sys, ingest.cli; atexit.register(lambda: print(*sys.modules)); ingest.cli.main()"
    done = subprocess.run([sys.executable, "-c", script, "extract", UNIQUE], capture_output=True, check=True)
    # An old typer loads rich by itself.
    bare = subprocess.check_output([sys.executable, "-c", "import sys, typer; print(*sys.modules)"])
    loaded = set(done.stdout.split()) - set(bare.split())
    assert not {b"cv2", b"numpy", b"flask", b"rich", b"ingest.batch.pool"} & loaded


def test_a_closed_pipe_is_silent():
    reader, writer = os.pipe()
    os.close(reader)
    done = run("extract", UNIQUE, "--json", stdout=writer)
    os.close(writer)
    assert done.stderr == b""
    assert done.returncode != 0


def test_json_is_utf8_whatever_the_terminal_takes(tmp_path):
    listing = tmp_path / "美術館 é.txt"
    listing.write_text(UNIQUE)
    done = run("extract", listing, "--json", env={"PYTHONIOENCODING": "ascii"})
    assert json.loads(done.stdout)["puzzles"][0]["source"]["input"] == listing.name


@pytest.mark.parametrize("shown", [False, True])
def test_a_fault_of_ours_shows_a_traceback_only_on_request(shown, monkeypatch, capsys):
    from ingest.cli import main

    monkeypatch.setattr(os, "environ", {"PUZZLE_INGEST_TRACEBACK": "1" * shown})
    monkeypatch.setattr("ingest.cli.app.app", lambda **_: 1 / 0)
    with pytest.raises(SystemExit) as exit:
        main()
    said = capsys.readouterr().err
    assert (exit.value.code, "ZeroDivisionError" in said, "Traceback" in said) == (1, True, shown)
