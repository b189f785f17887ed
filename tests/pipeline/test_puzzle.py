import pytest

from ingest.genres import find_genre
from ingest.links.penpa import encode_penpa
from ingest.model.board import Mark
from ingest.model.claims import Claims
from ingest.model.document import Puzzle, Source
from ingest.model.draft import Draft
from ingest.model.drawing import Drawing
from ingest.notation.sketch import sketch
from ingest.pipeline.convert import to_link
from ingest.pipeline.job import NO_GENRE, Options
from ingest.pipeline.link import puzzle_from_link
from ingest.pipeline.puzzle import make_puzzle
from tests.links.penpa_sheets import Sheet

TENTS = find_genre("tents").example()
AKARI = sketch(". . .\n. %4 .\n. . .")
BULBS = sketch(". * .\n* . *\n. * .").marks


def made(board, options=None, role="puzzle", printed_solution=None, **claims):
    source = Source(page=1, bbox=(0, 0, 30, 20))
    return make_puzzle(
        Draft(Drawing(board), source, Claims(**claims), role, printed_solution), options or Options()
    )


def codes(puzzle):
    return [doubt.code for doubt in puzzle.doubts]


def test_a_named_puzzle_is_interpreted_solved_and_identified():
    puzzle = made(AKARI, genre="akari", genre_basis="heading")
    assert puzzle.verified
    assert puzzle.board == sketch(". . .\n. #4 .\n. . .")
    assert puzzle.checks == {
        "ink": "pass",
        "reading": "pass",
        "printed-solution": "absent",
        "answer-key": "absent",
        "link": "absent",
    }
    assert puzzle.id
    assert puzzle.fingerprint == made(puzzle.board, genre="akari").fingerprint


def test_no_genre_keeps_the_bare_drawing():
    puzzle = made(AKARI, Options(genre=NO_GENRE), genre="akari", genre_basis="heading")
    assert (puzzle.genre, puzzle.genre_basis, puzzle.board) == (None, None, AKARI)


def test_an_option_replaces_the_name_and_keeps_the_variants():
    puzzle = made(AKARI, Options(genre="akari"), genre="tapa", variants=("unknown",))
    assert (puzzle.genre, puzzle.genre_basis, puzzle.verdict.status) == ("akari", "option", "unsupported")


def test_a_solution_grid_is_neither_interpreted_nor_solved():
    puzzle = made(AKARI.but(marks=AKARI.marks + BULBS), genre="akari", role="solution")
    assert (puzzle.verdict.status, puzzle.doubts, len(puzzle.board.marks)) == ("skipped", (), 6)


def test_a_guess_is_in_doubt_until_a_printed_solution_agrees():
    guessed = made(TENTS)
    assert (guessed.genre, guessed.genre_basis, codes(guessed)) == ("tents", "guess", ["genre-guessed"])
    assert made(TENTS, printed_solution=guessed.verdict.solution).verified


def test_nothing_is_guessed_against_a_printed_solution_a_variant_or_no_verify():
    assert (
        made(
            TENTS,
            printed_solution=[Mark(kind="shade", at=at, color="black") for at in TENTS.geometry().cells],
        ).genre
        is None
    )
    assert made(TENTS, variants=("unknown",)).genre is None
    assert made(TENTS, rules="One of the clues is false.").genre is None
    unsolved = made(TENTS, Options(verify=False))
    assert (unsolved.genre, unsolved.verdict.status) == (None, "skipped")


def test_a_printed_solution_decides_between_unique_genres():
    board = sketch("2 . .")
    assert made(board).genre is None
    assert made(board, printed_solution=sketch(". 2 1").marks).genre == "fillomino"


def test_a_stale_tag_gives_way_but_a_heading_does_not():
    assert made(TENTS, genre="slitherlink", genre_basis="tag").genre == "tents"
    headed = made(TENTS, genre="slitherlink", genre_basis="heading")
    assert (headed.genre, headed.verified, headed.checks["ink"]) == ("slitherlink", False, "fail")


@pytest.mark.parametrize("genre_id", ["star-battle", "easy-as-abc"])
def test_a_missing_param_is_tried_and_doubted(genre_id):
    example = find_genre(genre_id).example()
    puzzle = made(example.but(params={}), genre=genre_id)
    assert (puzzle.board.params, codes(puzzle)) == (example.params, ["params-assumed"])
    assert made(example.but(params={}), genre=genre_id, printed_solution=puzzle.verdict.solution).verified


