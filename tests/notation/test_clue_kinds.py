"""Each kind of clue, from the ways in which pages and Penpa draw it to the way that a sketch writes it."""

import pytest

from ingest.genres._fit import check_clues
from ingest.geometry import STRAIGHT, Place
from ingest.model.board import Mark
from ingest.model.drawing import Drawing
from ingest.model.errors import Invalid
from ingest.model.figures import figure_strokes, figure_style
from ingest.notation import tiles
from ingest.notation.forms import (
    COLORS,
    COMPASSES,
    DIAGONALS,
    EDGE_ARROWS,
    GATES,
    PIPES,
    Borders,
    Cages,
    Decoration,
    Form,
    GivenLines,
    GivenPaths,
    Shades,
    Symbols,
    Text,
)
from ingest.notation.interpret import interpret
from ingest.notation.sketch import sketch, sketch_on
from ingest.solver.clues import Clues

BLANK = ". . . \n . . ."
WALL = tiles.bricks([(False, 3), (True, 2)])
SUMS = Form(Shades(), Text(directions=("right", "down"), each=2, on_shade=True), Text(on=Place.OUTSIDE))


def plus(board, *marks):
    return board.but(marks=[*board.marks, *marks])


def path(*points, **fields):
    return Mark(kind="path", points=points, **fields)


def erased(*edges):
    return [Mark(kind="erased", at=edge) for edge in edges]


CASES = {
    "pipes as lines and arms": (
        Form(PIPES),
        plus(
            sketch(". . . \n . . :arm^", lines="0,0 0,1"), path((0.5, 1), (0, 1)), path((1, -0.5), (1, 0.5))
        ),
        sketch("╶ ┐ . \n ─ . ╵"),
    ),
    "diagonals": (
        Form(DIAGONALS),
        plus(sketch(". :stroke/up-left"), path((0.5, -0.5), (-0.5, 0.5), style="thin")),
        sketch("/ \\"),
    ),
    "a gate drawn into its posts": (
        Form(Shades(), GATES),
        plus(sketch("# . . #"), path((0, 0), (0, 3), style="heavy-dotted")),
        sketch("# :gate> :gate> #"),
    ),
    "doors beside the grid": (
        Form(EDGE_ARROWS),
        plus(
            sketch(BLANK, left="IN,:arrow>", bottom=". . :arrowv"),
            path((0, 2), (0, 1), style="arrow-without-ring"),
        ),
        sketch(BLANK, at={(0, -0.5): ":arrow>", (1.5, 2): ":arrowv", (0, 1.5): ":arrow<"}),
    ),
    "given lines": (
        Form(GivenLines()),
        plus(sketch(BLANK), path((0, 0), (0, 2))),
        sketch(BLANK, lines="0,0 0,2"),
    ),
    "single steps make a path": (
        Form(GivenPaths(meaning="palindrome")),
        plus(sketch(BLANK, lines="0,2 0,1"), path((0, 1), (1, 0))),
        sketch(BLANK, paths={"/palindrome": "0,2 0,1 1,0"}),
    ),
    "a thermometer lists every cell": (
        Form(GivenPaths("thermometer")),
        plus(sketch(BLANK), path((1, 2), (1, 0), style="thermometer")),
        sketch(BLANK, paths={"thermometer": "1,2 1,0"}),
    ),
    "cages, a corner sum and a given": (
        Form(Cages(), Text(), Text(slots=("top-left",))),
        sketch("7/top-right,3 .", cages="a a"),
        sketch("7/top-left,3 .", cages="a a"),
    ),
    "compasses": (
        COMPASSES,
        plus(sketch("1/top,2/bottom . ."), path((-0.5, 1.5), (0.5, 2.5)), path((-0.5, 2.5), (0.5, 1.5))),
        sketch(":cross,1^,2v . :cross"),
    ),
    "a list with one arrow": (
        Form(Text(directions=STRAIGHT, each=4)),
        sketch("1,2,:arrow> ."),
        sketch("1>,2> ."),
    ),
    "counted dots": (Form(Symbols(("dot",), each=4)), sketch(":dot,:dot *"), sketch(":dot,:dot :dot")),
    "a dot on the rim": (
        Form(Symbols(("circle",), directions=STRAIGHT)),
        sketch(":fireflyv ."),
        sketch(":circlev ."),
    ),
    "signs as characters": (
        Form(Symbols(("inequality",), on=Place.EDGE, directions=STRAIGHT), Text()),
        sketch("1 .", at={(0, 0.5): "'<'"}),
        sketch("1 .", at={(0, 0.5): ":inequality<"}),
    ),
    "characters as signs": (Form(Text(r"[-+|]")), sketch(":plus :stroke> I"), sketch("'+' '-' '|'")),
    "a plain triangle and a cross": (
        Form(Symbols(("triangle", "cross"))),
        sketch(":triangle^ X"),
        sketch(":triangle :cross"),
    ),
    "ringed numbers on edges": (
        Form(Text(on=Place.EDGE), decoration=Decoration.RINGS),
        sketch(". .", at={(0, 0.5): "o3"}),
        sketch(". .", at={(0, 0.5): "3"}),
    ),
    "an empty box": (Form(Text(), decoration=Decoration.SQUARES), sketch(":square,2 :square"), sketch("2 ?")),
    "outside symbols": (
        Form(Symbols(("circle",), on=Place.OUTSIDE)),
        sketch(". .", top=". :dot"),
        sketch(". .", top=". :circle"),
    ),
    "two deep with a gap, and labels": (
        Form(Text(on=Place.OUTSIDE, depth=2), decoration=Decoration.CORNER_LABELS),
        sketch(". .", top="1,. 2,0", at={(-2, -2): "'+'", (-1, -1): "'-'"}),
        sketch(". .", top="1,. 2,0"),
    ),
    "numbered lines": (
        Form(Text(on=Place.OUTSIDE), decoration=Decoration.NUMBERED_LINES),
        sketch(". .", top="1 .", bottom="1 2", right="1"),
        sketch(". .", top="1 ."),
    ),
    "a margin of blocks": (SUMS, sketch("# #2/bottom-left \n #1> ."), sketch(".", top="2", left="1")),
    "thin lines among erased ones": (
        Form(Borders(), Borders(faint=True, style="thin")),
        plus(sketch(regions="a a a b"), *erased((0, 0.5))),
        sketch(regions="a a a b", tiles="a a b c"),
    ),
    "part of the outline": (
        Form(Borders(regions=False, outline=True)),
        plus(sketch(". ."), path((-0.5, -0.5), (-0.5, 0.5))),
        sketch(". .", at={(-0.5, 0): "-"}),
    ),
    "black cells are in no region": (
        Form(Borders(), Shades()),
        sketch(". # # .", regions="a a b b"),
        sketch(". # # .", regions="a x x b"),
    ),
    "any one tint beside black": (Form(Shades(("black", "blue"))), sketch("# %"), sketch("# ~")),
    "gray is no hole where it is a clue": (
        Form(Shades(("gray",)), black_holes=True),
        sketch("% ."),
        sketch("% ."),
    ),
    "colours that say something": (Form(Text(colors=COLORS)), sketch("1/red 2/blue"), sketch("1/red 2/blue")),
    "rings and holes on another tiling": (
        Form(Text(), decoration=Decoration.RINGS, black_holes=True),
        sketch_on("pyramid", WALL, "o2 o . . #"),
        sketch_on("pyramid", WALL[:4], "2 ? . ."),
    ),
}


