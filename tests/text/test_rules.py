"""Printed rules against a genre's statements."""

import pytest

from ingest.genres import genre_names
from ingest.text.omissions import incomplete_sentences
from ingest.text.rules import judge_rules
from ingest.text.sentences import vocabulary
from ingest.text.statements import Statements
from ingest.variants import variant_names

GENRES = {genre.id: genre for genre in genre_names()}
VARIANTS = {variant.id: variant for variant in variant_names()}

PLAIN = {
    "akari": "Put bulbs on white squares until all of them are lit. A bulb shines along its row and column "
    "as far as a wall, and must not shine on another bulb. A digit says how many bulbs are beside it.",
    "masyu": "Draw one closed path that visits all the pearls. It must bend at each black pearl and go "
    "straight in the squares on both sides. It goes straight at each white pearl, but bends in "
    "at least one neighbour.",
    "nurikabe": "Blacken some squares to make one connected sea, which has no 2 by 2 block of black squares. "
    "Every white island has just one number, and that is its size.",
    "sudoku": "Enter the digits 1-9 so that each row, column and 3x3 box has every digit once.",
    "heyawake": "Black cells never share a side, and the white cells stay connected. A number tells how many "
    "black cells its room has.",
}


def judged(genre, rules, named=(), **options):
    names = GENRES[genre]
    others = [VARIANTS[variant] for variant in names.variants]
    return list(judge_rules(rules, names, [VARIANTS[variant] for variant in named], others, **options))


@pytest.mark.parametrize("genre", PLAIN)
def test_the_usual_rules_in_other_words_leave_nothing_over(genre):
    assert judged(genre, PLAIN[genre]) == []


@pytest.mark.parametrize(
    ("genre", "sentence"),
    [
        ("masyu", "Have fun, and thanks for solving!"),
        ("masyu", "Answer key: the longest horizontal segment in each marked row."),
        ("masyu", "Not every cell has to be visited."),
        ("masyu", "The loop does not have to pass through all cells."),
        ("masyu", "The loop cannot cross or touch itself."),
        ("masyu", "Standard Masyu rules apply."),
        ("masyu", "Answer check: draw the loop in green."),
        ("masyu", "Solve it online at https://example.org/black/loop."),
        ("nurikabe", "Numbered cells are never shaded."),
        ("nurikabe", "Islands may not touch each other."),
        ("nurikabe", "The puzzle has exactly one solution."),
        ("akari", "No guessing is needed."),
        ("sudoku", "Some digits are given."),
        ("sudoku", "No digit may appear more than once in any row, column or box."),
    ],
)
def test_a_harmless_sentence_is_no_change(genre, sentence):
    assert judged(genre, f"{PLAIN[genre]} {sentence}") == []


