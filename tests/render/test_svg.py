from xml.etree import ElementTree

import pytest

from ingest.model.board import Board, Mark, Tile
from ingest.model.document import Verdict
from ingest.notation.sketch import sketch, sketch_on
from ingest.notation.tiles import BRICKS, bricks
from ingest.render.pen import INK, PAPER
from ingest.render.svg import Look, answers, figure
from tests.exports.stocking import ESCAPES, MARKUP

EMPTY = Board(rows=3, cols=3)
PLAIN = Look()


def drawn(board, look=PLAIN, verdict=None, title=""):
    return ElementTree.fromstring(figure(board, look, answers(verdict)).svg(title))


def texts(root):
    return {text.text: text for text in root.findall(".//{*}text")}


def paths(root, layer):
    return [path.get("d") for path in root.findall(f"{{*}}g[@class='{layer}']//{{*}}path")]


def test_no_two_marks_look_the_same():
    at, line = (1, 1), ((0, 0), (1, 1))
    shapes = (
        "circle square diamond triangle star cross arrow sun moon tree tent wave ship-middle ship-end dice "
        "pentagon pillow sheep wolf fish battenburg bar diagonal compass minimum maximum"
    )
    marks = [
        *(Mark(kind="symbol", at=at, shape=shape) for shape in shapes.split()),
        *(Mark(kind="symbol", at=at, shape="circle", color=color) for color in ("black", "gray")),
        *(Mark(kind="symbol", at=at, shape="triangle", direction=way) for way in ("up-left", "down-right")),
        *(Mark(kind="shade", at=at, color=color) for color in ("black", "gray", "white", "red")),
        *(Mark(kind="text", at=at, text="1", direction=way) for way in (None, "up", "left")),
        *(Mark(kind="path", points=line, style=style) for style in (None, "thermometer", "arrow", "dotted")),
        *(Mark(kind=kind, at=(0, 0.5)) for kind in ("border", "line", "erased")),
        Mark(kind="text", at=at, text="1", slot="top-left"),
        Mark(kind="cage", cells=[(0, 0), (0, 1)]),
        Mark(kind="unknown", at=at),
        Mark(kind="from-a-later-version", at=at),
    ]
    pictures = {figure(EMPTY.but(marks=chosen), PLAIN).svg() for chosen in ([], *([mark] for mark in marks))}
    assert len(pictures) == len(marks) + 1


def test_a_border_runs_along_its_edge_and_a_line_crosses_it():
    assert paths(drawn(EMPTY.but(marks=[Mark(kind="border", at=(0, 0.5))])), "clues") == ["M20 -20L20 20"]
    assert paths(drawn(EMPTY.but(marks=[Mark(kind="line", at=(0, 0.5))])), "clues") == ["M0 0L40 0"]
    assert paths(drawn(EMPTY.but(marks=[Mark(kind="line", at=(0, 0.5))] * 2)), "clues") == [
        "M0 -4L40 -4M0 4L40 4"
    ]


def test_text_on_black_is_white():
    found = texts(drawn(sketch("#1 2 *3")))
    assert [found[digit].get("fill") for digit in "123"] == [PAPER, INK, PAPER]


def test_the_picture_takes_in_outside_clues_and_params():
    board = sketch(". .\n. .", top="1,2 .", stars=2)
    left, top, _, bottom = figure(board, PLAIN).box
    assert top < -2.5 and left > -1 and bottom > 2.3
    assert "2★" in texts(drawn(board))


@pytest.mark.parametrize(
    ("name", "good", "bad"),
    [
        ("fleet", [2, 1], [10**9]),
        ("shapes", [["##", "#."]], [[]]),
        ("dominoes", [[0, 1]], "none"),
        (
            "graphs",
            [{"nodes": [[0, 0], [1, 0]], "edges": [[0, 1]]}],
            [{"nodes": [[0, 0]], "edges": [[0, 5]]}],
        ),
    ],
)
def test_a_bank_is_drawn_and_a_malformed_one_is_spelled_out(name, good, bad):
    def is_spelled(value):
        return any(text.startswith(name) for text in texts(drawn(EMPTY.but(params={name: value}))))

    assert figure(EMPTY.but(params={name: good}), PLAIN).box[3] > 3.3
    assert not is_spelled(good)
    assert is_spelled(bad)


def test_another_tiling_has_a_bold_outline_and_shades_its_own_cells():
    cells = [
        Tile(at=(0.3, 0.3), corners=[(0, 0), (0, 1), (1, 0)]),
        Tile(at=(0.7, 0.7), corners=[(1, 1), (0, 1), (1, 0)]),
    ]
    root = drawn(Board(grid="tri", cells=cells, marks=[Mark(kind="shade", at=(0.3, 0.3), color="gray")]))
    inner, outer = paths(root, "ruling")
    assert (inner, outer.count("M")) == ("M40 0L0 40", 4)
    assert paths(root, "clues") == ["M0 0L40 0L0 40Z"]


def test_two_solutions_are_told_apart():
    both, first, second = (Mark(kind="line", at=(row, 0.5)) for row in range(3))
    root = drawn(
        EMPTY, verdict=Verdict(status="multiple", solution=[both, first], alternative=[both, second])
    )
    layers = [paths(root, name) for name in ("answer", "answer first", "answer second")]
    assert layers == [["M0 0L40 0"], ["M0 40L40 40"], ["M0 80L40 80"]]


def test_markup_and_escapes_stay_text():
    nasty = MARKUP + ESCAPES + "\uffff"
    marks = [
        Mark(kind="text", at=(0, 0), text=nasty),
        Mark(kind="symbol", at=(1, 1), shape=nasty, color="url(x)"),
    ]
    picture = figure(EMPTY.but(marks=marks, params={nasty: nasty}), PLAIN).svg(nasty)
    root = ElementTree.fromstring(picture)
    assert root.find("{*}title").text.startswith(MARKUP)
    assert {element.tag.partition("}")[2] for element in root.iter()} == {
        "svg",
        "title",
        "rect",
        "g",
        "path",
        "text",
    }
    assert picture.isprintable() and "url(" not in picture


def test_the_picture_brings_its_own_paper_to_a_dark_page():
    root = drawn(sketch("1 .", top="2 .", max=4))
    paper = root.find("{*}rect")
    assert " ".join(map(paper.get, ("x", "y", "width", "height"))) == root.get("viewBox")
    assert (root[0], paper.get("fill")) == (paper, PAPER)


def test_marks_that_share_a_cell_do_not_cover_each_other():
    for cells in (":arrow^,:arrowv", ":dot,:dot"):
        places = [
            group.get("transform") for group in drawn(sketch(cells)).findall("{*}g[@class='clues']/{*}g")
        ]
        assert len({place.partition(")")[0] for place in places}) == 2


def test_an_answer_on_another_tiling_follows_its_cells():
    board = sketch_on(BRICKS, bricks([(False, 1), (True, 1)]), ". .")
    edge = board.topology().edge(*board.topology().cells)
    marks = [Mark(kind="border", at=edge), Mark(kind="line", at=edge)]
    root = drawn(board, verdict=Verdict(status="unique", solution=marks))
    assert paths(root, "answer") == ["M20 40L40 40", "M20 20L40 60"]
