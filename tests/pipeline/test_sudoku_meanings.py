"""A variant Sudoku's shapes take their meanings from its words."""

import json
from itertools import product
from pathlib import Path

import pytest

from ingest.genres import find_genre
from ingest.identify.sudoku.strokes import with_branches
from ingest.identify.sudoku.terms import constraints
from ingest.identify.sudoku.wording import read_wording
from ingest.links.sudokupad import lz
from ingest.model.board import Board, Mark
from ingest.model.claims import Claims
from ingest.model.document import Source
from ingest.model.draft import Draft
from ingest.model.drawing import Drawing, Unsure
from ingest.pipeline.job import Options
from ingest.pipeline.link import puzzle_from_link
from ingest.pipeline.puzzle import make_puzzle
from tests.harness import BOXES_4, draw

SUDOKU = find_genre("sudoku")
NORMAL = "Normal sudoku rules apply. "
REGIONS = [[[r + down, c + right] for down in (0, 1) for right in (0, 1)] for r in (0, 2) for c in (0, 2)]
SOLUTION = "1234341221434321"
# The 1 and the 3 in the first and third columns of the top two rows can change places.
TWO_WAYS = ".2.4.4.221434321"
GREEN, PINK, GRAY = "#67f067", "#f067f0", "#cccf"


def link(rules, givens=TWO_WAYS, solution=None, **drawn):
    cells = [[{"value": d} if d != "." else {} for d in givens[r : r + 4]] for r in (0, 4, 8, 12)]
    content = {
        "cells": cells,
        "regions": REGIONS,
        "metadata": {"rules": rules, "solution": solution},
        **drawn,
    }
    url = "https://sudokupad.app/scl" + lz.pack(json.dumps(content))
    return puzzle_from_link(url, Source(), Options())


def line(color, *cells):
    return {"wayPoints": [[r + 0.5, c + 0.5] for r, c in cells], "color": color, "thickness": 12}


def shape(r, c, fill="#fff", size=0.8, **more):
    return {
        "center": [r + 0.5, c + 0.5],
        "width": size,
        "height": size,
        "rounded": True,
        "backgroundColor": fill,
        **more,
    }


def paths(puzzle):
    return {(mark.meaning or mark.style, mark.points) for mark in puzzle.board.of_kind("path")}


def codes(puzzle):
    return [doubt.code for doubt in puzzle.doubts]


def wording(rules):
    return read_wording(Claims(rules=NORMAL + rules), SUDOKU, Board(rows=9, cols=9), 9)


@pytest.mark.parametrize(
    ("rules", "names"),
    [
        ("The numbers in each dashed cage add up to its corner clue.", "killer"),
        ("Cages must not contain duplicate digits.", "killer"),
        ("The digit in a circle equals the sum of the digits on its arrow.", "arrow"),
        ("Thermometers must ascend, starting at the bulb.", "thermo"),
        ("Digits on a thermometer must increase, but not necessarily by the same amount.", "thermo"),
        ("Moving away from the bulb, digits never decrease.", "slowthermometer"),
        ("Neighbours on a green line have a difference of five or more.", "whispers"),
        ("Neighbouring digits on the orange line must be at least 4 apart.", "dutch-whispers"),
        ("Each pink line holds a run of consecutive digits, in any order and with no repeats.", "renban"),
        ("A blue line has the same total in every box that it visits.", "region-sum-line"),
        ("A black dot means that one digit is twice the other.", "kropki"),
        ("White dots join digits that differ by one. All white dots are given.", "kropki non-consecutive"),
        ("Cells joined by a V add to five. All Xs and Vs are given.", "negative-xv xv"),
        ("Cells joined by an X add to ten. Not all Xs are given.", "xv"),
        ("Cells that share an edge may not hold consecutive digits.", "non-consecutive"),
        ("The same digit cannot be a knight's move from itself.", "anti-knight"),
        ("Equal digits may not touch diagonally.", "anti-king"),
        ("Both diagonals also contain 1-9.", "diagonal"),
        ("Outside clues give the sum of the digits sandwiched between the 1 and the 9.", "sandwich"),
        ("Numbers with arrows outside the grid give the sum of that diagonal.", "little-killer"),
        ("Gray circles are odd and gray squares are even.", "odd-even"),
        ("Gray lines read the same from either end.", "palindrome"),
        ("Digits on a line must be greater than one circle and less than the other.", "between-line"),
        ("Adjacent digits on a red line alternate between odd and even.", "parity-lines"),
        (
            "Every three cells along a teal line contain one digit from 147, one from 258 and one from 369.",
            "modularline",
        ),
        ("Digits in a circle on a corner must be in the surrounding four cells.", "quadruple"),
        ("Digits may not appear in the same position in two boxes.", "disjoint-groups"),
    ],
)
def test_a_sentence_states_its_constraint(rules, names):
    said = wording(rules)
    assert (sorted(said.stated), said.other_variants) == (names.split(), set())


