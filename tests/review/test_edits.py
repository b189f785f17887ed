import pytest
from pydantic import TypeAdapter

from ingest import Curator
from ingest.genres import all_genres, find_genre
from ingest.model.board import Board, Mark
from ingest.model.document import Doubt, Puzzle, Suggestion
from ingest.model.drawing import Drawing, Unsure
from ingest.model.errors import InputError
from ingest.notation.interpret import bare
from ingest.notation.sketch import sketch
from ingest.review.draft import Edited
from ingest.review.edits import Edit
from ingest.review.palette import palette
from ingest.review.spelling import read_param, spell_param
from ingest.review.views import draft_view
from tests.exports.stocking import stock
from tests.review.boards import two_hexagons

EDIT = TypeAdapter(Edit)
BORDER = {"kind": "border"}


def draft(genre, board, **fields):
    return Edited(
        puzzle=Puzzle(genre=genre, board=sketch(board) if isinstance(board, str) else board, **fields)
    )


def edited(start, do, **fields):
    return EDIT.validate_python({"do": do, **fields}).on(start)


@pytest.mark.parametrize(
    ("genre", "before", "do", "fields", "after"),
    [
        ("nurikabe", "3 1", "write", {"text": "12"}, "12 1"),
        ("nurikabe", "3> 1", "write", {"text": "4"}, "4 1"),
        ("nurikabe", "3 1", "write", {"text": ""}, ". 1"),
        ("tapa", "3 .", "write", {"text": "1 1"}, "1,1 ."),
        ("akari", ". .", "write", {"text": "2"}, "#2 ."),
        ("yajilin", "1> .", "write", {"text": "2"}, "2> ."),
        ("yajilin", "1> .", "write", {"text": "2v"}, "2v ."),
        ("kakuro", "#3> .", "write", {"text": "4v 17>"}, "#4v,17> ."),
        ("kakuro", "#3> .", "write", {"text": "9"}, "#9> ."),
        ("kakuro", ". .", "write", {"text": "9"}, "9 ."),
        ("masyu", ". .", "cycle", {"kind": "symbol"}, "* ."),
        ("masyu", "* .", "cycle", {"kind": "symbol"}, "o ."),
        ("masyu", "o .", "cycle", {"kind": "symbol"}, ". ."),
        ("akari", "% .", "cycle", {"kind": "shade"}, "# ."),
        (None, "%1 .", "toggle", {"mark": {"kind": "shade", "color": "black"}}, "#1 ."),
        (None, "#1 .", "toggle", {"mark": {"kind": "shade", "color": "black"}}, "1 ."),
        ("akari", "#1 #", "clear", {}, ". #"),
        ("hidato", "1 2", "hole", {}, "_ 2"),
        ("hidato", "_ 2", "hole", {}, ". 2"),
    ],
)
def test_edits_of_one_cell(genre, before, do, fields, after):
    assert edited(draft(genre, before), do, at=(0, 0), **fields).board == sketch(after)


@pytest.mark.parametrize(
    ("genre", "typed", "written"), [("sudoku", "61", "1"), ("sudoku", "612", "2"), ("nurikabe", "12", "12")]
)
def test_a_typed_number_goes_on_only_while_it_fits(genre, typed, written):
    after = edited(draft(genre, find_genre(genre).example()), "write", at=(0, 1), text=typed, typed=True)
    assert [mark.text for mark in after.marks_at((0, 1))] == [written]


def test_a_corner_and_the_middle_of_a_cell_are_written_apart():
    summed = edited(draft(None, "5"), "write", at=(0, 0), text="12", slot="top-left")
    after = edited(summed, "write", at=(0, 0), text="6", slot="middle")
    assert [(mark.text, mark.slot) for mark in after.board.marks] == [("12", "top-left"), ("6", None)]


def test_a_line_joins_neighbours_only():
    start = draft(None, ". . .\n. . .")
    drawn = edited(start, "draw", mark={"kind": "line"}, places=[(0, 0), (0, 2), (1, 2)])
    assert [mark.at for mark in drawn.board.marks] == [(0, 0.5), (0, 1.5), (0.5, 2)]
    with pytest.raises(InputError, match="shares a side"):
        edited(start, "draw", mark={"kind": "line"}, places=[(0, 0), (1, 1)])


