import csv
import io
import json
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest

from ingest.cli.export import Format
from ingest.exports.dense import dense
from ingest.exports.table import csv_lines
from ingest.model.board import Board, Mark, Tile
from ingest.model.document import Document, Puzzle, Source
from ingest.model.errors import InputError
from ingest.notation.sketch import sketch
from ingest.pipeline.job import Options
from ingest.pipeline.link import puzzle_from_link
from tests.archive.building import curator
from tests.cli.running import invoke
from tests.exports.stocking import ESCAPES, MARKUP, SHA, judged, stock

TRIANGLE = Board(grid="tri", cells=[Tile(at=(0.3, 0.3), corners=[(0, 0), (0, 1), (1, 0)])])


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    made = stock(
        tmp_path_factory.mktemp("archive"),
        judged("akari", "akari", title=MARKUP, author=ESCAPES, rules=MARKUP),
        judged("sudoku", "sudoku", title="数独"),
        judged("corrected", "masyu", sketch(". .\n. .")),
        judged("tiled", None, TRIANGLE, label="7"),
        judged("solved", "akari", role="solution"),
        judged("table", "akari"),
    )
    curator(made).approve(judged("corrected", "masyu"))
    curator(made).reject("table")
    return made


def export(archive, to, *options):
    return invoke("export", archive.folder.root, "--to", to, *options)


@pytest.mark.parametrize(
    ("site", "written", "refused"),
    [
        ("penpa", ["akari", "sudoku", "corrected"], ["tiled"]),
        ("puzzlink", ["akari", "sudoku", "corrected"], ["tiled"]),
        ("sudokupad", ["sudoku"], ["akari", "corrected", "tiled"]),
    ],
)
def test_links_read_back_the_same_and_the_rest_are_named(archive, site, written, refused):
    result = export(archive, site)
    back = [puzzle_from_link(url, Source(), Options(verify=False)) for url in result.stdout.splitlines()]
    assert [each.fingerprint for each in back] == [archive.get(name).puzzle.fingerprint for name in written]
    assert [line.split()[0] for line in result.stderr.splitlines()] == refused
    assert "tiled (set.pdf, page 4, 7): " in result.stderr
    assert result.exit_code == 1


@pytest.mark.parametrize("to", Format)
def test_every_format_takes_the_filters_and_gives_a_file_the_same_bytes(archive, to, tmp_path):
    one = export(archive, to, "--genre", "sudoku")
    assert (one.exit_code, one.stderr) == (0, "")
    export(archive, to, "--text", "数独", "-o", tmp_path / "new" / "é.out")
    assert [path.read_bytes() for path in (tmp_path / "new").iterdir()] == [one.stdout_bytes]
    none = export(archive, to, "--genre", "tapa")
    assert len(none.stdout) < len(one.stdout)
    assert "No puzzle was chosen" in none.stderr


def test_json_and_jsonl_hold_the_corrected_puzzles(archive):
    document = Document.model_validate_json(export(archive, "json").stdout)
    lines = tuple(map(Puzzle.model_validate_json, export(archive, "jsonl").stdout.splitlines()))
    assert document.puzzles == lines == tuple(archive.puzzles())
    assert [(each.id, each.board.rows) for each in lines][2:] == [
        ("corrected", 6),
        ("tiled", None),
        ("solved", 7),
    ]


def test_dense_leaves_out_other_tilings_and_solution_grids(archive):
    result = export(archive, "dense")
    assert [json.loads(line)["id"] for line in result.stdout.splitlines()] == ["akari", "sudoku", "corrected"]
    assert "[not-square]" in result.stderr
    assert json.loads(export(archive, "dense", "--role", "solution").stdout)["id"] == "solved"


def test_dense_arrays():
    board = sketch("#4v,7> 1,3 _\n* 2 .", regions="a b b\na a b", top="1,2 . .", right=". 5,6")
    strays = [
        {"kind": "symbol", "at": [0.5, 0.5], "shape": "circle"},
        {"kind": "text", "at": [0, -2], "text": "9"},
    ]
    record = dense(Puzzle(board=board.but(marks=[*board.marks, *strays])))
    assert record["regions"] == [[0, 1, None], [0, 0, 2]]
    assert record["clues"] == {
        "text": [["4 7", "1 3", None], [None, "2", None]],
        "text_direction": [["down right", None, None], [None, None, None]],
        "shade": [["black", None, None], [None, None, None]],
        "symbol": [[None, None, None], ["circle", None, None]],
        "symbol_color": [[None, None, None], ["black", None, None]],
        "border": {"above": [[0, 0, 0], [0, 1, 0], [0, 0, 0]], "left": [[0, 1, 0, 0], [0, 0, 1, 0]]},
        "top": [["1", "2"], [], []],
        "right": [[], ["5", "6"]],
        "other": strays,
    }


