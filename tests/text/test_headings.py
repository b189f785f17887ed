"""Headings in any order, and what a booklet's puzzles get from them."""

import random
from datetime import date, timedelta

import pytest

from ingest.identify.placement import placed_roles
from ingest.text.announced import find_unread
from ingest.text.dates import as_iso, find_dates
from ingest.text.sharing import share_out
from tests.layout.typeset import BULBS, LOOP, READER, SHADE, Typeset, read, told


@pytest.mark.parametrize(
    ("line", "genre", "labels", "points", "author"),
    [
        ("May 2nd, 2022: Masyu | Setter A", "masyu", (), (), "Setter A"),
        (
            "May 2, 2022: S U P E R S I Z E D Masyu | Ann van der Setter",
            "masyu",
            (),
            (),
            "Ann van der Setter",
        ),
        ("May 2, 2022: Masyu | Guest: 3setter!", "masyu", (), (), "3setter"),
        ("setter_a | Masyu | 2022-05-02", "masyu", (), (), "setter_a"),
        ("4 Masyu: 2 puzzles, 10 points each", "masyu", ("4",), (10,), None),
        ("Masyu 2 + 8 + 3 points", "masyu", (), (2, 8, 3), None),
        ("Easy Puzzle 12,345", None, ("12,345",), (), None),
        ("2.1 Paint by Numbers by Setter A", "nonogram", ("2.1",), (), "Setter A"),
        ("Sudoku Aufgabe 3 (20 Punkte)", "sudoku", ("3",), (20,), None),
        ("Grille n° 7 : Sudoku par Setter A", "sudoku", ("7",), (), "Setter A"),
        ("Puzzel 5 Masyu, 15 punten", "masyu", ("5",), (15,), None),
        ("Úloha 6: Akari (8 bodů)", "akari", ("6",), (8,), None),
        ("第3問 Akari 10点 作:山田", "akari", ("3",), (10,), "山田"),
        ("第2题 Sudoku 30分", "sudoku", ("2",), (30,), None),
    ],
)
def test_a_heading_is_taken_apart(line, genre, labels, points, author):
    heading = READER.heading(line)
    assert heading.named is None or heading.named.is_plain
    assert (heading.named and heading.named.genre, heading.labels) == (genre, labels)
    assert (heading.points, heading.author) == (points, author)


@pytest.mark.parametrize(
    ("role", "words"),
    [
        ("example", "Example Beispiel Exemple 例題 例题 Příklad Voorbeeld"),
        ("solution", "Solution Lösung Corrigé 解答 答案 Řešení Oplossing"),
    ],
)
def test_roles_in_each_language(role, words):
    assert {READER.heading(word).role for word in words.split()} == {role}


@pytest.mark.parametrize(
    "word", ["Rules:", "Regeln:", "Règles :", "ルール：", "规则：", "Pravidla:", "Spelregels:"]
)
def test_the_word_for_rules_in_each_language(word):
    assert READER.lead_in(f"{word} x").topic == "rules"


@pytest.mark.parametrize(
    "form", ["%B %d, %Y", "%d %b %Y", "%Y-%m-%d", "%d.%m.%Y", "%Y年%m月%d日", "%b. %dth %Y"]
)
def test_any_day_is_read_back(form):
    pick = random.Random(form)
    for day in (date(2019, 1, 1) + timedelta(pick.randrange(2500)) for _ in range(40)):
        assert as_iso(READER.heading(f"{day.strftime(form)}: Masyu").date, ()) == day.isoformat()


@pytest.mark.parametrize("text", ["1/2/2020", "february 30, 2021", "12th - 15th march 2021", "march 2021"])
def test_what_is_no_one_day_has_no_date(text):
    assert [day for _, day in find_dates(text)] == [None]


def day(number, heading, setter=None, rules=LOOP):
    page = Typeset(number).line(50, 100, heading, bold=True).prose(160, f"Rules: {rules}")
    return page.line(50, 122, setter, size=14, bold=True) if setter else page


def test_the_year_may_stand_only_on_the_cover():
    cover = Typeset().heading(200, "A Diary", size=28).line(50, 300, "December 2021")
    pages = day(2, "Dec 31: Masyu").grid(100, 300), day(3, "Jan 1: Moats").grid(100, 300)
    assert told("genre date", cover, *pages) == [("masyu", "2021-12-31"), ("moats", "2022-01-01")]