def test_a_clue_turns_only_the_ways_that_its_genre_has():
    assert edited(draft("yajilin", "1> ."), "turn", at=(0, 0)).board == sketch("1v .")


def test_a_cell_of_a_tiling_goes_with_its_marks_and_borders():
    parted = edited(draft(None, two_hexagons()), "toggle", at=(0, 0.5), mark=BORDER)
    assert len(parted.board.marks[0].points) == 2
    alone = edited(edited(parted, "write", at=(0, 1), text="3"), "hole", at=(0, 1)).board
    assert (alone.cells, alone.marks) == (two_hexagons().cells[:1], ())


def test_a_chosen_genre_is_no_guess_and_none_is_no_variant():
    guessed = draft("akari", "#1 .", genre_basis="guess", variants=["odd"])
    puzzle = edited(edited(guessed, "genre", genre="Akari"), "variants", text="None").puzzle
    assert (puzzle.genre, puzzle.genre_basis, puzzle.variants) == ("akari", "review", ())


def test_the_palette_has_every_kind_of_mark_that_an_example_needs():
    def looks(mark, form):
        says_nothing = mark.shape in form.symbols and not form.symbols[mark.shape].colors
        color = None if says_nothing or mark.kind not in ("shade", "symbol") else mark.color
        return mark.kind, mark.shape, color, mark.direction, mark.meaning

    for genre in all_genres():
        needed = {looks(mark, genre.form) for mark in genre.example().marks if mark.kind != "text"}
        assert needed <= {looks(mark, genre.form) for mark in palette(genre.form)}, genre.id


def test_a_border_goes_on_and_off_and_gives_way_to_a_hole():
    parted = edited(draft("lits", ". ."), "toggle", at=(0, 0.5), mark=BORDER)
    assert parted.board == sketch(regions="a b")
    assert edited(parted, "toggle", at=(0, 0.5), mark=BORDER).board == sketch(". .")
    assert edited(parted, "hole", at=(0, 0)).board == sketch("_ .")


def test_clearing_an_empty_place_takes_the_path_through_it():
    board = Board(rows=1, cols=2, marks=[Mark(kind="path", points=[(0, 0), (0, 1)])])
    assert edited(draft(None, board), "clear", at=(0, 1)).board.marks == ()


@pytest.mark.parametrize(
    ("do", "fields"),
    [
        ("toggle", {"at": (0, -0.5), "mark": BORDER}),
        ("toggle", {"at": (0, 0), "mark": BORDER}),
        ("cycle", {"at": (-1, 0), "kind": "shade"}),
        ("cycle", {"at": (0, 0), "kind": "symbol"}),
        ("hole", {"at": (0, 2)}),
        ("resize", {"side": "top", "by": -1}),
        ("param", {"name": "graphs", "text": "[{"}),
        ("accept", {"suggestion": {"remove": {"kind": "text", "at": (0, 0), "text": "1"}}}),
    ],
)
def test_an_edit_that_makes_no_sense_is_refused(do, fields):
    with pytest.raises(InputError):
        edited(draft("akari", ". ."), do, **fields)


def test_an_edit_settles_the_doubts_and_unread_ink_of_its_place_only():
    blots = [Mark(kind="unknown", at=(0, col)) for col in (0, 1)]
    doubts = [Doubt(code="unexplained-ink", message="Ink.", at=blot.at) for blot in blots]
    after = edited(
        draft("cave", Board(rows=1, cols=2, marks=blots), doubts=doubts), "write", at=(0, 0), text="2"
    )
    assert after.board.marks == (*sketch("2").marks, blots[1])
    assert after.puzzle.doubts == (doubts[1],)


OUTSIDE = sketch("1 2\n3 _", regions="a a\nb a", top="5 6", left="7 8", bottom="9 .")


