import pytest

from ingest.genres import find_genre, genre_ids
from ingest.geometry import Grid, between
from ingest.model.board import Mark
from ingest.model.document import Doubt
from ingest.model.drawing import Drawing, Unsure
from ingest.notation.interpret import bare, interpret
from ingest.notation.sketch import sketch


def read(genre_id, board, *extra, **drawing):
    return interpret(Drawing(board.but(marks=[*board.marks, *extra]), **drawing), find_genre(genre_id).form)


def clean(genre_id, board, *extra):
    """The board, which must raise no doubt, without its decoration."""
    reading = read(genre_id, board, *extra)
    assert (reading.leftovers, reading.doubts) == ((), ())
    return reading.board.but(ignored=())


def codes(reading):
    return [doubt.code for doubt in reading.doubts]


def text(at, words, **fields):
    return Mark(kind="text", at=at, text=words, **fields)


def symbol(at, shape, color=None, **fields):
    return Mark(kind="symbol", at=at, shape=shape, color=color, **fields)


def edges(kind, *places):
    return [Mark(kind=kind, at=at) for at in places]


def box(r, c):
    return edges("border", (r - 0.5, c), (r + 0.5, c), (r, c - 0.5), (r, c + 0.5))


@pytest.mark.parametrize("genre_id", genre_ids())
def test_a_board_in_the_contracts_form_is_left_alone(genre_id):
    example = find_genre(genre_id).example()
    assert clean(genre_id, example) == example


@pytest.mark.parametrize(
    ("genre_id", "drawn", "meant"),
    [
        ("akari", "%1 . %", "#1 . #"),
        ("double-choco", "#2 .", "%2 ."),
        ("kurotto", "o3 o .", "3 ? ."),
        ("shikaku", "*2 * .", "2 ? ."),
        ("yajilin", "%1> % .", "1> ? ."),
        ("yajilin", "2,:arrow< :arrow^ .", "2< ?^ ."),
        ("hidato", "1 # .", "1 _ ."),
        ("pentominous", "1 % f", "I _ F"),
        ("slitherlink", "O l 3", "0 1 3"),
        ("fillomino", "1O .", "10 ."),
        ("numberlink", "A 1 A 1", "A I A I"),
        ("numberlink", "2 I 2 1", "2 1 2 1"),
        ("numberlink", "2 I A 1", "2 I A 1"),
        ("tapa", "13 1,22 .", "1,3 1,2,2 ."),
        ("tomtom", "20× 3− 2÷ 6X", "20x 3- 2/ 6x"),
        ("sudoku", "３ .", "3 ."),
        ("moon-or-sun", "o :moon", ":sun :moon"),
        ("battleships", "* # ≈", ":ship-single :ship-middle :wave"),
        ("sashigane", ":triangle> o", ":arrow> ?"),
        ("midloop", "o . o", "* . *"),
        ("mirror-universe", ":circle/down-left", ":circle/up-right"),
        ("castle-wall", "#1> 2< %", "#1> =2< %"),
    ],
)
def test_ways_to_draw_a_clue(genre_id, drawn, meant):
    assert clean(genre_id, sketch(drawn)) == sketch(meant)


@pytest.mark.parametrize(
    ("genre_id", "drawn"),
    [
        ("sudoku", "A 4"),  # an alphabet forces nothing
        ("slitherlink", "13 ."),
        ("nurikabe", "2 #"),  # a given shaded cell is not a hole
        ("nurikabe", "2 *"),
        ("kurotto", "o2 *3"),
        ("akari", "# %"),
        ("akari", "# 2"),
        ("yajilin", "%1> #2<"),
        ("masyu", "o :star"),
    ],
)
def test_what_may_mean_something_stays_and_is_doubted(genre_id, drawn):
    reading = read(genre_id, sketch(drawn))
    assert reading.board == sketch(drawn)
    assert reading.leftovers
    assert set(codes(reading)) == {"unused-mark"}


