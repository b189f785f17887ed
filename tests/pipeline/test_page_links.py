from ingest.model.document import Doubt, Puzzle, Source
from ingest.pipeline.convert import to_link
from ingest.pipeline.job import Options
from ingest.pipeline.link import puzzle_from_link
from ingest.pipeline.page_links import checked_by_links
from tests.pipeline.printed import example, page, read, unsolved

SHORT = "https://tinyurl.com/sample"


def link(genre, board=None, site="puzzlink"):
    return to_link(Puzzle(genre=genre, board=board or example(genre)), site)


def test_an_agreeing_link_names_the_genre():
    [puzzle] = read(page(unsolved("nurikabe"), link=link("nurikabe"))).puzzles
    assert (puzzle.genre, puzzle.genre_basis, puzzle.checks["link"]) == ("nurikabe", "link", "pass")
    assert (puzzle.links, puzzle.verified) == ((link("nurikabe"),), True)


def test_a_link_with_another_clue_is_a_doubt_that_says_where():
    first, *rest = example("nurikabe").marks
    other = link("nurikabe", example("nurikabe").but(marks=[first.but(text="9"), *rest]), "penpa")
    [puzzle] = read(page(unsolved("nurikabe"), heading="Nurikabe", link=other)).puzzles
    assert puzzle.checks["link"] == "fail"
    assert [(doubt.code, doubt.at) for doubt in puzzle.doubts] == [("link-differs", first.at)]


def test_a_grids_only_link_is_compared_however_unlike_it_is():
    [puzzle] = read(page(unsolved("nurikabe"), heading="Nurikabe", link=link("sudoku"))).puzzles
    assert [doubt.code for doubt in puzzle.doubts] == ["link-differs"]


def test_a_link_finds_its_grid_on_another_page():
    pages = page(unsolved("akari"), heading="Akari"), page(unsolved("masyu"), heading="Masyu")
    akari, masyu = read(*pages, page(heading="Links", link=link("akari"))).puzzles
    assert (akari.checks["link"], masyu.checks["link"]) == ("pass", "absent")


def test_an_agreeing_link_vouches_for_unsure_clues_and_nothing_else():
    board = example("nurikabe")
    codes = "repaired", "unsure-reading", "unused-mark"
    doubts = [Doubt(code=code, message="", at=board.marks[0].at) for code in codes]
    witness = puzzle_from_link(link("nurikabe"), Source(), Options(verify=False))
    puzzle = checked_by_links(Puzzle(genre="nurikabe", board=board, doubts=doubts), [witness], Options())
    assert [doubt.code for doubt in puzzle.doubts] == ["unused-mark"]


def test_a_short_link_stays_on_the_record_and_is_followed_only_on_request(monkeypatch):
    asked = []
    monkeypatch.setattr(
        "ingest.links.short.resolve_short_link", lambda url: asked.append(url) or link("akari")
    )
    sheet = page(unsolved("akari"), heading="Akari", link=SHORT)
    document = read(sheet)
    [puzzle] = document.puzzles
    assert (puzzle.links, puzzle.checks["link"], document.problems, asked) == ((SHORT,), "absent", (), [])
    [puzzle] = read(sheet, resolve=True).puzzles
    assert (puzzle.links, puzzle.checks["link"], asked) == ((SHORT,), "pass", [SHORT])


def test_a_pdf_of_links_alone_gives_their_puzzles_with_their_pages():
    long = link("masyu", site="penpa")
    wrapped = [long[start : start + 80] for start in range(0, len(long), 80)]
    document = read(page(link=link("akari")), page(text=wrapped), page(text=[SHORT]), page(text=[long[:90]]))
    found = [(puzzle.genre, puzzle.source.page, puzzle.verified) for puzzle in document.puzzles]
    assert found == [("akari", 1, True), ("masyu", 2, True)]
    problems = [(problem.code, problem.source.page) for problem in document.problems]
    assert problems == [("short-link", 3), ("truncated-link", 4)]