@pytest.mark.parametrize(
    ("side", "by", "after", "origin"),
    [
        ("top", 1, sketch(". .\n1 2\n3 _", top="5 6", left=". 7 8", bottom="9 ."), (1, 0)),
        ("bottom", 1, sketch("1 2\n3 _\n. .", top="5 6", left="7 8 .", bottom="9 ."), (0, 0)),
        ("left", 1, sketch(". 1 2\n. 3 _", top=". 5 6", left="7 8", bottom=". 9 ."), (0, 1)),
        ("top", -1, sketch("3 _", top="5 6", left="8", bottom="9 ."), (-1, 0)),
        ("right", -1, sketch("1\n3", top="5", left="7 8", bottom="9"), (0, 0)),
    ],
)
def test_resizing_keeps_outside_clues_beside_their_side(side, by, after, origin):
    resized = edited(draft(None, OUTSIDE), "resize", side=side, by=by)
    assert resized.board.but(marks=resized.board.of_kind("text")) == after
    assert resized.origin == origin


def test_a_border_that_becomes_the_outline_goes():
    board = sketch(regions="a b c")
    assert edited(draft(None, board), "resize", side="left", by=-1).board == sketch(regions="a b")


def test_a_suggestion_follows_its_clue_through_a_resize():
    three, eight = sketch("3").marks[0], sketch("8").marks[0]
    doubt = Doubt(
        code="unsure-reading", message="?", at=(0, 0), suggestions=[Suggestion(remove=three, add=eight)]
    )
    wider = edited(draft("cave", "3", doubts=[doubt]), "resize", side="left", by=1)
    [moved] = wider.puzzle.doubts
    accepted = edited(wider, "accept", at=moved.at, suggestion=moved.suggestions[0])
    assert (accepted.board, accepted.puzzle.doubts) == (sketch(". 8"), ())


def test_a_resized_correction_finds_its_place_on_the_crop_again(tmp_path):
    archive = stock(tmp_path, Puzzle(id="a", board=sketch("1 2\n3 4")))
    Curator(tmp_path).approve(Puzzle(id="a", board=sketch(". . .\n. 1 2\n. 3 5")))
    assert Edited.of(archive.get("a")).origin == (1, 1)


def test_a_new_genre_reads_the_drawing_afresh_and_none_gives_it_back():
    guessed = draft(None, "o2 .", doubts=[Doubt(code="genre-guessed", message="?")])
    hashi = edited(guessed, "genre", genre="hashi")
    assert (hashi.board.marks, hashi.puzzle.doubts) == (sketch("2 .").marks, ())
    assert [doubt.code for doubt in edited(hashi, "genre", genre="lits").puzzle.doubts][:1] == ["unused-mark"]
    assert edited(hashi, "genre", genre=None).board == guessed.board


def test_choosing_its_own_genre_changes_no_example():
    for genre in all_genres():
        again = edited(draft(None, genre.example()), "genre", genre=genre.id)
        assert (again.board, again.puzzle.doubts) == (genre.example(), ()), genre.id


@pytest.mark.parametrize(
    ("name", "typed", "value"),
    [
        ("stars", "2", 2),
        ("letters", "ABC", "ABC"),
        ("letters", '"123"', "123"),
        ("fleet", "3 2 1", [3, 2, 1]),
        ("shapes", "##/#. ###", [["##", "#."], ["###"]]),
        ("graphs", '[{"nodes": []}]', [{"nodes": []}]),
    ],
)
def test_params_read_as_they_are_spelled(name, typed, value):
    assert read_param(name, typed) == value
    assert spell_param(name, value) == typed


def test_a_doubt_offers_its_likely_readings_with_no_genre_too():
    board = sketch("3 5")
    three, eight, shade = board.marks[0], sketch("8").marks[0], sketch(". %").marks[0]
    unsure = (Unsure((0, 0), three, 0.6, (eight,)), Unsure((0, 1), None, 0.6, (shade,)))
    misread, lacking = draft_view(draft(None, board, doubts=bare(Drawing(board, unsure)).doubts))["doubts"]
    assert ([each["name"] for each in misread["suggestions"]], misread["keep"]) == (
        ["Change 3 to 8"],
        "Keep 3",
    )
    assert lacking["message"] == "There may be a gray shade here, but it is not clear."
