from textwrap import dedent

from ingest.model.board import Board, Mark, Tile
from ingest.notation.sketch import sketch
from ingest.render.text import ASCII, board_lines


def shown(board, answer=()):
    return "\n".join(board_lines(board, answer)) + "\n"


def test_clues_regions_holes_and_outside_clues():
    board = sketch("#2 o _\n1,3 4> *", regions="a b b\na a b", top=". 7 .", stars=1)
    assert shown(board) == dedent("""\
              7
        ┏━━━┳━━━┓
        ┃█2█┃ ○ ┃
        ┃   ┗━━━╋━━━┓
        ┃1,3 4→ ┃ ● ┃
        ┗━━━━━━━┻━━━┛
        stars: 1
    """)


def test_an_answer_joins_the_clues():
    loop = [Mark(kind="line", at=at) for at in ((0, 0.5), (0.5, 0), (0.5, 1), (1, 0.5))]
    assert shown(sketch("o . .\n. . ."), [*loop, Mark(kind="shade", at=(0, 2))]) == dedent("""\
        ┏━━━━━━━━━━━┓
        ┃ ○───┐  ▒▒▒┃
        ┃ │ · │ ·   ┃
        ┃ └───┘     ┃
        ┗━━━━━━━━━━━┛
    """)


def test_a_loop_on_the_outline_is_not_lost_in_it():
    loop = [Mark(kind="border", at=at) for at in ((0, 0.5), (0, -0.5), (0.5, 0), (-0.5, 0))]
    assert board_lines(sketch("4 ."), loop) == ["┏━━━┓   ·", "┃ 4 ┃", "┗━━━┛   ·"]


def test_what_characters_can_not_show_is_listed():
    marks = [
        Mark(kind="path", points=[(0, 0), (0, 1)], style="thermometer"),
        Mark(kind="symbol", at=(0, 1), shape="dice"),
    ]
    lines = board_lines(Board(rows=1, cols=2, marks=marks))
    assert lines[3:] == ["thermometer path: [0, 0] [0, 1]", "dice: [0, 1]"]


def test_another_tiling_is_laid_out_as_drawn():
    cells = [Tile(at=at, corners=()) for at in ((0, 0), (0, 1), (0.87, 0.5))]
    board = Board(grid="hex", cells=cells, marks=[Mark(kind="text", at=(0.87, 0.5), text="3")])
    assert board_lines(board) == ["·   ·", "  3"]


def test_every_drawn_character_has_an_ascii_stand_in():
    board = sketch(
        ":star :sun :moon :tree :tent\n:wave :ship-end< :arrow^ :triangle/up-left :circle/up\n# % = o *"
    )
    assert not shown(board).isascii()
    assert shown(board).translate(ASCII).isascii()


def test_strokes_within_a_cell_are_characters():
    assert board_lines(sketch("┌ / :gate^ :bar>"))[1].split() == ["┃", "┌", "╱", "┊", "━", "┃"]