def test_a_setter_is_no_genre_and_an_example_has_its_own():
    page = day(1, "May 2, 2022: Masyu", "Setter A").grid(60, 250, 10, 240)
    page.grid(350, 250, 4, 100).grid(350, 390, 4, 100).line(60, 520, "Example by Setter B: example.org/a")
    assert told("genre author", page) == [("masyu", "Setter A"), *[("masyu", "Setter B")] * 2]


def test_names_that_end_heading_after_heading_are_setters():
    pages = [
        day(n, f"May {n}, 2022: {genre} - Setter {'AB'[n % 2]}x").grid(100, 300)
        for n, genre in enumerate(("Masyu", "Akari", "Cave", "Moats"), 1)
    ]
    assert told("leftover author", *pages) == [(None, "Setter Bx"), (None, "Setter Ax")] * 2


def test_the_genres_of_a_pack_have_its_day_and_its_setters():
    pack = Typeset().line(50, 100, "May 2, 2022: Party (Akari, Moats)", bold=True).line(50, 115, "Ann, Bob")
    for y, name, rules in ((200, "Akari:", BULBS), (400, "Moats:", SHADE)):
        pack.line(50, y, name, bold=True).prose(y, rules, x=83, letters=50).grid(420, y)
    assert told("genre author date", pack) == [
        (genre, "Ann, Bob", "2022-05-02") for genre in ("akari", "moats")
    ]


def test_a_heading_that_is_not_understood_ends_the_section():
    pages = day(1, "May 2, 2022: Masyu").grid(100, 300), day(2, "May 3, 2022: 謎", rules=SHADE).grid(100, 300)
    assert told("genre", *pages) == ["masyu", None]


def test_points_for_each():
    page = Typeset().heading(60, "Akari (5 points each)").line(60, 180, "Puzzle 1").grid(60, 200)
    assert told("points", page.line(300, 180, "Puzzle 2").grid(300, 200)) == [5, 5]


def test_a_browsers_header_names_the_genre_and_gives_no_date():
    page = Typeset().line(20, 15, "3/24/2020", size=8).line(200, 15, "Fresh Masyu for Rainy Days", size=8)
    page.heading(100, "Hard Puzzle 1,234").grid(100, 150)
    assert told("genre leftover label date", page) == [("masyu", None, "1,234", None)]


def test_a_page_headed_solution_holds_solutions():
    first = Typeset().heading(60, "Akari").prose(90, BULBS).line(60, 180, "Puzzle 1").grid(60, 200)
    back = Typeset(2).heading(60, "Solution").line(60, 180, "Puzzle 1").grid(60, 200)
    assert told("role", first, back) == ["puzzle", "solution"]


def unread(*pages):
    words = read(*pages)
    roles = placed_roles(words)
    return list(find_unread(words, roles, share_out(words, roles), len(pages)))


def test_a_heading_with_no_grid_is_announced_with_its_words():
    [lost] = unread(day(1, "May 2, 2022: Masyu").grid(100, 300), day(2, "May 3, 2022: Masyu", "Setter A"))
    said = lost.claims
    assert (lost.pages[0], said.genre, said.author, said.date) == (2, "masyu", "Setter A", "2022-05-03")


def test_a_label_of_the_heading_with_no_grid_is_announced():
    page = Typeset().heading(60, "1-3. Akari").prose(90, BULBS)
    page.line(60, 180, "Puzzle 1").grid(60, 200).line(300, 180, "Puzzle 3").grid(300, 200)
    assert [lost.claims.label for lost in unread(page)] == ["2"]


def test_rules_at_the_front_and_a_table_at_the_back_announce_nothing():
    front, puzzle = Typeset().heading(100, "Akari").prose(130, BULBS), Typeset(2).heading(100, "Akari")
    table = (
        Typeset(3).line(50, 100, "May 2, 2022 Masyu", bold=True).line(50, 130, "May 3, 2022 Cave", bold=True)
    )
    assert unread(front, puzzle.grid(100, 200), table) == []


