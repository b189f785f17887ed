"""Each body is worked out by hand from the format, so that reading and writing can't be wrong together."""

import pytest

from ingest.genres import find_genre
from ingest.links.puzzlink import decode_puzzlink, encode_puzzlink, genre_in_address
from ingest.model.errors import InputError
from ingest.notation.sketch import sketch
from ingest.pipeline.layouts import puzzlink_layouts

HOST = "https://puzz.link/p?"

BOTH_WAYS = {
    "akari/3/2/g9.h": sketch(". #4 . \n # . ."),
    "nurikabe/3/2/-10g.+100=0001": sketch("16 . ? \n 256 4096 1"),
    "dominion/2/1/1-1a": sketch("A Z"),
    "aquapelago/3/1/.g3": sketch("# . #3"),
    "hitori/4/1/z.@-10": sketch("35 . ? 36"),
    "tapa/5/1/9a9g.bl": sketch("1,1,1,1 1,3 . ? 1,1,1"),
    "lits/3/2/kg": sketch(
        fine="+ + + + + + + \n + . | . + . + \n + - + + + + + \n + . | . + . + \n + + + + + + +"
    ),
    "heyawake/2/2/gg12": sketch("1 . \n 2 .", regions="a b \n b b"),
    "creek/1/1/6.0": sketch(fine="1 + + \n + . + \n ? + 0"),
    "midloop/2/1/g3": sketch(fine="+ + + + + \n + . * . + \n + + + + +"),
    "masyu/2/2/b9": sketch("o . \n * o"),
    "moonsun/3/1/0f": sketch(":sun :moon ."),
    "balance/3/1/07g": sketch("o *3 ."),
    "simpleloop/3/2/gg": sketch("# . . \n . . #"),
    "dbchoco/2/1/gg2": sketch("% 2"),
    "yajilin/4/1/420.a610": sketch("2> ? . 16^"),
    "castle/3/1/13200.220": sketch("=2< % #0v"),
    "sashigane/4/1/j.k3": sketch(":arrow> ? . 3"),
    "fourcells/3/1/7a2": sketch("_ . 2"),
    "pentominous/3/1/0cb": sketch("F _ Z"),
    "ripple/2/1/01g8": sketch("1 _"),
    "starbattle/2/2/1/o0": sketch(regions="a b \n a b", stars=1),
    "aquarium/r/2/1/g/1g2": sketch(regions="a b", top="1 .", left="2"),
    "tents/2/2/1h0i2": sketch(". :tree \n . .", top="1 .", left=". 0"),
    "nonogram/3/1/1g112": sketch(". . .", top="1 . 1", left="2,1"),
    "japanesesums/2/1/4/3g.g2": sketch(". 2", top="3 .", left="?", max=4),
    "skyscrapers/2/1/1h2g3": sketch(". .", top="1 .", bottom=". 2", right="3"),
    "easyasabc/1/1/2/1h21": sketch("A", top="A", right="B", letters="AB"),
    "battleship/3/1/j300/2/21o/11g": sketch(":ship-end< :wave :wave", fleet=[2, 1]),
    "battleship/1/1/hg//c": sketch(".", fleet=[3, 2, 2, 1, 1, 1]),
    "statuepark/2/1/6/1/22s": sketch(". *", shapes=[["##", "#."]]),
    "kakuro/2/2/3Am4h": sketch("# # #4v \n # #3v,20> . \n #17> . ."),
    "sudoku/4/4/1t4": sketch(
        "1 . . . \n . . . . \n . . . . \n . . . 4", regions="a a b b\n" * 2 + "c c d d\n" * 2
    ),
}


def read(address):
    return decode_puzzlink(HOST + address, puzzlink_layouts())


@pytest.mark.parametrize("address", BOTH_WAYS)
def test_a_body_reads_as_its_board_and_is_written_again(address):
    decoded = read(address)
    assert decoded.drawing.board == BOTH_WAYS[address]
    assert not decoded.drawing.doubts
    layout = find_genre(decoded.genre).link
    assert encode_puzzlink(BOTH_WAYS[address], decoded.variants, layout) == HOST + address