def test_each_kind_of_leftover_raises_one_doubt_and_unread_ink_its_own():
    reading = read("masyu", sketch("1 2 # ."), Mark(kind="unknown", at=(0, 3)))
    assert [(d.code, d.at) for d in reading.doubts] == [
        ("unexplained-ink", (0, 3)),
        ("unused-mark", (0, 2)),
        ("unused-mark", (0, 0)),
    ]


def test_decoration_is_kept_aside():
    board = read("nurikabe", sketch(". . .\n. %o3 .\n. . ."), *box(1, 1)).board
    assert board.marks == (text((1, 1), "3"),)
    assert {mark.kind for mark in board.ignored} == {"shade", "symbol", "border"}


def test_a_bold_edge_that_only_touches_a_clue_is_no_box():
    assert read("nurikabe", sketch(". . .\n. 3 .\n. . ."), *box(1, 1)[:3]).leftovers


def test_the_outline_of_a_hole_is_not_listed():
    assert clean("pentominous", sketch(". . .\n. # .\n. . ."), *box(1, 1)) == sketch(". . .\n. _ .\n. . .")


def test_an_empty_box_is_a_hole_unless_other_bold_edges_make_regions():
    drawn = sketch("2 . .\n. . .\n. . .")
    assert clean("fourcells", drawn, *box(1, 1)) == sketch("2 . .\n. _ .\n. . .")
    assert read("fourcells", drawn, *box(1, 1), *edges("border", (0, 0.5))).board.holes == ()


def test_a_box_makes_a_white_wall_but_a_pocket_between_walls_does_not():
    drawn = sketch(". # . . .\n# . . . .\n. . . . .\n. . . . .")
    pocket = edges("border", (0, 0.5), (0.5, 0))
    walls = clean("castle-wall", drawn, *pocket, *box(2, 3)).of_kind("shade")
    assert [mark.at for mark in walls if mark.color == "white"] == [(2, 3)]


def test_kakuro_blocks_in_any_colour_or_in_the_margin():
    meant = sketch("# #3v\n#3> .")
    sums = [text((0, 1), "3", slot="bottom-left"), text((1, 0), "3", direction="right")]
    slash = Mark(kind="path", points=((-0.5, 0.5), (0.5, 1.5)))
    assert clean("kakuro", sketch("_ .\n% ."), *sums, slash) == meant
    outside = [text((-1, 0), "3", slot="bottom-left"), text((0, -1), "3", slot="top-right")]
    assert clean("kakuro", sketch("."), *outside) == meant


def test_a_corner_number_is_a_regions_clue_only_where_the_genre_has_those():
    parts = [text((0, 0), "6", slot="top-left"), text((0, 0), "+", slot="top-right")]
    assert clean("tomtom", sketch(". ."), *parts) == sketch("6+ .")
    assert read("sudoku", sketch(". ."), parts[0]).leftovers


def test_outside_clues_in_cells_with_erased_lines_or_beyond_a_bold_frame():
    drawn, meant = sketch(". 1 2\n2 . .\n1 . ."), sketch(". .\n. .", top="1 2", left="2 1")
    erased = [(-0.5, c) for c in range(3)] + [(0, 0.5), (0, 1.5), (0, 2.5), (0, -0.5)]
    erased += [(c, r) for r, c in erased]
    assert clean("tents", drawn, *edges("erased", *erased)) == meant
    frame = edges("border", (0.5, 1), (0.5, 2), (1, 0.5), (2, 0.5))
    assert clean("tents", drawn, *frame) == meant
    reading = read("tents", drawn, *frame, doubts=(Doubt(code="faint", message="", at=(1, 1)),))
    assert (reading.offset, reading.doubts[0].at) == ((-1, -1), (0, 0))


def test_a_stray_text_outside_is_no_clue():
    assert read("tents", sketch(". .", top="1,2 .")).leftovers == (text((-2, 0), "1"),)
    assert read("nonogram", sketch(". .", top="1,.,2 1,1")).leftovers == (text((-3, 0), "1"),)