def test_dense_gives_the_regions_of_a_unique_solution_only():
    assert dense(judged("a", "shikaku", sketch("2 .\n2 .")))["solution"]["regions"] == [[0, 0], [1, 1]]
    assert "solution" not in dense(judged("a", "shikaku", sketch("2 .\n. 2")))


@pytest.mark.parametrize(
    ("title", "cell"),
    [
        *((text, f"'{text}") for text in ("=1+1", "+1", "-1", "@SUM(A1)", " =1", "＝1")),
        ("\t=1", "' =1"),
        ("a;=1", "a;'=1"),
        ("a\r\n=1", "a  =1"),
        ('Snake, "long" - 2', 'Snake, "long" - 2'),
    ],
)
def test_no_csv_cell_is_a_formula(title, cell):
    puzzle = Puzzle(board=TRIANGLE, title=title, rules=title, source=Source(input=title))
    [row] = csv.DictReader(csv_lines([puzzle], {}))
    assert row["title"] == row["rules"] == row["input"] == cell


def test_csv_has_a_row_and_a_link_for_each_puzzle(archive):
    rows = {row["id"]: row for row in csv.DictReader(io.StringIO(export(archive, "csv").stdout))}
    assert [rows["corrected"][name] for name in ("genre", "rows", "verified", "approved")] == [
        "masyu",
        "6",
        "true",
        "true",
    ]
    assert (
        puzzle_from_link(rows["akari"]["penpa"], Source(), Options()).fingerprint
        == rows["akari"]["fingerprint"]
    )
    assert rows["tiled"]["penpa"] == ""


def test_svg_is_a_file_for_each_puzzle_or_one_sheet(archive, tmp_path):
    export(archive, "svg", "-o", tmp_path / "pictures")
    files = {path.stem: ElementTree.parse(path) for path in (tmp_path / "pictures").iterdir()}
    assert files.keys() == {"akari", "sudoku", "corrected", "tiled"}
    assert files["akari"].find("{*}title").text.startswith(MARKUP)
    plain, solved = (
        ElementTree.fromstring(export(archive, "svg", *more).stdout) for more in ([], ["--solutions"])
    )
    assert len(plain.findall(".//*[@class='ruling']")) == 4
    assert [len(sheet.findall(".//*[@class='answer']")) for sheet in (plain, solved)] == [0, 3]


class Page(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.tags, self.addresses, self.words = [], [], []
        self.feed(markup)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.addresses += [value for name, value in attributes if name in ("href", "src")]

    def handle_data(self, data):
        self.words.append(data)


def test_the_gallery_has_solving_links_and_keeps_markup_as_text(archive, tmp_path):
    export(archive, "html", "-o", tmp_path, "--title", MARKUP)
    markup = (tmp_path / "index.html").read_text(encoding="utf-8")
    page = Page(markup)
    assert page.tags.count("article") == 4
    assert not {"script", "img"} & set(page.tags)
    assert markup.replace("\n", "").isprintable()
    assert page.words.count(MARKUP) == 4  # the page's title and heading, and the puzzle's title and rules
    assert sum(address.startswith("https://") for address in page.addresses) == 7
    assert sum(words.startswith("Not verified") for words in page.words) == 1


def test_a_damaged_source_is_named(tmp_path):
    archive = stock(tmp_path, Puzzle(id="a", board=sketch(".").but(marks=[Mark(kind="unknown", at=(0, 0))])))
    archive.folder.source_file(SHA[:16]).write_text("{")
    result = export(archive, "jsonl")
    assert result.exit_code == 1 and "damaged-archive-file" in result.stderr


def test_an_output_that_can_not_be_written_is_named(archive, tmp_path):
    with pytest.raises(InputError, match="can't be written"):
        export(archive, "csv", "-o", tmp_path)
