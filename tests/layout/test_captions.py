"""Labels, points, roles and links."""

import random

import pytest

from tests.layout.typeset import BULBS, LOOP, Typeset, told


def akari(heading="Akari"):
    return Typeset().heading(60, heading).prose(90, BULBS)


def test_labels_above_and_beside():
    page = akari("2.1 - 2.3: Akari").line(70, 170, "Puzzle 2.1 (3 Points)").grid(60, 190)
    page.line(320, 150, "Puzzle 2.2 (4.5 Points)").grid(300, 170, 8, 160)
    page.line(120, 420, "Puzzle 4.3").line(120, 433, "(10 Points)").grid(220, 350, 10, 200)
    assert told("label points role", page) == [
        ("2.1", 3, "puzzle"),
        ("2.2", 4.5, "puzzle"),
        ("4.3", 10, "puzzle"),  # as misprinted
    ]


def test_labels_under_stacked_grids_do_not_slip_to_the_next():
    page = akari()
    for index in range(3):
        page.grid(100, 150 + 150 * index).line(130, 282 + 150 * index, f"Puzzle {index + 1}")
    assert told("label", page) == ["1", "2", "3"]


def test_an_outside_clue_is_no_label_but_a_lone_number_is():
    clued = akari().line(20, 250, "Puzzle 7").grid(150, 200)
    for row in range(6):
        clued.line(135, 205 + 20 * row, str(row + 1))
    assert told("label", clued) == ["7"]
    assert told("label", akari().line(60, 180, "7").grid(60, 200).line(300, 180, "8").grid(300, 200)) == [
        "7",
        "8",
    ]


def test_a_heading_lists_the_labels_and_points_of_its_puzzles():
    page = akari("4-6. Akari").line(400, 62, "2 + 5 + 9 points")
    page.grid(400, 130, 4, 50).grid(470, 130, 4, 50).grid(300, 240, 8, 160).grid(60, 250).grid(
        60, 450, 10, 200
    )
    assert told("role label points", page) == [
        ("example", None, None),
        ("solution", None, None),
        ("puzzle", "5", 5),
        ("puzzle", "4", 2),
        ("puzzle", "6", 9),
    ]


def test_two_promised_puzzles_are_not_an_example_and_its_solution():
    assert told("role", akari("1-2. Akari").grid(60, 200).grid(300, 200)) == ["puzzle", "puzzle"]
    assert told("role role_is_stated", akari().grid(60, 200).grid(300, 200)) == [
        ("example", False),
        ("solution", False),
    ]


def test_roles_in_words():
    page = (
        akari()
        .line(60, 180, "Example")
        .grid(60, 200, side=80)
        .line(200, 180, "Solution")
        .grid(200, 200, side=80)
    )
    page.grid(60, 400)
    assert told("role role_is_stated", page) == [("example", True), ("solution", True), ("puzzle", False)]


def test_an_example_key_is_not_the_puzzles():
    page = akari("1. Akari (8 points)").prose(130, "Answer: Enter the count of bulbs in each marked row.")
    page.line(50, 160, "Example Answer: 1,2").grid(400, 130, 4, 50).grid(470, 130, 4, 50).grid(60, 300)
    assert told("role printed_key", page) == [("example", "1,2"), ("solution", "1,2"), ("puzzle", None)]


def test_the_contents_give_points_that_the_page_leaves_out():
    cover = Typeset().line(50, 300, "1.1 Akari").line(300, 300, "4 points")
    cover.line(50, 313, "1.2 Akari").line(300, 313, "9 points")
    page = Typeset(2).heading(60, "Akari").prose(90, BULBS).line(60, 180, "Puzzle 1.2").grid(60, 200)
    assert told("label points", cover, page) == [("1.2", 9)]


def test_solutions_at_the_back_have_the_only_genre_or_none():
    def back(number):
        return Typeset(number).heading(60, "Solutions", size=20).line(60, 180, "Puzzle 1").grid(60, 200)

    masyu = Typeset(2).heading(60, "Masyu").prose(90, LOOP).grid(60, 200)
    assert told("genre role label", akari().grid(60, 200), back(2))[1] == ("akari", "solution", "1")
    assert told("genre role", akari().grid(60, 200), masyu, back(3))[2] == (None, "solution")


