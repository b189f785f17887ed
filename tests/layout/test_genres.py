"""Which heading speaks for a grid."""

from dataclasses import replace

from tests.layout.typeset import BULBS, DIGITS, LOOP, SHADE, Typeset, read, told


def akari(number=1):
    return Typeset(number).heading(100, "Akari").prose(130, BULBS).grid(100, 200)


def test_a_heading_reaches_over_later_pages():
    first = Typeset().heading(600, "Akari").prose(630, BULBS)
    assert told("genre rules", first, Typeset(2).grid(100, 100)) == [("akari", BULBS)]


def test_a_heading_that_we_do_not_know_ends_the_genre():
    second = Typeset(2).heading(100, "4.1 Number Rope").grid(100, 200)
    assert told("genre", akari(), second, Typeset(3).grid(100, 100)) == ["akari", *["number-rope"] * 2]


def test_a_smaller_heading_with_its_own_rules_ends_the_genre():
    second = Typeset(2).heading(100, "Icebarn", size=12).prose(130, LOOP).grid(100, 200)
    assert told("genre", akari(), second) == ["akari", "icebarn"]


def test_other_rules_end_the_genre_when_their_heading_is_a_picture():
    assert told("genre", akari(), Typeset(2).prose(130, LOOP).grid(100, 200)) == ["akari", None]
    assert told("genre", akari(), Typeset(2).prose(130, BULBS).grid(100, 200)) == ["akari", "akari"]


def test_chat_names_other_genres_in_vain():
    page = Typeset().line(50, 100, "May 2, 2022: Masyu", bold=True).line(50, 113, "Setter A")
    page.prose(140, "Yesterday we had a Sudoku, and the day before that we all had to sit through a")
    page.line(50, 166, "Star Battle", bold=True).line(50, 195, "Akari Again!", bold=True)
    page.prose(220, f"Rules: {LOOP}").grid(100, 300)
    assert told("genre variants author rules", page) == [("masyu", (), "Setter A", LOOP)]


def test_a_variant_may_wrap_or_stand_under_its_heading():
    wrapped = Typeset().heading(80, "Killer").heading(98, "Sudoku").prose(130, DIGITS).grid(100, 200)
    under = Typeset().heading(80, "Sudoku").line(50, 100, "(Windows)").prose(130, DIGITS).grid(100, 200)
    assert told("genre variants", wrapped) == [("sudoku", ("killer",))]
    assert told("genre variants", under) == [("sudoku", ("windows",))]


def test_a_caption_takes_no_variant_away():
    page = Typeset().heading(100, "Baby LITS").prose(130, SHADE).line(100, 185, "LITS #1").grid(100, 200)
    assert told("genre variants label", page) == [("lits", ("baby",), "1")]


def test_the_name_of_the_contest_is_no_variant_of_its_puzzles():
    cover = Typeset().heading(200, "Winter Sudoku Cup", size=30)
    page = Typeset(2).heading(100, "1. Sudoku").grid(100, 150)
    assert told("genre variants label", cover, page) == [("sudoku", (), "1")]


def test_a_running_header_does_not_end_a_genre():
    pages = [akari(), Typeset(2).grid(100, 200), Typeset(3).grid(100, 200)]
    for page in pages:
        page.heading(30, "Winter Sudoku Cup", size=14)
    assert told("genre", *pages) == ["akari"] * 3


def test_the_same_heading_on_most_pages_is_no_running_header():
    pages = [Typeset(n).heading(40, "Icebarn" if n > 1 else "Akari").grid(100, 200) for n in range(1, 6)]
    pages[0].prose(100, BULBS)
    assert told("genre", *pages) == ["akari", *["icebarn"] * 4]


def test_rules_may_name_the_genre_under_a_title():
    titled = Typeset().heading(100, "Rainy Day").prose(130, "Normal Sudoku rules apply.").grid(100, 200)
    assert told("genre genre_basis variants", titled) == [("sudoku", "rules", ())]


def test_rules_printed_at_the_front_hold_for_the_same_heading_later():
    rules = "Join equal numbers. Every cell must be used."
    front = Typeset().heading(100, "Numberlink").prose(130, rules)
    front.heading(300, "Akari").prose(330, BULBS)
    puzzles = Typeset(2).heading(100, "1 Numberlink").line(50, 140, "1. [4 points]").grid(100, 170)
    assert told("genre rules role", front, puzzles) == [("numberlink", rules, "puzzle")]


