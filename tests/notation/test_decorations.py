"""What setters draw in place of a genre's own clues."""

from ingest.notation.sketch import sketch
from tests.notation.test_interpret import clean, codes, read


def test_an_empty_block_among_tinted_clues_is_a_clue_without_a_number():
    assert clean("koburin", sketch("%1 . . \n . . %")) == sketch("1 . . \n . . ?")


def test_a_tint_among_plain_clues_is_no_block():
    assert codes(read("koburin", sketch("1 . . \n . . %"))) == ["unused-mark"]


def test_clues_that_the_solver_is_to_shade_are_shaded():
    assert clean("archipelago", sketch("1 . . \n . . 2")) == sketch("#1 . . \n . . #2")


def test_a_bare_clue_among_shaded_ones_is_doubted():
    assert codes(read("archipelago", sketch("#1 . . \n . . 2"))) == ["unused-mark"]


def test_a_cross_on_an_edge_is_the_sign_that_it_looks_like():
    drawn, meant = (sketch(". . \n . .", at={(0, 0.5): token}) for token in (":cross", "'x'"))
    assert clean("tango", drawn) == meant


def test_a_hydras_clues_may_be_printed_on_their_shading():
    assert clean("hydra", sketch("#1 . #3")) == sketch("1 . 3")


def test_gray_in_every_undecided_cell_is_the_sites_ground():
    drawn = sketch("% % #2 \n 1 % %")
    assert clean("light-and-shadow", drawn) == clean("light-and-shadow", sketch(". . #2 \n 1 . ."))
    assert "unused-mark" in codes(read("light-and-shadow", sketch("% . #2 \n 1 % %")))