def test_a_cover_may_call_every_grid_a_solution():
    page = Typeset(2).heading(60, "Akari").prose(90, BULBS).line(60, 180, "Puzzle 1").grid(60, 200)
    assert told("role", Typeset().heading(200, "Solution Booklet", size=30), page) == ["solution"]
    assert told("role", Typeset().heading(200, "Puzzles and Solutions", size=30), page) == ["puzzle"]


def test_grids_among_the_hints_are_doubted():
    hints = Typeset(2).heading(60, "Hints", size=13).line(60, 180, "Akari #1").grid(60, 200)
    first, second = told("doubts", akari().grid(60, 200), hints)
    assert (first, [doubt.code for doubt in second]) == ((), ["hint-grid"])


def test_each_link_goes_to_its_grid():
    page = akari().prose(
        130, "I had the idea from https://example.org/chat/1 and I have long meant to try it out."
    )
    page.grid(60, 200, 10, 240).grid(350, 200, 4, 100).grid(350, 340, 4, 100)
    page.line(100, 470, "Example (Penpa): example.org/small")
    page.line(100, 483, "Solve online", url="https://example.org/large")
    assert told("role links", page) == [
        ("puzzle", ("https://example.org/large",)),
        ("example", ("https://example.org/small",)),
        ("solution", ()),
    ]


def test_a_long_link_is_joined_across_lines():
    start, rest = "https://example.org/penpa#m=solve&p=" + "a" * 40, "7V+b/" * 8
    assert told("links", akari().grid(60, 200).line(50, 340, start).line(50, 352, rest)) == [(start + rest,)]


def test_params_at_a_grid_beat_those_in_the_rules():
    page = Typeset().heading(60, "Star Battle").prose(90, "Place two stars in each row, column and region.")
    page.line(160, 185, "1★").grid(60, 200).grid(300, 200, 10, 200)
    assert told("params", page) == [{"stars": 1}, {"stars": 2}]


def test_misread_clues_and_a_links_caption_say_nothing_of_a_grid():
    page = akari().line(150, 182, "ACA: 1.2", size=15).grid(150, 200).line(20, 250, "Puzzle 7")
    page.line(150, 330, "Example (Penpa)", url="https://example.org/small")
    assert told("genre role label links", page) == [("akari", "puzzle", "7", ())]


SCRAPS = [
    *(
        "Akari",
        "Killer Sudoku",
        "Icebarn",
        "Solutions",
        "Example",
        "Hints",
        "Rules:",
        "Answer Key:",
        "by",
        "-",
    ),
    *(
        "Puzzle 1",
        "1 - Title",
        "3-4.",
        "5 + 6 Points",
        "Turf by A",
        "Masyu Answer Key: 1",
        "7",
        "2★",
        "(",
        "#",
    ),
    *("Example: example.org/a", "© 2020", "Note", BULBS, LOOP),
]


@pytest.mark.parametrize("seed", range(10))
def test_any_jumble_of_words_gives_one_caption_to_each_grid(seed):
    pick = random.Random(seed)
    for _ in range(10):
        pages = [Typeset(number) for number in range(1, pick.randint(2, 4))]
        for page in pages:
            for _ in range(pick.randrange(14)):
                x, y = pick.randrange(20, 500, 60), pick.randrange(10, 780, 13)
                page.line(x, y, pick.choice(SCRAPS), pick.choice((10, 10, 13, 20)), pick.random() < 0.4)
            for _ in range(pick.randrange(4)):
                page.grid(pick.randrange(20, 500, 150), pick.randrange(30, 700, 143))
        assert len(told("role", *pages)) == sum(len(page.grids) for page in pages)


def test_a_theme_is_a_title_and_its_number_no_label():
    page = akari().line(100, 185, "3 points").grid(60, 200).line(60, 325, "By Setter A Theme 1234")
    assert told("label points title author", page) == [(None, 3, "1234", "Setter A")]
