import pickle
import subprocess
import sys
from datetime import datetime
from pathlib import Path

import pytest
from openpyxl import Workbook
from openpyxl.worksheet.hyperlink import Hyperlink

from ingest.links.lists import office
from ingest.pipeline import link_list
from ingest.pipeline.job import Input, Options
from ingest.pipeline.link_list import read_links
from tests.links.samples import PENPA, PUZZLINK
from tests.links.saving import AKARI, saved, zipped

SAMPLE = Path(__file__).parents[2] / "fixtures" / "links.txt"


def read(content, name="links.txt", **options):
    data = content.encode() if isinstance(content, str) else content
    return read_links(Input(name, data), Options(**{"verify": False, **options}))


def places(document):
    return [(puzzle.source.line, puzzle.source.columns) for puzzle in document.puzzles]


def problems(document):
    return [(problem.source.line, problem.code) for problem in document.problems]


def test_every_link_of_the_sample_is_verified():
    document = read(SAMPLE.read_bytes(), verify=True)
    assert len(document.puzzles) == SAMPLE.read_text().count("https://")
    assert all(puzzle.verified for puzzle in document.puzzles)


def test_one_bad_link_costs_one_line():
    lines = [AKARI, AKARI + "x", PENPA[:200], "A heading", "https://example.com/a", "tinyurl.com/a", AKARI]
    document = read("\n".join(lines))
    assert places(document) == [(1, None), (7, None)]
    assert problems(document) == [
        (2, "damaged-link"),
        (3, "truncated-link"),
        (5, "unknown-link"),
        (6, "short-link"),
    ]
    assert len({puzzle.id for puzzle in document.puzzles}) == 2


def test_so_does_a_fault_of_ours(monkeypatch):
    real = link_list.puzzle_from_link
    monkeypatch.setattr(
        link_list, "puzzle_from_link", lambda url, *rest: real(url, *rest) if url == AKARI else 1 / 0
    )
    document = read(f"{PUZZLINK}\n{AKARI}")
    assert (problems(document), places(document)) == ([(1, "internal-error")], [(2, None)])


def test_work_done_elsewhere_gives_the_same_bytes():
    def elsewhere(work, items):
        return [pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(work))(item))) for item in items]

    source = Input("links.txt", f"{AKARI}\n{PENPA}\n".encode() * 4)
    assert read_links(source, Options(), elsewhere).to_json() == read_links(source, Options()).to_json()


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_usual_encodings(encoding, newline):
    content = f"Café,Link\ncrème,{AKARI}\n".replace("\n", newline).encode(encoding)
    assert places(read(content, "a.csv")) == [(2, {"Café": "crème"})]


@pytest.mark.parametrize("name", ["a.csv", "stdin"])
@pytest.mark.parametrize("delimiter", ",;\t|")
def test_a_table_keeps_its_row_numbers_and_other_columns(delimiter, name):
    rows = [
        ["My puzzles"],
        [],
        ["Note", "URL", "Note"],
        ['"two\nlines, too"', AKARI, "b", "c"],
        [],
        ["", AKARI],
    ]
    document = read("\n".join(map(delimiter.join, rows)), name)
    assert places(document) == [(4, {"Note": "two\nlines, too", "Note (C)": "b", "D": "c"}), (6, None)]
    assert not document.problems


def test_a_table_without_headings_and_excels_separator_line():
    assert places(read(f"sep=;\n1,5;{AKARI}", "a.csv")) == [(1, {"A": "1,5"})]


def test_a_row_without_its_link_has_a_reason():
    document = read(f"n,link\n1,to do\n2,{AKARI}\nn,link\n3,https://example.com/a\n4,\n", "a.csv")
    assert problems(document) == [(2, "unknown-link"), (5, "unknown-link")]


def test_a_genre_column_names_the_genre():
    (puzzle,) = read(f"Type,Genre,Link\neasy,Light Up,{PENPA}", "a.csv").puzzles
    assert puzzle.genre == "akari"
    assert read(PENPA).puzzles[0].genre_basis != puzzle.genre_basis


def test_a_workbook_with_every_kind_of_link():
    book = Workbook()
    sheet = book.active
    sheet.title = "2024"
    base, _, fragment = PENPA.partition("#")
    for row in [
        ["Day", "Link"],
        [datetime(2024, 5, 1), AKARI],
        [2.0, "Play"],
        [3, f'=HYPERLINK("{AKARI[:20]}"&"{AKARI[20:]}","Play")'],
        ["akari/3/3/j4j", '=IF(A5="","",HYPERLINK(CONCATENATE("https://puzz.link/p?",$A$5),"Play"))'],
        [None, '="https://puzz.link/p?"&A5'],
    ]:
        sheet.append(row)
    sheet["B3"].hyperlink = Hyperlink(ref="B3", target=base, location=fragment)
    sheet.merge_cells("A3:A4")
    sheet["XFD1048576"] = "stray"
    book.create_sheet("More")["C2"] = AKARI

    document = read(saved(book), "a.xlsx")
    assert [(p.source.sheet, p.source.line, p.source.url, p.source.columns) for p in document.puzzles] == [
        ("2024", 2, AKARI, {"Day": "2024-05-01"}),
        ("2024", 3, PENPA, {"Day": "2", "Link": "Play"}),
        ("2024", 4, AKARI, {"Day": "2"}),
        ("2024", 5, AKARI, {"Day": "akari/3/3/j4j"}),
        ("2024", 6, AKARI, None),
        ("More", 2, AKARI, None),
    ]


def test_a_workbook_that_unpacks_too_far(monkeypatch):
    monkeypatch.setattr(office, "MAX_UNPACKED_BYTES", 1_000)
    assert problems(read(saved(Workbook()), "a.xlsx")) == [(None, "too-large")]


@pytest.mark.parametrize(
    ("content", "name", "code"),
    [
        (b"", "a.pdf", "empty-file"),
        (b"<!DOCTYPE html><a href=\n'https://example.com/login'\n>Log in</a>", "a.pdf", "web-page"),
        (bytes(range(256)) * 9, "a.txt", "unsupported-file"),
        (b"Not found", "a.pdf", "unsupported-file"),
        (b"\xd0\xcf\x11\xe0....", "a.xls", "unsupported-file"),
        (zipped({"a.txt": AKARI}), "a.zip", "no-inputs"),
        (b"Only words.", "a.txt", "no-links"),
        (saved(Workbook()), "a.xlsx", "no-links"),
    ],
    ids=["empty", "login", "junk", "misnamed", "xls", "zip", "prose", "workbook"],
)
def test_a_file_without_links_is_one_problem(content, name, code):
    (problem,) = read(content, name).problems
    assert (problem.code, problem.source.input) == (code, name)


def test_a_link_is_read_without_the_heavy_libraries():
    script = f"""
import sys
from ingest.pipeline.extract import extract_input
from ingest.pipeline.job import Input, Options
assert extract_input(Input("link", {AKARI.encode()}), Options()).puzzles[0].verified
print(*sorted({{"cv2", "chardet", "requests", "lzstring", "numpy", "openpyxl"}} & sys.modules.keys()))
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert done.stdout.strip() == ""
