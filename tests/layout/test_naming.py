import subprocess
import sys

import pytest

from ingest.layout.naming import Named, name_genre, variants_in_rules
from ingest.params import stated_params
from tests.layout.typeset import NAMES

GENRES = {genre.id: genre for genre in NAMES}


@pytest.mark.parametrize(
    ("title", "genre"),
    [
        ("STARBATTLE", "star-battle"),
        ("Star-Battle (2 stars)", "star-battle"),
        ("Inverse LITS", "inverse-lits"),
        ("LlTS", "lits"),
        ("Paint by Numbers #4", "nonogram"),
        ("Akari (Light Up)", "akari"),
        ("March 3rd, 2021: Supersized Corral", "cave"),
        ("A.1.4 - A.1.6: Classic Sudoku 9x9 (hard)", "sudoku"),
        ("Irregular Sudoku", "sudoku"),
        ("Super Tough Sudoku Number 4", "sudoku"),
        ('Masyu ("Necklace") by Setter A', "masyu"),
        ("Masyu (Theme: Necklace)", "masyu"),
        ("Numberlink (a.k.a. Wires)", "numberlink"),
    ],
)
def test_harmless_words_leave_the_plain_genre(title, genre):
    assert name_genre(title, NAMES) == Named(genre)


@pytest.mark.parametrize(
    ("title", "genre", "variant"),
    [
        ("Baby LITS", "lits", "unknown"),
        ("Masyu Full", "masyu", "unknown"),
        ("Cave (Sudoku)", "cave", "unknown"),
        ("Sudoku X", "sudoku", "unknown"),
        ("Super Sudoku", "sudoku", "unknown"),
        ("3D Sudoku", "sudoku", "unknown"),
        ("Irregular Masyu", "masyu", "unknown"),
        ("Killer Sudoku", "sudoku", "killer"),
        ("Sudoku: Anti Knight", "sudoku", "anti-knight"),
        ("Numberlink (Full)", "numberlink", "fill-grid"),
    ],
)
def test_an_unexplained_word_is_a_variant(title, genre, variant):
    assert name_genre(title, NAMES) == Named(genre, (variant,))


@pytest.mark.parametrize("title", ["", "Splits", "Surfing", "Cave-Like Loop", "A puzzle by Akari"])
def test_part_of_a_word_or_a_likeness_names_nothing(title):
    assert name_genre(title, NAMES) is None


@pytest.mark.parametrize(
    ("genre", "rules", "variants"),
    [
        ("numberlink", "Join the pairs. Every cell must be used.", ("fill-grid",)),
        ("numberlink", "Join the pairs. Not all cells will be used.", ()),
        ("numberlink", "Join the pairs. Note: every cell will be used.", ()),
        ("akari", "Light the grid. Every cell must be covered.", ()),
        ("aquarium", "Pools that do not touch may have different levels.", ("split-levels",)),
        ("sudoku", "Normal sudoku rules apply. Have fun!", ()),
        ("sudoku", "Normal sudoku rules apply. Fill each row, column and region with the numbers.", ()),
        ("sudoku", "Normal sudoku rules apply. Grey squares are even.", ("unknown",)),
        (
            "sudoku",
            "Normal sudoku rules apply. Equal digits are never a knight's move apart.",
            ("anti-knight",),
        ),
        ("masyu", "Masyu rules, but one circle has the wrong colour.", ("unknown",)),
        ("masyu", "Draw a loop. Variant: it may cross itself.", ("unknown",)),
        ("masyu", "The loop must visit every cell.", ("unknown",)),
        ("masyu", "It goes straight on white. Additionally, it must turn next to it.", ()),
        ("simple-loop", "The loop must visit every cell.", ()),
    ],
)
def test_variants_in_rules(genre, rules, variants):
    assert variants_in_rules(GENRES[genre], rules) == variants


@pytest.mark.parametrize(
    ("text", "params"),
    [
        ("2★", {"stars": 2}),
        ("Each region has exactly two stars. No two stars touch.", {"stars": 2}),
        ("Each region has one star. No two stars touch.", {"stars": 1}),
        ("Place two stars (one star in the example).", {}),
        ("(A-D)", {"letters": "ABCD"}),
        ("use letters A, B, C", {"letters": "ABC"}),
        ("Easy as ABC", {}),
        ("(1~6)", {"max": 6}),
        ("20 mines", {"total": 20}),
    ],
)
def test_params_stated_in_words(text, params):
    assert stated_params(text) == params


def test_titles_and_file_kinds_need_no_heavy_library():
    script = (
        "import sys, ingest.layout.captions, ingest.layout.naming, ingest.pages.sniff;"
        "print(*{'cv2', 'numpy', 'pypdfium2', 'pdfplumber', 'PIL'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == ""
