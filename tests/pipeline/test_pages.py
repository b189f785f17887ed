from io import BytesIO

import pytest
from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

import ingest
from fixtures.printing import print_board
from ingest.genres import find_genre
from ingest.pipeline import page
from ingest.pipeline.extract import extract_input
from ingest.pipeline.job import Input, Options

BOARD = find_genre("fillomino").example()


def picture(turns=0):
    return Image.open(BytesIO(print_board(BOARD))).rotate(90 * turns, expand=True)


def saved(first, *others, kind="PNG"):
    file = BytesIO()
    first.save(file, kind, **({"save_all": True, "append_images": others} if others else {}))
    return file.getvalue()


@pytest.mark.parametrize("turns", [1, 2, 3])
def test_a_bare_grid_is_turned_until_its_clues_read(turns):
    [puzzle] = ingest.extract(saved(picture(turns)), genre="fillomino").puzzles
    assert puzzle.board.marks == BOARD.marks
    assert puzzle.source.corners


def test_a_fault_on_one_page_costs_that_page(monkeypatch):
    read_page = page.read_page
    monkeypatch.setattr(page, "read_page", lambda p: 1 / 0 if p.number == 1 else read_page(p))
    document = ingest.extract(saved(picture(), picture(), kind="TIFF"), genre="fillomino")
    assert [(problem.code, problem.source.page) for problem in document.problems] == [("internal-error", 1)]
    assert [(puzzle.source.page, puzzle.verified) for puzzle in document.puzzles] == [(2, True)]


def test_a_blank_page_and_a_page_past_the_end_are_problems():
    blank = saved(Image.new("L", (400, 400), 255))
    assert [problem.code for problem in ingest.extract(blank).problems] == ["no-puzzles"]
    assert [problem.code for problem in ingest.extract(blank, pages=[3]).problems] == ["no-such-page"]


def test_debug_draws_in_colour_over_the_page(tmp_path):
    extract_input(Input("grid.png", saved(picture())), Options(genre="fillomino", debug=tmp_path))
    [file] = tmp_path.glob("grid-*-p1.png")
    overlay = Image.open(file)
    assert overlay.size == picture().size
    assert overlay.getchannel("G") != overlay.getchannel("R")


def test_a_labelled_puzzle_without_a_grid_is_a_problem():
    file = BytesIO()
    canvas = Canvas(file, (600, 800))
    canvas.setFont("Helvetica-Bold", 20)
    canvas.drawString(60, 750, "Fillomino")
    canvas.setFont("Helvetica", 12)
    canvas.drawString(
        60, 720, "Divide the grid into regions so that each number is the size of its own region."
    )
    canvas.drawString(100, 660, "Puzzle 1 (3 points)")
    canvas.drawString(380, 660, "Puzzle 2 (5 points)")
    canvas.drawImage(ImageReader(picture()), 40, 410, 240, 240)
    canvas.save()
    document = ingest.extract(file.getvalue())
    assert [puzzle.label for puzzle in document.puzzles] == ["1"]
    [problem] = document.problems
    assert (problem.code, problem.source.page) == ("unread-puzzle", 1)
    assert "Puzzle 2" in problem.message