def test_a_regions_number_is_written_from_any_of_its_cells():
    board = sketch("1 2 \n . .", regions="a b \n b b")
    assert encode_puzzlink(board, (), find_genre("heyawake").link) == HOST + "heyawake/2/2/gg12"


@pytest.mark.parametrize(
    ("old", "new"), [("lits/d/2/2/abab", "lits/2/2/o0"), ("creek/d/1/1/1..0", "creek/1/1/b0")]
)
def test_old_bodies(old, new):
    assert read(old) == read(new)


@pytest.mark.parametrize(("name", "pieces", "cells"), [("p", 12, 5), ("t", 5, 4), ("d", 10, 4)])
def test_named_banks(name, pieces, cells):
    shapes = read(f"statuepark/3/3///{name}").drawing.board.params["shapes"]
    assert ["".join(shape).count("#") for shape in shapes] == [cells] * pieces


def test_a_fleet_with_a_bent_ship_keeps_its_shapes():
    assert read("battleship/1/1/hg/2/11g/22s").drawing.board.params == {"fleet": [["#"], ["##", "#."]]}


def test_no_border_is_listed_round_a_hole():
    assert read("pentominous/2/1/cgg").drawing.board == sketch("_ .")


@pytest.mark.parametrize(
    ("address", "variants"),
    [
        ("masyu/3/1/0", ()),
        ("masyu/f/3/1/0", ("fill-grid",)),
        ("masyu/v:/3/1/0", ("unknown",)),
        ("masyu/v:/f/3/1/0", ("fill-grid", "unknown")),
        ("masyu/q/3/1/0", ("unknown",)),
        ("yajilin/b/3/1/c", ()),
        ("aquarium/2/1/0/i", ("split-levels",)),
        ("aquarium/r/2/1/0/i", ()),
    ],
)
def test_flags_are_variants(address, variants):
    assert read(address).variants == variants
    assert genre_in_address(HOST + address, puzzlink_layouts()) == (read(address).genre, variants)


@pytest.mark.parametrize(
    "address",
    [
        "lightup/3/1/g6",
        "akari_edit/3/1/g6/",
        "type=editor&akari/3/1/g6",
        "akari/3/1/g6&id=7",
        "akari/3/1/g6.",
    ],
)
def test_spellings_of_one_address(address):
    assert read(address) == read("akari/3/1/g6")


def test_a_final_dot_that_the_grid_has_room_for_is_a_clue():
    assert read("akari/3/1/h.").drawing.board == sketch(". . #")


@pytest.mark.parametrize("address", ["nurikabe/3/3/1g", "nurikabe/3/3/1z", "lits/3/3/k", "battleship/1/1/hg"])
def test_a_body_of_the_wrong_length_is_read_with_a_doubt(address):
    assert [doubt.code for doubt in read(address).drawing.doubts] == ["link-length"]


@pytest.mark.parametrize(
    ("address", "code", "words"),
    [
        ("nurikabe/3/1/1!2", "damaged-link", "'!2', character 2"),
        ("nurikabe/3/1/1-2", "damaged-link", "'-2'"),
        ("nurikabe/3/1/1234", "damaged-link", "goes on after"),
        ("masyu/3/1/z", "damaged-link", "'z'"),
        ("pentominous/1/1/d", "damaged-link", "[0, 0]"),
        ("starbattle/2/2/x/00", "damaged-link", "stars"),
        ("statuepark/1/1/0/2/11g", "damaged-link", "pieces"),
        ("sudoku/5/5/", "damaged-link", "boxes"),
        ("nurikabe/0/3/", "damaged-link", "0 by 3"),
        ("nurikabe/9999/3/", "too-large", "200"),
        ("nurikabe/3", "truncated-link", "no size"),
        ("nosuchgenre/3/3/000", "unsupported-genre", "nosuchgenre"),
    ],
)
def test_what_is_wrong_is_named(address, code, words):
    with pytest.raises(InputError) as refusal:
        read(address)
    assert refusal.value.code == code
    assert words in refusal.value.message
