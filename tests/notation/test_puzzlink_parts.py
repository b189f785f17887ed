"""Each part of a body alone: on characters worked out by hand, and on random boards."""

import random

import pytest

from ingest.model.errors import InputError
from ingest.notation import puzzlink as pz
from ingest.notation import tiles
from ingest.notation.sketch import sketch, sketch_on

NUMBERS = "0 7 16 255 256 4095 4096 8192 12300 80000 ?"
DOTS = {1: "*", 2: "@", 3: "o"}
ROW = ". . ."

# A part, a body with its size, and its board.
BY_HAND = [
    (pz.NUMBERS, "2/1/*0040$00001", sketch("12304 77777")),
    (pz.Coded(pz.DECIMAL_OR_NUM, pz.number), "3/1/9a--10", sketch("9 . 16")),
    (pz.Coded(pz.GAPS, "#"), "4/1/12", sketch(". # . .")),
    (pz.Coded(pz.CELL_GAPS, "#"), "4/1/1", sketch(". # . .")),
    (pz.Coded(pz.UNSET_BITS, "o"), "3/1/k", sketch(". o .")),
    (pz.Coded(pz.SIGNS, pz.pointing(":arrow")), "4/1/263", sketch(":arrowv . . :arrow<")),
    (pz.Coded(pz.BLOCK_SUMS, pz.block_sum), "6/1/+.Ak_", sketch("# . #20 . . #?")),
    (pz.Coded(pz.POINTS, pz.letter, pz.vertices), "1/1/1b0", sketch(".", at={(0.5, -0.5): "B"})),
    (pz.Coded(pz.DOT_PAIRS, DOTS, pz.half_steps), "2/1/7g", sketch("* .", at={(0, 0.5): "o"})),
    (pz.Coded(pz.LOOP_CLUSTERS, pz.numbers), "2/1/aa+2l", sketch("1,2 1,1,1")),
    (pz.Coded(pz.NUM, pz.arrow_set), "1/1/9", sketch(":arrow^,:arrow>")),
    (pz.OneCell("S"), "3/1/21", sketch(". S .")),
    (pz.AllEdges(), "2/1/g", sketch(regions="a b")),
    (pz.AllEdges(), "2/1/80", sketch(". .", at={(-0.5, 0): "-"})),
    (pz.EDGE_ARROWS, "3/1/101", sketch(ROW, at={(0, 0.5): ":arrow>", (0, 1.5): ":arrow<"})),
    (pz.ARROW_PATHS, "3/1/002", sketch(ROW, paths={"arrow-without-ring": "0,2 0,0"})),
    (pz.DOORS, "3/1//1/7", sketch(ROW, at={(-0.5, 1): ":arrowv", (0, 2.5): ":arrow>"})),
    (
        pz.INEQUALITIES,
        "2/2/g3ih",
        sketch(". .\n. .", at={(0, 0.5): ":inequality<", (1, 0.5): "3", (0.5, 1): ":inequalityv"}),
    ),
    (pz.COMPASSES, "3/1/1..-10g_", sketch(":cross,1^,16> . _")),
    (pz.PIPES, "5/1/g1h.", sketch("┌ o o . ?")),
    (pz.LISTS, "3/1/1b2l0k", sketch("1,12 . ?")),
    (pz.ARROW_LISTS, "2/1/+19c0", sketch("%1>,2> %")),
    (pz.LETTERED_SIDES, "1/1/AbA2.", sketch(".", top="A2", right="A")),
    (pz.SUMS, "2/1/g-.101..", sketch(". #16>", top="1 .")),
    (pz.SHORT_SUMS, "2/1/_@2..0", sketch("# #2v", left="0")),
    (pz.GATES_WITH_ARROWS, "3/1/13441/2", sketch("#1> :gate> o1")),
    (pz.FIGURES, "3/1/0=./2/2/b0", sketch(":figure/┌┐/╵╵ _ ?")),
    (pz.Rooms(pz.BITS, "%"), "2/1/g", sketch("% %")),
    (pz.spelled({"h": "H"}, skip="i", numbers=pz.number), "4/1/hj3", sketch("H . . 3")),
]


@pytest.mark.parametrize(("part", "text", "board"), BY_HAND, ids=[case[1] for case in BY_HAND])
def test_a_body_reads_as_its_board_and_is_written_again(part, text, board):
    layout = pz.Layout("any", part)
    assert read(layout, text) == (board, True)
    assert layout.write(board) == text


def read(layout, text):
    cols, rows, body = text.split("/", 2)
    return layout.read("", int(cols), int(rows), body)


def over(code, meaning, tokens, on=pz.cells):
    return pz.Coded(code, meaning, on), tokens, on