@pytest.mark.parametrize(
    "rule",
    [
        "The four corners are odd.",
        "Digits in a cage multiply to its clue.",
        "Digits in cages sum to the clue. Digits may repeat in a cage.",
        "Digits on an arrow sum to its circle. All circles contain different digits.",
        "Digits in cages sum to the clue. Digits in cages must be even.",
        "Adjacent digits on a green line differ by at least 3.",
        "Draw a loop through the odd digits.",
    ],
)
def test_a_rule_of_the_setters_own_is_unknown(rule):
    assert "unknown" in wording(rule).other_variants


def test_a_custom_rule_is_named_and_never_verified_even_where_it_is_not_needed():
    puzzle = link(NORMAL + "The corners add up to ten.", "1" + TWO_WAYS[1:], SOLUTION)
    assert (puzzle.variants, puzzle.verified, puzzle.transcribed) == (("unknown",), False, True)
    assert "The corners add up to ten." in puzzle.doubts[0].message


def test_each_colour_has_the_meaning_that_the_rules_give_it_whatever_the_habit():
    rules = "Digits on a pink line differ by at least 2. A green line is a renban."
    puzzle = link(NORMAL + rules, lines=[line(PINK, (0, 0), (1, 1)), line(GREEN, (2, 0), (2, 1))])
    assert paths(puzzle) == {("whispers", ((0, 0), (1, 1))), ("renban", ((2, 0), (2, 1)))}
    assert puzzle.verified


def test_a_colour_alone_is_a_guess_until_the_stored_solution_agrees():
    green = [line(GREEN, (0, 0), (1, 1))]
    guessed = link("", lines=green)
    assert (guessed.variants, codes(guessed)) == (("whispers",), ["meaning-guessed"])
    assert link("", solution=SOLUTION, lines=green).verified


def test_no_guess_is_made_of_a_line_that_the_puzzle_does_not_need():
    puzzle = link("", "1" + TWO_WAYS[1:], SOLUTION, lines=[line(GREEN, (0, 0), (1, 1))])
    assert (puzzle.variants, codes(puzzle)) == (("unknown",), ["unused-mark"])


def test_a_line_of_another_colour_is_not_claimed_unless_it_is_called_decoration():
    rules, lines = (
        NORMAL + "Green lines are German whispers. ",
        [line(GREEN, (0, 0), (1, 1)), line("#f00", (3, 0), (3, 1))],
    )
    assert not link(rules, solution=SOLUTION, lines=lines).verified
    assert link(rules + "The red line is only decoration.", lines=lines).verified


def test_the_bulb_gives_a_thermometer_its_direction_and_a_branch_its_stem():
    lines = [line(GRAY, (0, 3), (0, 0)), line(GRAY, (0, 1), (1, 1))]
    puzzle = link(NORMAL + "Digits increase from the bulb.", lines=lines, underlays=[shape(0, 0, GRAY)])
    assert paths(puzzle) == {
        ("thermometer", ((0, 0), (0, 1), (0, 2), (0, 3))),
        ("thermometer", ((0, 0), (0, 1), (1, 1))),
    }
    assert puzzle.verified


def test_the_pieces_of_a_renban_are_one_line():
    lines = [line(PINK, (0, 1), (0, 2)), line(PINK, (0, 2), (0, 3))]
    assert paths(link(NORMAL + "Pink lines are renbans.", lines=lines)) == {
        ("renban", ((0, 1), (0, 2), (0, 3)))
    }