@pytest.mark.parametrize(("form", "drawn", "meant"), CASES.values(), ids=CASES)
def test_a_drawing_gives_the_forms_own_marks(form, drawn, meant):
    for board in (drawn, meant):
        reading = interpret(Drawing(board), form)
        assert (reading.board.but(ignored=()), reading.doubts) == (meant, ())
    check_clues("It", form, Clues(meant))


@pytest.mark.parametrize(
    ("form", "drawn"),
    [
        (Form(GivenPaths()), sketch(BLANK, lines="0,0 0,2; 0,1 1,1")),
        (Form(GivenPaths("thermometer")), sketch(BLANK, paths={"arrow": "0,0 0,2"})),
        (Form(GATES), plus(sketch(BLANK), path((0, 0), (0, 0.5), style="dotted"))),
        (Form(Text(on=Place.OUTSIDE, depth=2)), sketch(".", top="1,2,3")),
        (Form(Text(), Symbols(("circle",))), sketch("1 o :star")),
        (Form(Text()), sketch_on("pyramid", WALL, "1 o . . .")),
    ],
)
def test_what_the_form_does_not_explain_is_doubted(form, drawn):
    assert [doubt.code for doubt in interpret(Drawing(drawn), form).doubts] == ["unused-mark"]


def test_a_compass_has_one_number_on_a_side():
    with pytest.raises(Invalid, match="two numbers"):
        check_clues("It", COMPASSES, Clues(sketch(":cross,1^,2^")))


def test_strokes_are_found_by_their_cells():
    assert PIPES.by_cell(sketch("┐ / 1").marks) == {(0, 0): {"left", "down"}}


def test_a_figure_keeps_only_the_order_of_its_points():
    assert figure_style(figure_strokes("┌─┐/│.│/╵.╵")) == "┌┐/╵╵"


def test_forms_combine():
    both = Form(Text(), params=("max",)) + Form(Text(), Borders(), black_holes=True)
    assert both == Form(Text(), Borders(), params=("max",), black_holes=True)
    assert both.without(Text).but(params=()) == Form(Borders(), black_holes=True)