def test_an_examples_key_may_have_letters_and_a_large_footer_ends_nothing():
    pages = [Typeset(n).grid(100, 200).heading(750, "Some Contest", x=300) for n in (2, 3, 4)]
    pages[0].heading(60, "Akari 2 + 8 points").prose(90, BULBS).grid(300, 200).line(
        50, 350, "Example: X3X1, 4X2"
    )
    front = Typeset().heading(60, "Instruction Booklet", size=30), Typeset(5), Typeset(6)
    assert told("genre printed_key", *front, *pages[:1])[0] == ("akari", "X3X1, 4X2")
    assert set(told("genre", *front, *pages)) == {"akari"}


def test_a_name_in_the_chat_does_not_take_the_days_rules():
    page = (
        Typeset()
        .line(50, 100, "May 2, 2022: Masyu", bold=True)
        .prose(125, "Here is a riddle for all of you.")
    )
    page.line(50, 160, "CAVE", bold=True).prose(190, f"Rules: {LOOP}").grid(100, 300)
    page.prose(240, "- Gur ybbc znl abg ivfvg nal bs gur sbhe pbearef bs gur tevq.")
    assert told("genre rules", page) == [("masyu", LOOP)]


def test_a_pack_names_its_grids_in_reading_order_and_their_rules_may_follow():
    pack = Typeset().heading(60, "May 2, 2022: Akari, Masyu (Full), Cave", size=10)
    pack.line(50, 75, "setter_a (host), Setter B").prose(100, "Here are three small ones for you all.")
    pack.grid(300, 198).grid(100, 200).grid(100, 400)
    rules = Typeset(2).heading(60, "Puzzle 1: Akari", size=10).prose(80, BULBS)
    assert told("genre variants rules", pack, rules) == [
        ("masyu", ("fill-grid",), None),
        ("akari", (), BULBS),
        ("cave", (), None),
    ]
    assert set(told("author", pack, rules)) == {"setter_a (host), Setter B"}
    assert unread(pack, rules) == []


@pytest.mark.parametrize("shout", ["Deep Moats", "Splash"])
def test_a_bold_line_in_the_chat_of_an_unknown_genre_heads_nothing(shout):
    page = Typeset().heading(60, "May 2, 2022: Deep Moats", size=10).line(50, 75, "Setter A")
    page.prose(100, "Guess what we have for you on this fine day.").line(50, 130, shout, bold=True)
    page.prose(160, f"Rules: {SHADE}").grid(100, 300)
    assert told("genre author date", page) == [("deep-moats", "Setter A", "2022-05-02")]


def test_a_reference_is_neither_rules_nor_a_caption():
    first = Typeset().heading(60, "May 2, 2022: Akari").prose(90, f"Rules: {BULBS}").grid(100, 200)
    bonus = Typeset(2).heading(60, "Bonus 1: Akari").prose(90, "Rules: See May 2.").grid(100, 200)
    assert told("role rules", first, bonus.line(100, 330, "Example: See May 2"))[1] == ("puzzle", BULBS)


def test_a_heading_whose_example_alone_was_read_is_announced():
    first = Typeset().heading(60, "Akari").prose(90, BULBS).grid(100, 200)
    second = Typeset(2).heading(60, "Masyu").prose(90, LOOP).line(100, 180, "Example").grid(100, 200)
    assert [lost.claims.genre for lost in unread(first, second)] == ["masyu"]


def test_a_heading_may_wrap_within_its_setters_name():
    page = Typeset().heading(60, "1. Akari [Mei").heading(78, "Setter] (5 points)").prose(110, BULBS)
    assert told("genre variants author points", page.grid(100, 200)) == [("akari", (), "Mei Setter", 5)]


def test_an_example_with_its_solution_is_two_roles_in_any_language():
    page = Typeset().heading(60, "Akari").prose(90, BULBS).line(50, 140, "Beispiel mit Lösung:")
    page.grid(50, 160).grid(220, 160).grid(100, 330, cells=10, side=250)
    assert told("role", page) == ["example", "solution", "puzzle"]


def test_a_grid_that_is_captioned_incorrect_is_no_puzzle():
    page = Typeset().heading(60, "Akari").prose(90, BULBS).grid(100, 150, side=80).line(115, 235, "Incorrect")
    assert told("role", page.grid(100, 330, cells=10, side=250)) == ["solution", "puzzle"]


def test_a_bonus_may_count_several_puzzles():
    assert READER.heading("Bonus 2-3: Masyu").labels == ("2", "3")