def test_a_setter_in_brackets_is_no_variant_but_a_change_is():
    signed = Typeset().heading(100, "1. Masyu [Setter Alpha] (9 points)").prose(130, LOOP).grid(100, 200)
    varied = Typeset().heading(100, "1. Masyu [Gray Circles]").prose(130, LOOP).grid(100, 200)
    assert told("variants author points", signed) == [((), "Setter Alpha", 9)]
    assert told("variants", varied) == [("gray-circles",)]


def test_two_columns_are_read_one_after_the_other():
    page = Typeset().heading(30, "A Title Across Both of the Columns", x=120, size=22)
    page.heading(100, "Akari").prose(130, BULBS, letters=45).grid(60, 200).grid(60, 600)
    page.heading(380, "Icebarn", x=330).prose(410, LOOP, x=330, letters=45).grid(340, 500).grid(340, 120)
    assert told("genre", page) == ["akari", "akari", "icebarn", "akari"]


def test_names_over_a_sheet_of_grids():
    page = Typeset().prose(40, "All the puzzles of the round are here on the one page for you to print.")
    for index, name in enumerate(["Akari", "Icebarn", "Masyu", "Cave", "Surf", "Voxas"]):
        x, y = 40 + index % 3 * 190, 100 + index // 3 * 220 + index % 2 * 6
        page.heading(y, name, x=x, size=13).grid(x, y + 25, side=160)
    assert told("genre", page) == ["akari", "icebarn", "masyu", "cave", "surf", "voxas"]


def test_names_under_their_grids():
    page = Typeset()
    for index, name in enumerate(["Akari", "Icebarn", "Masyu", "Cave"]):
        x, y = 100 + index % 2 * 250, 100 + index // 2 * 160
        page.grid(x, y).line(x + 40, y + 130, name)
    assert told("genre", page) == ["akari", "icebarn", "masyu", "cave"]


def test_a_heading_stranded_at_the_foot_of_a_page_belongs_to_the_next():
    second = Typeset(2).grid(50, 560).heading(700, "Masyu")
    assert told("genre", akari(), second, Typeset(3).grid(50, 100)) == ["akari", "akari", "masyu"]


def test_names_up_the_side_of_a_table():
    page = Typeset().heading(40, "Round 1")
    for y, name in ((80, "Akari"), (260, "Icebarn")):
        page.sideways(40, y + 40, name).grid(80, y).grid(240, y)
    assert told("genre", page) == ["akari", "akari", "icebarn", "icebarn"]


def test_a_skewed_scan_reads_as_a_level_one():
    page = Typeset().heading(60, "Akari").prose(90, BULBS, letters=100)
    page.line(60, 150, "Puzzle 1 (2 points)").grid(60, 165).line(400, 150, "Puzzle 2 (5 points)").grid(
        400, 165
    )
    for items in (page.words, page.grids):
        for index, item in enumerate(items):
            x0, top, x1, bottom = item.box
            drop = 0.05 * (x0 + x1) / 2
            items[index] = replace(item, box=(x0, top + drop, x1, bottom + drop))
    assert told("label points rules", page) == [("1", 2, BULBS), ("2", 5, BULBS)]


def test_pages_without_words_or_size_get_blank_captions():
    assert told("genre role label", Typeset().grid(50, 50).grid(300, 50)) == [(None, "puzzle", None)] * 2
    assert read().of_grid == {}


def test_a_running_header_names_the_genre_when_nothing_else_does():
    pages = [Typeset(n).line(300, 30, "Easy Masyu from Setter A, Book 2") for n in (1, 2, 3)]
    for page in pages:
        page.heading(120, f"#{page.number}").grid(50, 150).heading(600, "Puzzle Press")
    assert told("genre variants genre_basis label", *pages) == [("masyu", (), "title", n) for n in "123"]


def test_running_headers_may_change_with_the_chapter():
    pages = [Typeset(n).line(300, 30, "Akari" if n < 4 else "Masyu").grid(50, 150) for n in range(1, 7)]
    assert told("genre", *pages) == ["akari"] * 3 + ["masyu"] * 3


def test_a_numbered_series_is_no_variant():
    page = Typeset().heading(100, "Spring Special 3: Masyu").prose(130, LOOP).grid(100, 200)
    assert told("genre variants", page) == [("masyu", ())]