def test_a_little_killer_takes_the_direction_of_its_arrow():
    arrow = {"wayPoints": [[-0.27, 1.73], [-0.07, 1.93]], "color": "#000"}
    puzzle = link(
        NORMAL + "Little killer rules apply.", arrows=[arrow], overlays=[shape(-1, 1, None, text="5")]
    )
    assert Mark(kind="text", at=(-1, 1), text="5", direction="down-right") in puzzle.board.marks
    assert puzzle.verified


def test_a_margin_of_cells_holds_outside_clues():
    cells = [[{} for _ in range(6)] for _ in range(6)]
    cells[0][1] = {"value": 1}
    regions = [[[r + 1, c + 1] for r, c in region] for region in REGIONS]
    puzzle = link(NORMAL + "Outside clues are X-sums.", cells=cells, regions=regions)
    assert (puzzle.board.rows, puzzle.variants) == (4, ("x-sums",))
    assert puzzle.board.of_kind("text") == [Mark(kind="text", at=(-1, 0), text="1", meaning="xsum")]


def test_a_cosmetic_twin_is_no_second_line():
    renban = {"lines": [["R1C1", "R1C2"]]}
    content = {"size": 4, "grid": [[{}] * 4] * 4, "renban": [renban], "line": [{**renban, "outlineC": PINK}]}
    puzzle = puzzle_from_link(
        "https://f-puzzles.com/?load=" + lz.pack(json.dumps(content)), Source(), Options()
    )
    assert (puzzle.variants, paths(puzzle)) == (("renban",), {("renban", ((0, 0), (0, 1)))})


def test_setters_are_told_the_clues_in_conflict_and_the_cells_that_differ():
    cages = [{"cells": [[0, 0], [0, 1]], "value": 3}, {"cells": [[0, 2], [0, 3]], "value": 4}]
    rules = NORMAL + "Digits in a cage sum to its clue."
    assert link(rules, "." * 16, cages=cages).verdict.conflict == ((0, 0), (0, 2))
    unhelpful = [{"cells": [[3, 0], [3, 1]], "value": 7}]
    assert link(rules, cages=unhelpful).verdict.differences == ((0, 0), (0, 2), (1, 0), (1, 2))


def printed(marks, claims, givens=TWO_WAYS, **options):
    digits = draw(";".join(" ".join(givens[r : r + 4]) for r in (0, 4, 8, 12))).marks
    board = BOXES_4.but(marks=(*BOXES_4.marks, *digits, *marks))
    return make_puzzle(Draft(Drawing(board), Source(), claims), Options(**options))


CAGE = [Mark(kind="cage", cells=((0, 0), (0, 1))), Mark(kind="text", at=(0, 0), text="3", slot="top-left")]


def test_cages_in_a_bare_picture_are_killer_by_option_and_else_by_guess():
    assert printed(CAGE, Claims(), genre="killer sudoku").verified
    guessed = printed(CAGE, Claims())
    assert (guessed.genre, guessed.variants, guessed.genre_basis) == ("sudoku", ("killer",), "guess")
    assert "genre-guessed" in codes(guessed)


def test_a_heading_whose_marks_were_not_found_is_a_doubt():
    puzzle = printed([], Claims(genre="sudoku", variants=("thermo",)), "1" + TWO_WAYS[1:])
    assert (puzzle.verdict.status, codes(puzzle), puzzle.transcribed) == ("unique", ["missing-marks"], False)


def test_letters_stand_in_for_digits():
    puzzle = printed([], Claims(genre="sudoku"), "AB.D.D.BBADCDCBA")
    assert (puzzle.variants, [mark.text for mark in puzzle.verdict.solution]) == (
        ("alphabet",),
        ["C", "C", "A"],
    )


