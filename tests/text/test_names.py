"""The genre and the variants that a line names."""

import subprocess
import sys

import pytest

from ingest.model.heading import Named
from ingest.model.names import GenreNames
from ingest.text.names import Names
from ingest.text.option import read_option, spell_option
from ingest.variants import variant_names
from tests.layout.typeset import NAMES

MORE = (
    GenreNames("domino-hunt", ("Domino Hunt", "Dominoes"), ""),
    GenreNames("island", ("Island",), ""),
    GenreNames("shimaguni", ("Shimaguni", "Islands"), ""),
    GenreNames("koburin", ("Koburin", "コブリン"), ""),
    GenreNames("regional-masyu", ("Regional Masyu",), ""),
    GenreNames("skyscrapers", ("Skyscrapers",), ""),
    GenreNames("total-loop", ("Round Loop",), ""),
)
READ = Names((*NAMES, *MORE), variant_names())


@pytest.mark.parametrize(
    ("title", "genre"),
    [
        ("STARBATTLE", "star-battle"),
        ("Star-Battle (2 stars)", "star-battle"),
        ("Inverse LITS", "inverse-lits"),
        ("LlTS", "lits"),
        ("Paint by Numbers #4", "nonogram"),
        ("Akari (Light Up)", "akari"),
        ("March 3rd, 2021: SUPERSIZED Corral", "cave"),
        ("A.1.4 - A.1.6: Classic Sudoku 9x9 (hard)", "sudoku"),
        ("Super Tough Sudoku Number 4", "sudoku"),
        ('Masyu ("Necklace")', "masyu"),
        ("Numberlink (a.k.a. Wires)", "numberlink"),
        ("Wires AKA Numberlink", "numberlink"),
        ("Wires / Numberlink", "numberlink"),
        ("真珠 / Masyu", "masyu"),
        ("Masyu (ましゅましゅ)", "masyu"),
        ("今日のコブリン 初級", "koburin"),
        ("Dominos", "domino-hunt"),
        ("Islands", "shimaguni"),
        ("Island", "island"),
        ("Masyu (Regional)", "regional-masyu"),
        ("Sudoku - sehr schwer", "sudoku"),
        ("Grille de Sudoku, niveau facile", "sudoku"),
        ("Weekend Masyu Warm-Up", "masyu"),
    ],
)
def test_harmless_words_leave_the_plain_genre(title, genre):
    assert READ.name_genre(title) == Named(genre)


@pytest.mark.parametrize(
    ("title", "genre", "variants"),
    [
        ("Masyu (Full)", "masyu", "fill-grid"),
        ("Masyu Full (Supersized)", "masyu", "fill-grid"),
        ("Masyu (Rope)", "masyu", "rope"),
        ("Masyu (No Touching, Toroidal)", "masyu", "no-touching toroidal"),
        ("Cave (Sudoku)", "cave", "sudoku"),
        ("Killer Sudoku", "sudoku", "killer"),
        ("Sudoku: Anti Knight", "sudoku", "anti-knight"),
        ('Sudoku "Anti-Knight"', "sudoku", "anti-knight"),
        ("Domino Akari", "akari", "dominoes"),
        ("Off by One Akari", "akari", "knapp-daneben"),
    ],
)
def test_variants_keep_their_names(title, genre, variants):
    assert READ.name_genre(title) == Named(genre, tuple(variants.split()))


def test_a_stroke_within_a_name_parts_nothing():
    assert READ.name_genre("Cave (Either/Or)") == Named("cave", ("either-or",))


@pytest.mark.parametrize(
    ("title", "genre", "leftover"),
    [
        ("Rainy Night Masyu", "masyu", "Rainy Night"),
        ("Super Sudoku", "sudoku", "Super"),
        ("3D Sudoku", "sudoku", "3D"),
        ('Masyu "Necklace"', "masyu", "Necklace"),
        ("Masyu - Necklace", "masyu", "Necklace"),
        ("Masyu / Cave", "masyu", "Cave"),
    ],
)
def test_other_words_are_left_over(title, genre, leftover):
    named = READ.name_genre(title)
    assert (named.genre, named.variants, named.leftover) == (genre, (), leftover)


def test_of_two_names_the_last_is_the_genre():
    named = READ.name_genre("Skyscrapers Sudoku")
    assert (named.genre, named.is_plain) == ("sudoku", False)


def test_a_misspelt_or_longer_name_may_also_be_a_genre_of_its_own():
    assert READ.name_genre("Nonogrem") == Named("nonogram", own_name="nonogrem")
    assert READ.name_genre("Crystal Cave").own_name == "crystal-cave"


def test_a_list_is_a_pack():
    assert READ.name_genre("Winter Pack (Akari, Cave and Masyu)") == Named("akari", others=("cave", "masyu"))


@pytest.mark.parametrize("title", ["", "Splits", "Surfing", "Cave-Like Loop", "Cave Loop", "Nanogrum"])
def test_part_of_a_word_or_a_likeness_names_nothing(title):
    assert READ.name_genre(title) is None


@pytest.mark.parametrize(
    ("title", "named"),
    [
        ("Supersized No Three", Named("no-three")),
        ("Moats AKA Ditches", Named("moats")),
        ("お堀 / Deep Moats (Toroidal)", Named("deep-moats", ("toroidal",))),
        ("Genre 2: Moats", Named("moats")),
        ("Round 2: Over the Hill", None),
        ("Errata", None),
    ],
)
def test_a_genre_that_we_do_not_have_keeps_its_name(title, named):
    assert READ.name_other_genre(title) == named


@pytest.mark.parametrize(
    ("option", "spelt"),
    [
        ("Light Up", "akari"),
        ("star_battle", "star-battle"),
        ("killer sudoku", "sudoku (killer)"),
        ("toroidal nurikabe", "nurikabe (toroidal)"),
        ("Tapa (Rope)", "tapa (rope)"),
        ("Deep Moats", "deep-moats"),
        ("nurikab", "nurikab"),
    ],
)
def test_an_option_is_a_name_with_its_variants(option, spelt):
    assert spell_option(read_option(option)) == spelt
    assert read_option(spelt) == read_option(option)


def test_titles_and_file_kinds_need_no_heavy_library():
    script = (
        "import sys, ingest.text.booklet, ingest.text.link, ingest.pages.sniff;"
        "print(*{'cv2', 'numpy', 'pypdfium2', 'pdfplumber', 'PIL'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == ""