def test_restyled_grid_lines_are_decoration_but_one_erased_line_is_not():
    inner = edges("erased", *(between(a, b) for a, b in Grid(2, 2).pairs))
    assert clean("hitori", sketch("1 2\n2 1"), *inner) == sketch("1 2\n2 1")
    assert read("hitori", sketch("1 2\n2 1"), inner[0]).leftovers


def test_a_fleet_in_the_margin():
    long = [symbol((3, 0), "ship-end", direction="left"), symbol((3, 1), "ship-middle")]
    stern = symbol((3, 2), "ship-end", direction="right")
    single = symbol((3, 3.5), "ship-single")
    assert clean("battleships", sketch(". ."), *long, stern, single) == sketch(". .", fleet=[3, 1])
    broken = read("battleships", sketch(". ."), *long, single)
    assert (broken.board.params, len(broken.leftovers)) == ({}, 3)


def test_a_shape_bank_of_small_labelled_squares():
    squares = [symbol(at, "square", "black") for at in ((2, 0), (2, 0.5), (2.5, 0), (2, 1.5))]
    board = clean("statue-park", sketch("o ."), *squares, text((2, 0), "V"))
    assert board == sketch("o .", shapes=[["##", "#."], ["#"]])


@pytest.mark.parametrize(
    ("genre_id", "marks", "params"),
    [
        ("star-battle", [text((-1, 0), "2"), symbol((-1, 1), "star")], {"stars": 2}),
        ("star-battle", [text((-1, 0), "(3 stars)", style="caption")], {"stars": 3}),
        ("easy-as-abc", [text((-2, 0), "(A–C)")], {"letters": "ABC"}),
        ("japanese-sums", [text((-1, -1), "1~6")], {"max": 6}),
        ("minesweeper", [text((2, 0), "N = 3")], {"total": 3}),
        ("tomtom", [text((-1, 1), "{1-2}")], {}),
        ("sudoku", [symbol((-1, 0), "arrow", direction="down"), text((-1, 0), "A")], {}),
    ],
)
def test_legends(genre_id, marks, params):
    assert clean(genre_id, sketch(". .\n. ."), *marks) == sketch(". .\n. .", **params)


def test_a_range_that_changes_the_digits_is_doubted():
    assert codes(read("tomtom", sketch(". .\n. ."), text((-1, 1), "{1-3}"))) == ["unused-mark"]


def test_params_that_the_form_does_not_consume_are_dropped_and_a_clash_is_doubted():
    assert clean("star-battle", sketch(".", stars=1, max=4)).params == {"stars": 1}
    assert codes(read("star-battle", sketch(".", stars=1), text((-1, 0), "2★"))) == ["params-differ"]


def test_one_ink_is_a_style_and_two_may_be_a_rule():
    blue = text((0, 1), "2", color="blue")
    assert clean("sudoku", sketch(". ."), blue) == sketch(". 2")
    assert codes(read("sudoku", sketch("1 ."), blue)) == ["coloured-clues"]


def test_an_unsure_reading_is_doubted_only_where_it_matters():
    zero, ring = text((0, 0), "0"), symbol((0, 0), "circle", "white")

    def doubts(mark, *others):
        return codes(read("kurotto", sketch("o0 ."), unsure=(Unsure((0, 0), mark, 0.5, others),)))

    assert doubts(ring, None) == []
    assert doubts(zero, text((0, 0), "8")) == doubts(zero) == doubts(None) == ["unsure-reading"]
    assert codes(bare(Drawing(sketch("o0"), unsure=(Unsure((0, 0), ring, 0.5),)))) == ["unsure-reading"]


def test_an_arrowhead_beside_the_grid_is_a_door():
    drawn = sketch(". *\n. .", top=":triangle/blackv .", right=". :triangle/black>")
    assert clean("crystal-mine", drawn) == sketch(". *\n. .", at={(-0.5, 0): ":arrowv", (1, 1.5): ":arrow>"})


def test_an_arrowhead_on_the_outside_of_a_box_points_its_numbers():
    assert clean("disorderly-loop", sketch("%1,2 :triangle/black> .")) == sketch("%1>,2> . .")