@pytest.mark.parametrize(
    ("genre", "sentence"),
    [
        ("akari", "Every row contains a lamp."),
        ("akari", "Each row and column has exactly one lamp."),
        ("akari", "Lamps may not touch diagonally."),
        ("akari", "Lamps may not touch."),
        ("akari", "Lamps may light each other."),
        ("akari", "Every lamp lights another."),
        ("akari", "One clue lies."),
        ("akari", "Every cell is lit exactly once."),
        ("akari", "Every cell is lit by two lamps."),
        ("akari", "Numbers also count diagonal lamps."),
        ("akari", "Lamps may be put on black cells."),
        ("akari", "No lamp is on the edge of the grid."),
        ("akari", "Light passes through black cells."),
        ("akari", "Gravity applies."),
        ("akari", "Good luck with the mirrors in the black cells!"),
        ("akari", "Some cells may stay unlit."),
        ("akari", "Not all cells have to be lit."),
        ("masyu", "The loop may cross itself."),
        ("masyu", "The loop must cross itself once."),
        ("masyu", "The loop need not pass every circle."),
        ("masyu", "The loop passes only the white circles."),
        ("masyu", "The loop goes straight on black circles."),
        ("masyu", "The loop turns on white circles."),
        ("masyu", "The loop never turns twice in a row."),
        ("masyu", "Cells off the loop may not touch."),
        ("masyu", "Black and white circles alternate along the loop."),
        ("masyu", "All possible black circles are given."),
        ("masyu", "Draw two loops."),
        ("masyu", "No cell stays empty."),
        ("masyu", "The loop may move diagonally."),
        ("nurikabe", "No 2x2 area is entirely white."),
        ("nurikabe", "2x2 areas may be shaded."),
        ("nurikabe", "All islands are rectangles."),
        ("nurikabe", "Every island is a square."),
        ("nurikabe", "No two islands have the same shape."),
        ("nurikabe", "Islands may not touch diagonally."),
        ("nurikabe", "All white cells are connected."),
        ("nurikabe", "Numbers may be shaded."),
        ("nurikabe", "An island may hold two numbers."),
        ("nurikabe", "An island may have no number."),
        ("nurikabe", "Each island holds at most one number."),
        ("nurikabe", "The sea forms no loops."),
        ("nurikabe", "The shaded cells form a loop."),
        ("nurikabe", "The shaded cells need not be connected."),
        ("nurikabe", "Shaded cells may not touch."),
        ("nurikabe", "Every row has a shaded cell."),
        ("nurikabe", "Each number is one too large."),
        ("sudoku", "Adjacent digits are not consecutive."),
        ("sudoku", "Digits may repeat in a box."),
        ("sudoku", "Both diagonals hold each digit once."),
        ("sudoku", "Grey cells hold even digits."),
        ("sudoku", "The digits in the corners are different."),
        ("sudoku", "Equal digits do not have the same position in their boxes."),
        ("sudoku", "No two neighbours add up to 10."),
        ("sudoku", "Even digits may not touch."),
        ("sudoku", "The same digit is never in the same place in two boxes."),
        ("heyawake", "Every room has a shaded cell."),
        ("heyawake", "Shaded cells may not touch diagonally."),
    ],
)
def test_a_changed_rule_is_singled_out(genre, sentence):
    assert [found.sentence for found in judged(genre, f"{PLAIN[genre]} {sentence}")] == [sentence]


@pytest.mark.parametrize(
    ("genre", "old", "new"),
    [
        ("akari", "row and column", "diagonals"),
        ("akari", "must not", "may"),
        ("akari", "as far as a wall", "through walls"),
        ("akari", "beside it", "in its row"),
        ("akari", "beside it", "in the eight cells around it"),
        ("masyu", "bend at each black", "bend at each white"),
        ("masyu", "at least one neighbour", "both neighbours"),
        ("masyu", "at least one neighbour", "exactly one neighbour"),
        ("masyu", "all the pearls", "all the cells"),
        ("nurikabe", "2 by 2", "3 by 3"),
        ("nurikabe", "just one number", "two numbers"),
        ("nurikabe", "its size", "its perimeter"),
        ("nurikabe", "one connected sea", "two connected seas"),
        ("sudoku", "row, column", "row, column, diagonal"),
        ("sudoku", "once", "twice"),
        ("masyu", "all the pearls", "black and white circles in turn"),
        ("akari", "how many bulbs", "how many empty cells"),
    ],
)
def test_a_changed_word_is_noticed(genre, old, new):
    assert judged(genre, PLAIN[genre].replace(old, new))


@pytest.mark.parametrize(
    ("genre", "old", "new"),
    [("sudoku", "row, column and 3x3 box", "row and column"), ("masyu", "closed ", "")],
)
def test_rules_that_leave_out_what_makes_the_genre_are_noticed(genre, old, new):
    statements = GENRES[genre].statements
    assert not incomplete_sentences(PLAIN[genre], statements)
    assert len(incomplete_sentences(PLAIN[genre].replace(old, new), statements)) == 1


def test_the_rules_of_another_genre_are_left_over():
    assert len(judged("akari", PLAIN["nurikabe"])) == 2


def test_a_variants_rule_names_it_unless_it_is_named_already():
    rules = f"{PLAIN['masyu']} Every square has to be visited."
    assert [found.variants for found in judged("masyu", rules)] == [("fill-grid",)]
    assert judged("masyu", rules, named=["fill-grid"]) == []
    assert judged("simple-loop", "The loop visits all cells.") == []