def test_a_link_needs_no_param_that_its_board_leaves_no_choice_in():
    def without_params(genre_id, example=None):
        example = example or find_genre(genre_id).example()
        url = to_link(Puzzle(genre=genre_id, board=example.but(params={})), "penpa")
        puzzle = puzzle_from_link(url, Source(), Options())
        assert puzzle.board.params == example.params
        return codes(puzzle)

    all_shown = sketch("A B\n. .", letters="AB")
    assert without_params("star-battle") == without_params("easy-as-abc", all_shown) == []
    assert without_params("easy-as-abc") == without_params("battleships") == ["params-assumed"]


def test_a_highest_digit_that_could_as_well_be_higher_stays_in_doubt():
    url = to_link(Puzzle(genre="japanese-sums", board=sketch(". .\n. .", top="1 2", left="3 0")), "penpa")
    puzzle = puzzle_from_link(url, Source(), Options())
    assert (puzzle.board.params, codes(puzzle)) == ({"max": 2}, ["params-assumed"])


def test_a_border_inside_a_tank_means_split_levels_in_a_link_but_not_on_a_page():
    tank = sketch(". .\n. .", top="1 1", left="0 2")
    tank = tank.but(marks=[*tank.marks, Mark(kind="border", at=(0, 0.5))])
    link = encode_penpa(Puzzle(board=tank))
    puzzle = puzzle_from_link(link, Source(), Options(genre="aquarium"))
    assert (puzzle.variants, puzzle.verified) == (("split-levels",), True)
    assert made(tank, genre="aquarium").verdict.status == "invalid"


def test_the_printed_solution_and_the_box_move_with_a_cropped_grid():
    frame = [Mark(kind="border", at=at) for at in ((0.5, 1), (0.5, 2), (1, 0.5))]
    drawn = sketch(". 1 0\n1 . .")
    printed = [Mark(kind="shade", at=(1, 1), color="black")]
    puzzle = made(drawn.but(marks=[*drawn.marks, *frame]), genre="nonogram", printed_solution=printed)
    assert (puzzle.board.cols, puzzle.checks["printed-solution"]) == (2, "pass")
    assert puzzle.source.bbox == (10, 10, 30, 20)


def akari_link(title="", source_url="", rules="", tags=(), fill=4, ink=4):
    s = Sheet(3, 3)
    layer = {"surface": {s.cell(1, 1): fill}, "number": s.numbers({(1, 1): "4"}, style=ink)}
    return s.link(words=[f"Title: {title}", "", source_url, rules], lines={17: list(tags)}, **layer)


@pytest.mark.parametrize(
    ("url", "hint", "basis"),
    [
        (akari_link(title="Light Up", tags=["slitherlink"]), None, "title"),
        (akari_link(tags=["akari", "noconflict"], fill=8, ink=1), None, "tag"),
        (akari_link(source_url="https://puzz.link/p?akari/3/3/j4j", fill=1, ink=7), None, "tag"),
        (akari_link(title="Tapa"), "Akari", "heading"),
    ],
    ids=["title", "tag", "import", "hint"],
)
def test_however_a_link_names_and_draws_it_a_puzzle_has_one_fingerprint(url, hint, basis):
    puzzle = puzzle_from_link(url, Source(), Options(), hint)
    assert (puzzle.genre_basis, puzzle.verified, puzzle.source.url) == (basis, True, url)
    assert puzzle.fingerprint == made(AKARI, genre="akari").fingerprint


@pytest.mark.parametrize(
    "words",
    [{"title": "Akari (Mirrors)", "tags": ["akari"]}, {"rules": "One of the clues is false."},
     {"tags": ["akari", "thermo"]}, {"title": "3 - Thermo"}],
    ids=["title", "rules", "tags", "title-alone"],
)  # fmt: skip
def test_a_variant_is_never_verified_under_plain_rules(words):
    puzzle = puzzle_from_link(akari_link(**words), Source(), Options(genre="akari"))
    assert puzzle.variants
    assert not puzzle.verified


def test_a_links_rules_may_give_a_param():
    url = Sheet(4, 4).link(words=["Title: Star Battle", "", "", "Place one star in each row."])
    assert puzzle_from_link(url, Source(), Options(verify=False)).board.params == {"stars": 1}