# A part, the tokens that it can hold, and where.
RANDOM = {
    "num": over(pz.NUM, pz.number, NUMBERS, pz.in_turn(pz.cells, pz.four_sides)),
    "table": over(pz.NUM, pz.table({0: "o"}, lambda v: f"#{v - 1}"), "o #0 #300"),
    "digits-or-num": over(pz.DECIMAL_OR_NUM, pz.number, "0 9 10 200 ?"),
    "base 32": over(pz.BASE32, pz.number, "0 31 32 1000", pz.stacks_of(2)),
    "gaps": over(pz.GAPS, "*", "*", pz.inner_vertices),
    "cell gaps": over(pz.CELL_GAPS, "#", "#"),
    "marks": over(pz.MARKS, "o", "o"),
    "unset bits": over(pz.UNSET_BITS, "o", "o"),
    "signs": over(pz.SIGNS, pz.pointing(":arrow") | {pz.UNKNOWN: ":cross"}, ":arrow^ :arrow> :cross"),
    "points": over(pz.POINTS, pz.table({pz.UNKNOWN: "*"}, pz.letter), "A Z *", pz.vertices),
    "block sums": over(pz.BLOCK_SUMS, pz.block_sum, "# #? #0 #19 #45"),
    "arrows": over(pz.ARROWS, pz.arrow_clue_or_unknown, "1^ 20< ?> ? 300v"),
    "shaded dots": over(pz.DOT_PAIRS, DOTS, "* @ o", pz.half_steps),
    "loop clusters": over(pz.LOOP_CLUSTERS, pz.numbers, "8 ? 1,7 2,?,6 1,2,3,5"),
    "edge pairs": (
        pz.Coded(pz.EDGE_PAIRS, {1: "|", 2: ":border/thin"}, pz.edge_pairs),
        "| :border/thin",
        pz.inner_edges,
    ),
    "all edges": (pz.AllEdges(), "|", pz.in_turn(pz.inner_edges, pz.outline_edges)),
    "all edges unset": (pz.AllEdges(pz.UNSET_BITS), "|", pz.in_turn(pz.inner_edges, pz.outline_edges)),
    "ropes": (pz.between_cells(":line"), ":line", pz.inner_edges),
    "flat arrows": (pz.EDGE_ARROWS, ":arrow< :arrow>", pz.places.upright_edges),
    "upright arrows": (pz.EDGE_ARROWS, ":arrow^ :arrowv", pz.places.flat_edges),
    "inequalities": (pz.INEQUALITIES, ":inequality^ :inequalityv 17", pz.places.flat_edges),
    "compasses": (pz.COMPASSES, "_ :cross :cross,1^,20< :cross,0v,0>", pz.cells),
    "pipes": (pz.PIPES, "o o o o ? ┼ │ ─ └ ┘ ┐ ┌", pz.cells),
    "lists": (pz.LISTS, "1 ? 1,2,? 10,25", pz.cells),
    "digit lists": (pz.DIGIT_LISTS, "1 ? 1,2,9", pz.cells),
    "arrow lists": (pz.ARROW_LISTS, "% %1^ %1>,?>,9>,9>", pz.cells),
    "lettered sides": (pz.LETTERED_SIDES, "A A2 Z16 b1", pz.four_sides),
    "sums": (pz.SUMS, "# #0v #16> #20v,3> #17v,18>", pz.cells),
    "short sums": (pz.SHORT_SUMS, "# #0v #16> #20v,3>", pz.cells),
    "figures": (pz.FIGURES, "? _", pz.cells),
    "or slash": (pz.OrSlash(pz.BLACK_CELLS), "#", pz.cells),
}


@pytest.mark.parametrize(("part", "tokens", "on"), RANDOM.values(), ids=RANDOM)
def test_random_boards_come_back(part, tokens, on):
    rng, layout = random.Random(tokens), pz.Layout("any", part, pz.Coded(pz.BITS, ":star"))
    if part in (pz.FIGURES, RANDOM["cell gaps"][0]) or isinstance(part, pz.AllEdges):  # these end a body
        layout = pz.Layout("any", part)
    for _ in range(12):
        rows, cols, share = rng.randint(1, 9), rng.randint(1, 9), rng.choice((0, 0.02, 0.3, 1))
        places = on(pz.body.InkedBoard(rows, cols))
        at = {place: rng.choice(tokens.split()) for place in places if rng.random() < share}
        board = sketch(("." + " ." * (cols - 1) + "\n") * rows, at=at)
        assert read(layout, layout.write(board)) == (board, True)


@pytest.mark.parametrize(
    "part", [*(case[0] for case in BY_HAND), pz.NUMBERED_GATES, pz.GATES_WITH_NUMBERS, pz.BRICKS]
)
def test_random_characters_give_a_board_or_a_clear_error(part):
    rng, refused = random.Random(1), 0
    for _ in range(100):
        text = "".join(rng.choices("0011223459abfghkzA.-+=_//!", k=rng.randint(0, 12)))
        try:
            pz.Layout("any", part).read("", 3, 2, text)
        except InputError as error:
            refused += error.code == "damaged-link"
    assert refused


@pytest.mark.parametrize(
    ("parts", "text", "board"),
    [
        ((pz.BRICKS,), "2/2/0/1g2", sketch_on(tiles.BRICKS, tiles.bricks([(False, 2), (True, 1)]), "1 . 2")),
        ((pz.BRICKS,), "1/2/3/1g2", sketch_on(tiles.BRICKS, tiles.bricks([(True, 1), (False, 2)]), "1 . 2")),
        ((pz.QUARTERS,), "1/1/g1g2", sketch_on(tiles.QUARTERS, tiles.quarters(1, 1), ". 1 . 2")),
    ],
)
def test_other_tilings(parts, text, board):
    layout = pz.Layout("any", *parts, pz.NUMBERS)
    assert (read(layout, text), layout.write(board)) == ((board, True), text)


def test_a_gates_number_in_old_links_goes_to_its_posts():
    assert read(pz.Layout("any", pz.NUMBERED_GATES), "3/1/1341/2")[0] == sketch("#1> :gate> o1")


def test_a_flag_in_an_id_is_written_and_is_no_variant():
    layout = pz.Layout("kramma/c", pz.NUMBERS, unless={"a": None})
    assert (layout.name(()), layout.variants("ca"), layout.variants("c")) == (("kramma", "ca"), set(), set())