@pytest.mark.parametrize(
    ("rules", "is_addition"),
    [
        ("Normal Masyu rules apply. The loop has four corners.", True),
        ("Masyu rules, but one circle has the wrong colour.", True),
        ("Draw a loop. Variant: it may cross itself at a circle.", True),
        ("Standard Masyu rules: the loop wiggles past the circles.", False),
        ("Draw a loop. It wiggles past the circles.", False),
    ],
)
def test_what_follows_the_usual_rules_is_an_addition(rules, is_addition):
    assert [found.is_addition for found in judged("masyu", rules)] == [is_addition]


@pytest.mark.parametrize(
    ("rules", "more"),
    [
        (
            "Füllen Sie das Gitter so, dass jede Zeile, Spalte und jeder Block jede Zahl einmal enthält.",
            "Diagonale",
        ),
        (
            "Chaque ligne, colonne et bloc doit contenir chaque chiffre une seule fois.",
            "diagonale",
        ),
        (
            "Vul het diagram zo dat elke rij, kolom en elk blok elk cijfer precies één keer bevat.",
            "diagonaal",
        ),
    ],
)
def test_other_languages_are_judged_by_the_same_statements(rules, more):
    assert judged("sudoku", rules) == []
    before, _, after = rules.rpartition(", ")
    assert judged("sudoku", f"{before}, {more}, {after}")


@pytest.mark.parametrize(
    "rules", ["Wpisz cyfry tak, aby się nie powtarzały.", "空いているマスに数字を入れます。"]
)
def test_rules_that_we_cannot_read_are_left_over(rules):
    assert [found.sentence for found in judged("sudoku", rules)] == [rules]


def test_a_scan_may_misspell_a_word():
    rules = PLAIN["nurikabe"].replace("connected", "connecled")
    assert judged("nurikabe", rules)
    assert judged("nurikabe", rules, is_scanned=True) == []


@pytest.mark.parametrize(
    ("genre", "sentence", "is_change"),
    [
        ("akari", "For example, a 4 has a lamp on every side.", False),
        ("akari", "Lamps may share a row, for example in a corridor.", True),
        ("akari", "Lamps never shine on each other (i.e. a corridor hosts no second lamp).", False),
        ("akari", "Lamps never shine on each other (i.e. not diagonally either).", True),
        ("nurikabe", "A question mark stands for an unknown number.", False),
        ("masyu", "I really hope that you enjoy my wiggly, squiggly and rather giggly loop today.", False),
        ("masyu", "Please enjoy the mirrors.", True),
        ("fillomino", "Every region contains a given number.", True),
        ("slitherlink", "All numbers are inside the loop.", True),
        ("nurikabe", "1. The shaded cells form an orthogonally contiguous area.", False),
        ("norinori", "Black cells may not touch.", True),
        ("masyu", "The loop goes straight on black circles and straight in the cells on both sides.", True),
        ("heyawake", "Black cells never touch, and the black cells stay connected.", True),
    ],
)
def test_an_instance_a_gloss_or_chat_hides_no_rule(genre, sentence, is_change):
    assert bool(judged(genre, sentence)) == is_change


def test_a_wordy_sentence_passes_only_for_a_rule_that_is_not_said_already():
    own = Statements(["A number counts the shaded cells."])
    [wordy] = vocabulary().clauses("A number counts the shaded cells between the ends.")
    [plain] = vocabulary().clauses("Clues tell how many cells are black.")
    assert own.unexplained([wordy])
    assert (own.paraphrases(wordy, [wordy], []), own.paraphrases(wordy, [wordy], [plain])) == (True, False)


def test_a_scan_may_misread_a_letter_of_a_short_word():
    assert judged("akari", "A lamp lights the celt that it is in.", is_scanned=True) == []


def test_a_gloss_names_no_variant_that_it_does_not_state():
    [found] = judged("slitherlink", "Draw a loop (basically, as on a different board).")
    assert (found.variants, bool(found.unexplained)) == ((), True)