def test_a_16_by_16_grid_may_run_from_0_to_f():
    symbols = "0123456789ABCDEF"
    rows = [[symbols[(4 * r + r // 4 + c) % 16] if c else "." for c in range(16)] for r in range(16)]
    boxes = ";".join(" ".join(chr(97 + r // 4 * 4 + c // 4) for c in range(16)) for r in range(16))
    board = draw(";".join(map(" ".join, rows)), regions=boxes)
    puzzle = make_puzzle(Draft(Drawing(board), Source(), Claims(genre="sudoku")), Options())
    assert (puzzle.verified, [mark.text for mark in puzzle.verdict.solution[:4]]) == (
        True,
        ["0", "4", "8", "C"],
    )


def test_a_constraint_fits_another_latin_square_unless_their_clues_look_alike():
    skyscrapers = find_genre("skyscrapers")
    assert {"thermo", "killer", "diagonal", "anti-king"} <= set(skyscrapers.variants)
    assert {"sandwich", "disjoint-groups"}.isdisjoint(skyscrapers.variants)
    steps = [Mark(kind="line", at=(0, 0.5), color="gray"), Mark(kind="line", at=(0, 1.5), color="gray")]
    board = draw(". . .;. . .;. . 2", left="3 . .", marks=steps)
    puzzle = make_puzzle(
        Draft(Drawing(board), Source(), Claims(genre="skyscrapers", variants=("renban",))), Options()
    )
    assert (puzzle.verified, paths(puzzle)) == (True, {("renban", ((0, 0), (0, 1), (0, 2)))})


@pytest.mark.parametrize(("rows", "doubts"), [(4, []), (3, ["unsure-reading"])])
def test_cages_that_cover_the_grid_vouch_for_an_unsure_sum(rows, doubts):
    marks = []
    for r, c in product(range(rows), (0, 2)):
        total = sum(map(int, SOLUTION[4 * r + c :][:2]))
        marks += [
            Mark(kind="cage", cells=((r, c), (r, c + 1))),
            Mark(kind="text", at=(r, c), text=str(total), slot="top-left"),
        ]
    board = BOXES_4.but(marks=(*BOXES_4.marks, *marks, *draw(". 2 . 4;. 4 . 2;. 1 . 3;. 3 . 1").marks))
    drawing = Drawing(board, unsure=(Unsure((0, 0), marks[1], 0.6),))
    assert codes(make_puzzle(Draft(drawing, Source(), Claims()), Options(genre="killer sudoku"))) == doubts


def test_lines_that_cross_are_one_renban_only_by_guess():
    lines = [line(PINK, (0, 0), (1, 1), (2, 2)), line(PINK, (0, 2), (1, 1), (2, 0))]
    assert len(paths(link(NORMAL + "Pink lines are renbans.", lines=lines))) == 2
    assert len(with_branches([[(0, 0), (1, 1), (2, 2)], [(0, 2), (1, 1), (2, 0)]], crossing=True)) == 1


def test_the_manual_lists_every_constraint():
    manual = (Path(__file__).parents[2] / "docs" / "sudoku.md").read_text("utf-8")
    assert [name for name in constraints() if f"`{name}`" not in manual] == []


USUAL_WORDINGS = Path(__file__).with_name("sudoku_wordings.txt").read_text("utf-8").splitlines()[1:]


@pytest.mark.parametrize(("names", "rules"), [line.split("| ") for line in USUAL_WORDINGS])
def test_usual_wordings_raise_no_doubt_and_twists_on_them_do(names, rules):
    said = wording(rules)
    if names.split() == ["unknown"]:
        assert said.doubted
    else:
        assert (sorted(said.stated), said.other_variants, said.doubted) == (names.split(), set(), [])


def test_artwork_is_a_guess_until_the_stored_solution_agrees():
    rules, whole = NORMAL + "Green lines are German whispers.", [line(GREEN, (0, 0), (1, 1))]
    frame = line(PINK, (-0.7, -0.7), (-0.7, 3.7), (3.7, 3.7))
    assert codes(link(rules, lines=[*whole, frame])) == ["meaning-guessed"]
    assert link(rules, solution=SOLUTION, lines=[*whole, frame]).verified


def test_a_stub_of_an_arrow_is_the_head_of_the_line_that_leads_to_it():
    head = {"wayPoints": [[0.5, 2.3], [0.5, 2.7]], "color": GRAY}
    drawn = {"lines": [line(GRAY, (0, 0), (0, 1.7))], "arrows": [head], "overlays": [shape(0, 0)]}
    assert paths(link(NORMAL + "Arrows sum to their circles.", **drawn)) == {
        ("arrow", ((0, 0), (0, 1), (0, 2)))
    }


def tints(*cells):
    return [Mark(kind="shade", at=cell, color="blue") for cell in cells]


def test_the_cursor_of_an_app_is_no_clue():
    cursor = tints(*{(0, n) for n in range(4)} | {(n, 0) for n in range(4)} | {(1, 1)})
    assert printed([*CAGE, *cursor], Claims(), genre="killer sudoku").verified
    assert not printed([*CAGE, *cursor[1:], *tints((3, 3))], Claims(), genre="killer sudoku").verified


@pytest.mark.parametrize("drawn", [CAGE, CAGE[1:]])
def test_a_tint_may_show_a_cage(drawn):
    puzzle = printed([*drawn, *tints((0, 0), (0, 1))], Claims(), genre="killer sudoku")
    assert (puzzle.verified, puzzle.board.of_kind("cage")) == (True, CAGE[:1])


def test_a_printed_mark_that_fits_no_named_constraint_is_not_transcribed():
    clues = [
        Mark(kind="text", at=(-1, 1), text="5", direction="down-right"),
        Mark(kind="text", at=(-1, 2), text="2"),
    ]
    assert not printed(clues, Claims(genre="sudoku", variants=("little-killer",))).transcribed


def test_a_heading_vouches_for_a_sentence_in_its_rules_own_words():
    def doubted(rules):
        claims = Claims(rules=NORMAL + rules, variants=("thermo",))
        return read_wording(claims, SUDOKU, Board(rows=9, cols=9), 9).doubted

    assert not doubted("From the round end, the digits on each gray shape strictly increase to the tip.")
    assert doubted("From the round end, the digits on each gray shape do not increase to the tip.")


def test_a_sentence_that_is_only_like_a_constraint_needs_the_stored_solution():
    rules, lines = (
        NORMAL + "Reading a gray line backwards changes nothing.",
        [line(GRAY, (0, 0), (1, 1), (2, 1))],
    )
    assert codes(link(rules, lines=lines))[0] == "wording"
    assert link(rules, solution=SOLUTION, lines=lines).variants == ("palindrome",)
    assert link(rules, solution=SOLUTION, lines=lines).verified


def test_an_empty_square_on_a_page_is_no_mask():
    square = Mark(kind="symbol", at=(0, 0), shape="square", color="white")
    assert not printed([square], Claims(genre="sudoku"), ".2.43412" + TWO_WAYS[8:]).verified


def test_a_12_by_12_grid_may_run_from_1_to_c():
    rows = [["123456789ABC"[(4 * r + r // 3 + c) % 12] if c else "." for c in range(12)] for r in range(12)]
    boxes = ";".join(" ".join(chr(97 + r // 3 * 3 + c // 4) for c in range(12)) for r in range(12))
    board = draw(";".join(map(" ".join, rows)), regions=boxes)
    assert make_puzzle(Draft(Drawing(board), Source(), Claims(genre="sudoku")), Options()).verified


def test_a_lettered_arrow_for_the_answer_key_is_neither_clue_nor_artwork():
    key = [
        Mark(kind="symbol", at=(-1, 3), shape="arrow", color="black", direction="down"),
        Mark(kind="text", at=(-1, 3), text="A"),
    ]
    digits = draw(";".join(" ".join(TWO_WAYS[r : r + 4]) for r in (0, 4, 8, 12))).marks
    board = BOXES_4.but(marks=(*BOXES_4.marks, *digits, *key, Mark(kind="text", at=(-1, 0), text="1")))
    claims = Claims(genre="sudoku", rules=NORMAL + "Outside clues are X-sums.")
    assert make_puzzle(Draft(Drawing(board), Source(url="https://example.org"), claims), Options()).verified


def test_a_forked_region_sum_line_has_one_piece_in_each_box():
    lines = [line("#2ecbff", (0, 1), (1, 1), (2, 1), (3, 1)), line("#2ecbff", (1, 1), (1, 0))]
    digits = {
        m.at: int(m.text)
        for m in link(NORMAL + "Blue lines are region sum lines.", "." * 16, lines=lines).verdict.solution
    }
    assert digits[0, 1] + digits[1, 1] + digits[1, 0] == digits[2, 1] + digits[3, 1]


def test_a_rule_with_no_marks_in_a_link_is_a_doubt_only_if_no_other_has_any():
    rules, green = NORMAL + "Gray circles are odd. ", [line(GREEN, (0, 0), (1, 1))]
    assert codes(link(rules, "1" + TWO_WAYS[1:])) == ["wording"]
    assert link(rules + "Green lines are German whispers.", lines=green).verified
