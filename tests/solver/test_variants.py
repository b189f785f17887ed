"""How variants meet genres. The genres' harness checks their solutions."""

import pytest

from ingest.genres import find_genre
from ingest.model.board import Board
from ingest.notation.sketch import sketch
from ingest.variants import all_variants, variant_ids


def judge(genre, cells, *variants):
    board = sketch(cells.replace("/", "\n")) if cells else find_genre(genre).example()
    return find_genre(genre).judge(board, variants, timeout=60)


def test_a_variant_is_in_the_file_of_its_id():
    assert tuple(variant.id for variant in all_variants()) == variant_ids()


@pytest.mark.parametrize(
    ("genre", "variants", "reason"),
    [
        ("nurikabe", ["fill-grid"], "no meaning for Nurikabe"),
        ("masyu", ["knapp-daneben"], "no numbers"),
        ("hitori", ["liar"], "as printed"),
        ("akari", ["toroidal"], "never end on a torus"),
        ("lits", ["toroidal"], "a plain square grid"),
        ("aquarium", ["dominoes"], "no meaning for Aquarium"),
        ("kurodoko", ["anti-knight", "dominoes"], "another one changes"),
        ("nurikabe", ["knapp-daneben", "liar"], "not clear"),
    ],
)
def test_a_variant_without_a_meaning_is_unsupported_with_the_reason(genre, variants, reason):
    verdict = judge(genre, None, *variants)
    assert verdict.status == "unsupported"
    assert reason in verdict.reason
    assert len(variants) > 1 or not find_genre(genre).knows(variants)


def test_a_number_that_is_off_by_one_may_be_one_that_the_genre_never_has():
    assert judge("akari", "# . #/. #5 ./# . #").status == "unsupported"
    assert len(judge("akari", "# . #/. #5 ./# . #", "knapp-daneben").solution) == 4


def test_a_letter_is_deciphered_before_it_is_off_by_one():
    assert judge("minesweeper", "A B", "cipher").status == "unsolvable"
    assert judge("minesweeper", "A B", "cipher", "knapp-daneben").status == "unsolvable"
    assert judge("minesweeper", "A . B", "cipher").status == "unsolvable"
    assert judge("minesweeper", "A . B", "cipher", "knapp-daneben").status == "unique"


def test_a_conflict_names_an_open_number_once():
    assert judge("minesweeper", "4 . .", "knapp-daneben").conflict == ((0, 0),)


def test_a_board_too_large_for_memory_is_refused(monkeypatch):
    monkeypatch.setattr("ingest.solver.program._MOST_LITERALS", 20_000)
    verdict = find_genre("square-jam").judge(Board(rows=120, cols=120), (), timeout=60)
    assert (verdict.status, "too large" in verdict.reason) == ("unsupported", True)
