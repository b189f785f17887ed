import pytest

from fixtures.printing import Figure
from ingest.model.board import Mark
from ingest.notation.sketch import sketch
from tests.pipeline.printed import answer, example, page, read, solved, unsolved

RULES = ["Rules: Shade some cells of the grid so that the shaded cells form one connected wall."]


def roles(document):
    return [puzzle.role for puzzle in document.puzzles]


@pytest.mark.parametrize("genre", ["nurikabe", "masyu", "sudoku", "hashi", "shakashaka", "numberlink"])
def test_a_grid_with_anothers_clues_and_an_answer_is_its_solution(genre):
    solution, puzzle = read(page(solved(genre), unsolved(genre)), genre=genre).puzzles
    assert (puzzle.role, puzzle.verified, puzzle.checks["printed-solution"]) == ("puzzle", True, "pass")
    assert (solution.role, solution.solves, solution.verdict.status) == ("solution", puzzle.id, "skipped")


def test_it_is_so_for_a_genre_that_we_do_not_know():
    pages = page(unsolved("nurikabe"), heading="Moats", text=RULES), page(solved("nurikabe"))
    puzzle, solution = read(*pages).puzzles
    assert (puzzle.genre, puzzle.role, solution.solves) == ("moats", "puzzle", puzzle.id)
    assert {mark.at for mark in puzzle.printed_solution} == {mark.at for mark in answer("nurikabe")}


def test_another_answer_in_print_is_a_doubt_that_says_where():
    *rest, last = answer("nurikabe")
    puzzle, _ = read(page(unsolved("nurikabe"), solved("nurikabe", rest)), genre="nurikabe").puzzles
    assert [(doubt.code, doubt.at) for doubt in puzzle.doubts] == [("solution-differs", last.at)]


@pytest.mark.parametrize("heading", ["Nurikabe", "Moats"])
def test_two_unsolved_twins_are_both_puzzles(heading):
    board = example("nurikabe")
    mirrored = board.but(marks=[m.but(at=(m.at[0], board.cols - 1 - m.at[1])) for m in board.marks])
    twins = page(unsolved("nurikabe"), unsolved("nurikabe", mirrored), heading=heading, text=RULES)
    assert roles(read(twins)) == ["puzzle", "puzzle"]


@pytest.mark.parametrize("genre", ["nurikabe", "sudoku", "nanro"])
def test_a_solved_grid_with_no_partner_is_a_solution(genre):
    [grid] = read(page(solved(genre)), genre=genre).puzzles
    assert (grid.role, grid.solves) == ("solution", None)


def test_marks_that_are_not_the_answer_leave_a_puzzle_in_doubt():
    shaded = [Mark(kind="shade", at=(1, col), color="black") for col in range(example("nurikabe").cols)]
    document = read(*[page(solved("nurikabe", shaded))] * 4, genre="nurikabe")
    assert roles(document) == ["puzzle"] * 4
    assert all(puzzle.doubts for puzzle in document.puzzles)


def test_a_file_of_solved_grids_holds_solutions_of_unknown_genres_too():
    known = [page(solved(genre), heading=genre.title()) for genre in ("nurikabe", "masyu", "sudoku", "akari")]
    assert roles(read(*known, page(solved("lits"), heading="Moats"))) == ["solution"] * 5


def test_a_grid_of_letters_on_the_cover_is_a_logo_but_a_puzzle_elsewhere():
    letters = page(Figure(sketch("G R I\nD E N\nT R Y")), heading="A Book")
    puzzle = page(unsolved("nurikabe"), heading="Nurikabe")
    assert [grid.source.page for grid in read(letters, puzzle, letters, verify=False).puzzles] == [2, 3]


def test_so_is_a_grid_of_coloured_dots():
    dot = ":circle/red"
    dots = page(Figure(sketch(f"{dot} . {dot}\n. {dot} .\n{dot} . {dot}")), heading="A Book")
    puzzles = page(unsolved("nurikabe"), heading="Nurikabe"), page(unsolved("akari"), heading="Akari")
    assert [grid.source.page for grid in read(dots, *puzzles, dots, verify=False).puzzles] == [2, 3, 4]


def test_a_solved_example_alone_vouches_for_the_words_over_it():
    def document(shown):
        words = ["Rules: Each lantern must glimmer along its corridor of cells."]
        other = unsolved("akari", sketch(". . .\n. #4 .\n. . ."))
        return read(page(shown, other, heading="Akari", text=words))

    solution, puzzle = sorted(document(solved("akari")).puzzles, key=lambda p: p.role != "solution")
    assert (bool(solution.cleared_words), puzzle.verified) == (True, True)
    assert not any(p.verified for p in document(solved("akari", answer("akari")[1:])).puzzles)
