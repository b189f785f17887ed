import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ingest.genres import find_genre, genre_names
from ingest.geometry import Grid
from ingest.links.puzzlink import decode_puzzlink, encode_puzzlink
from ingest.model.board import Mark
from ingest.model.document import Puzzle, Source
from ingest.model.errors import InputError
from ingest.notation.puzzlink import codes
from ingest.notation.puzzlink.body import Body
from ingest.notation.sketch import sketch
from ingest.pipeline.convert import to_link
from ingest.pipeline.job import Options
from ingest.pipeline.layouts import puzzlink_layouts
from ingest.pipeline.link import puzzle_from_link
from ingest.pipeline.verify import verify_puzzle

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=25)
CODES = {name: code for name, code in vars(codes).items() if isinstance(code, codes.Runs | codes.Packed)}
LINKED = [genre.id for genre in genre_names() if genre.link_ids]
BOXES = "a a b b\n" * 2 + "c c d d\n" * 2
SUDOKU = sketch("1 . . . \n . . 2 . \n . 3 . . \n . . . 4", regions=BOXES)
JIGSAW = "a a a b \n a b b b \n c c d d \n c c d d"


def read(url):
    return puzzle_from_link(url, Source(), Options(verify=False))


def example(genre):
    return Puzzle(genre=genre, board=find_genre(genre).example())


@pytest.mark.parametrize("name", CODES)
def test_a_code_reads_what_it_writes(name):
    code, choices = CODES[name], list(CODES[name].values())

    @SEEDED
    @given(st.dictionaries(st.integers(0, 59), st.integers(0, len(choices) - 1)), st.integers(60, 90))
    def check(picks, places):
        values = {place: choices[pick] for place, pick in picks.items()}
        body = Body(code.write(values, places) + "/next")
        assert (code.read(body, places), body.exact, body.rest) == (values, True, "/next")

    check()


@pytest.mark.parametrize("genre", LINKED)
def test_whatever_a_layout_reads_it_writes(genre):
    """Random bodies grow from the example's by changing one character at a time."""
    layouts, chance = puzzlink_layouts(), random.Random(genre)
    url = to_link(example(genre), "puzzlink")
    read_back = 0
    for _ in range(25):
        place = chance.randrange(len(url) * 3 // 4, len(url))
        changed = url[:place] + chance.choice("0011223456789abcdefghijk.") + url[place + 1 :]
        try:
            decoded = decode_puzzlink(changed, layouts)
        except InputError:
            continue
        written = encode_puzzlink(decoded.drawing.board, decoded.variants, find_genre(genre).link)
        assert decode_puzzlink(written, layouts).drawing.board == decoded.drawing.board, changed
        url = url if decoded.drawing.doubts else changed
        read_back += 1
    assert read_back


@SEEDED
@given(
    givens=st.dictionaries(st.sampled_from(Grid(4, 4).cells), st.sampled_from("1234")),
    regions=st.sampled_from([BOXES, JIGSAW]),
    variants=st.sets(st.sampled_from(["anti-knight", "anti-king", "diagonal", "non-consecutive"])),
    title=st.text('a "\\/é数🌟', min_size=1, max_size=12),
)
def test_any_sudoku_survives_sudokupad(givens, regions, variants, title):
    board = sketch(regions=regions)
    board = board.but(marks=(*board.marks, *(Mark(kind="text", at=at, text=n) for at, n in givens.items())))
    back = read(to_link(Puzzle(genre="sudoku", variants=variants, board=board, title=title), "sudokupad"))
    assert (back.board, set(back.variants), back.title) == (board, variants, title)


@pytest.mark.parametrize("target", ["penpa", "sudokupad"])
def test_cages_and_lines_survive(target):
    extras = (
        Mark(kind="cage", cells=((0, 1), (1, 1))),
        Mark(kind="text", at=(0, 1), text="6", slot="top-left"),
        Mark(kind="path", points=((3, 0), (3, 1)), style="thermometer"),
    )
    puzzle = Puzzle(
        genre="sudoku", variants=("killer", "thermo"), board=SUDOKU.but(marks=SUDOKU.marks + extras)
    )
    assert read(to_link(puzzle, target)).board == puzzle.board


@pytest.mark.parametrize("target", ["penpa", "sudokupad"])
def test_the_solution_travels_with_the_link(target):
    puzzle = verify_puzzle(example("sudoku"), 10)
    assert set(read(to_link(puzzle, target)).printed_solution) >= set(puzzle.verdict.solution)


@pytest.mark.parametrize(
    ("genre", "variants", "flags"),
    [("masyu", ("fill-grid", "unknown"), "masyu/v:/f/"), ("aquarium", (), "aquarium/r/")],
)
def test_variants_become_flags(genre, variants, flags):
    assert flags in to_link(example(genre).but(variants=variants), "puzzlink")


@pytest.mark.parametrize(
    ("genre", "variants", "board", "target", "reason"),
    [
        ("hidato", (), sketch("1 ."), "puzzlink", "does not have the genre hidato"),
        (None, (), sketch("1 ."), "puzzlink", "Pass --genre"),
        ("numberlink", ("fill-grid",), sketch("1 1"), "puzzlink", "lose the variant fill-grid"),
        ("nurikabe", (), sketch("1 _ ."), "puzzlink", "hole at [0, 1]"),
        ("nurikabe", (), sketch(". A"), "puzzlink", "lose the text at [0, 1]"),
        ("nonogram", (), sketch(". .", left="?"), "puzzlink", "`?` at [0, -1]"),
        ("sudoku", (), sketch(regions=JIGSAW), "puzzlink", "lose the border"),
        ("sudoku", (), sketch(". . ."), "puzzlink", "no way to write"),
        ("easy-as-abc", (), sketch(". .", letters="XY"), "puzzlink", "params.letters"),
        ("statue-park", (), sketch(". .", shapes=[7.5]), "puzzlink", "params.shapes"),
        ("akari", (), sketch(". #"), "sudokupad", "for Sudoku"),
        ("sudoku", (), sketch("1 . . :star\n" + ". . . .\n" * 3), "sudokupad", "would"),
    ],
)
def test_a_lossy_link_is_refused_with_the_reason(genre, variants, board, target, reason):
    with pytest.raises(InputError) as refusal:
        to_link(Puzzle(genre=genre, variants=variants, board=board), target)
    assert refusal.value.code == "lossy-link"
    assert reason in refusal.value.message


def test_a_lone_outside_question_mark_is_left_out_of_puzzlink():
    tents = Puzzle(genre="tents", board=sketch(":tree .", top="? 1"))
    assert to_link(tents, "puzzlink").endswith("tents/2/1/g1g1")


def test_a_run_without_a_sum_is_written_as_puzzlink_reads_it():
    kakuro = Puzzle(genre="kakuro", board=sketch("# #3v #4v \n # . . \n #4> . ."))
    assert to_link(kakuro, "puzzlink").endswith("kakuro/2/2/n34-4")


def test_no_two_genres_share_a_puzzlink_name():
    names = [name for genre in genre_names() for name in genre.link_ids]
    assert len(names) == len(set(names))
