"""The two sample booklets, as PDFs and as scans, from file to verified puzzles."""

from functools import cache
from pathlib import Path

import pytest

import ingest
from fixtures.printing import scanned_pdf
from fixtures.printing.instruction_booklet import SECTIONS, instruction_booklet
from fixtures.printing.instruction_booklet import TITLE as CONTEST_TITLE
from fixtures.printing.puzzle_book import CHAPTERS, puzzle_book
from fixtures.printing.puzzle_book import TITLE as BOOK_TITLE
from ingest.genres import find_genre
from ingest.model.document import Puzzle

FIXTURES = Path(__file__).parent.parent / "fixtures"
CONTEST, BOOK = "instruction-booklet.pdf", "puzzle-book.pdf"
SAMPLES = [(CONTEST, section.genre) for section in SECTIONS] + [(BOOK, chapter.genre) for chapter in CHAPTERS]


@pytest.fixture(params=["pdf", "scan"])
def medium(request):
    return request.param


@cache
def read(name, medium):
    pdf = (FIXTURES / name).read_bytes()
    return ingest.extract(scanned_pdf(pdf) if medium == "scan" else pdf)


def puzzle_and_solution(name, medium, genre):
    puzzle, solution = (puzzle for puzzle in read(name, medium).puzzles if puzzle.genre == genre)
    return puzzle, solution


@pytest.mark.parametrize(("name", "genre"), SAMPLES)
def test_the_puzzle_is_verified_with_the_board_that_was_printed(name, medium, genre):
    printed = ingest.verify(Puzzle(genre=genre, board=find_genre(genre).example()))
    puzzle, _ = puzzle_and_solution(name, medium, genre)
    assert puzzle.fingerprint == printed.fingerprint, puzzle.board
    assert [mark.at for mark in puzzle.board.marks] == [mark.at for mark in printed.board.marks]
    assert (puzzle.verdict.status, puzzle.doubts, puzzle.verified) == ("unique", (), True)


@pytest.mark.parametrize(("name", "genre"), SAMPLES)
def test_the_solution_at_the_back_is_paired_with_its_puzzle_and_agrees(name, medium, genre):
    puzzle, solution = puzzle_and_solution(name, medium, genre)
    assert (solution.role, solution.solves) == ("solution", puzzle.id)
    assert puzzle.checks["printed-solution"] == "pass"


@pytest.mark.parametrize(("name", "parts"), [(CONTEST, SECTIONS), (BOOK, CHAPTERS)], ids=[CONTEST, BOOK])
def test_tables_and_the_logo_are_not_puzzles(name, medium, parts):
    document = read(name, medium)
    assert [puzzle.genre for puzzle in document.puzzles] == [part.genre for part in parts] * 2
    assert not document.problems


@pytest.mark.parametrize(("name", "title"), [(CONTEST, CONTEST_TITLE), (BOOK, BOOK_TITLE)])
def test_the_first_page_names_the_publication(name, medium, title):
    [publication] = read(name, medium).publications
    assert (publication.title, publication.authors) == (title, ("puzzle-ingest",))


@pytest.mark.parametrize("section", SECTIONS, ids=lambda section: section.genre)
def test_an_example_does_not_take_the_number_or_points_of_the_contest_puzzles(medium, section):
    puzzle, _ = puzzle_and_solution(CONTEST, medium, section.genre)
    assert (puzzle.role, puzzle.label, puzzle.points, puzzle.title) == ("example", None, None, None)
    assert puzzle.links == (section.link,)
    assert_same_words(puzzle.rules, section.rules)


@pytest.mark.parametrize("section", SECTIONS, ids=lambda section: section.genre)
def test_the_answer_key_is_read_and_computed(medium, section):
    puzzle, _ = puzzle_and_solution(CONTEST, medium, section.genre)
    key = puzzle.answer_key
    assert marked(key.lines) == marked(section.key_lines)
    assert (key.printed, key.computed, puzzle.checks["answer-key"]) == (section.key, section.key, "pass")


@pytest.mark.parametrize(("number", "chapter"), list(enumerate(CHAPTERS, 1)), ids=[c.genre for c in CHAPTERS])
def test_a_puzzle_of_the_book_has_its_number_title_and_setter(medium, number, chapter):
    puzzle, _ = puzzle_and_solution(BOOK, medium, chapter.genre)
    assert (puzzle.role, puzzle.label, puzzle.points) == ("puzzle", str(number), None)
    assert (puzzle.title, puzzle.author) == (chapter.title, "puzzle-ingest")
    assert_same_words(puzzle.rules, chapter.rules)


@pytest.mark.parametrize("make", [instruction_booklet, puzzle_book])
def test_a_booklet_is_made_with_the_same_bytes_each_time(make):
    assert make() == make()


def marked(key_lines):
    """Each arrow's direction and its row or column, however far from the grid it stands."""
    return sorted((line.direction, line.at[line.direction == "down"]) for line in key_lines)


def assert_same_words(read_text, printed):
    """OCR may slip on a word or two; a sentence too many or too few is more than that."""
    assert len(set(read_text.split()) ^ set(printed.split())) <= 4, read_text
