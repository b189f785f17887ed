"""The page in Chromium. The tests share one archive, and each has puzzles of its own."""

import re

import pytest
from playwright.sync_api import expect

from fixtures.make_archive import draw_page
from ingest.model.board import Board, Mark
from ingest.model.document import Doubt, Source, Suggestion
from ingest.notation.sketch import sketch
from ingest.pipeline.job import Options
from ingest.pipeline.link import puzzle_from_link
from tests.archive.building import curator, fill
from tests.archive.printing import print_page
from tests.exports.stocking import ESCAPES, MARKUP, judged, stock
from tests.review.boards import two_hexagons
from tests.review.browsing import button, click, drag, expect_toast, expect_verdict, press, wait_for_answers

FOUR, ONE = (sketch(f". . .\n. #{number} .\n. . .") for number in (4, 1))
SUGGESTION = Suggestion(remove=ONE.marks[1], add=FOUR.marks[1])
UNSURE = Doubt(code="unsure-reading", message="Read as 1.", at=(1, 1), suggestions=[SUGGESTION])


@pytest.fixture(scope="module")
def booklet(tmp_path_factory):
    path = tmp_path_factory.mktemp("booklet") / "page.pdf"
    draw_page(path)
    return path


@pytest.fixture(scope="module")
def archive(tmp_path_factory, booklet):
    hostile = FOUR.but(marks=[Mark(kind="text", at=(0, 0), text=MARKUP + ESCAPES)], params={MARKUP: MARKUP})
    words = dict.fromkeys(("title", "author", "rules"), MARKUP)
    made = stock(
        tmp_path_factory.mktemp("archive"),
        *(
            judged(name, "akari", ONE, doubts=[UNSURE], label=name)
            for name in ("suggested", "undone", "left", "twice", "stale4", "stale2")
        ),
        judged(
            "hostile", MARKUP, hostile, doubts=[Doubt(code="x", message=MARKUP)], variants=[MARKUP], **words
        ),
        judged("multiple", "akari", sketch(". .")),
        judged("regions", "norinori", sketch(regions="a a a a a")),
        judged("unnamed", None, sketch(". .\n. .")),
        judged("table", "akari", sketch(". #4")),
        judged("fleet", "battleships"),
        judged("flawed", "akari", sketch(". .")),
        judged("sudoku", "sudoku"),
        judged("drawn", None, Board(rows=3, cols=3)),
        judged("hex", None, two_hexagons()),
    )
    fill(
        made.folder.root,
        booklet,
        print_page(booklet.with_name("page-two.pdf"), "Akari", ["...", ".4.", "..."]),
    )
    return made


def test_a_correction_made_in_the_browser_survives_re_extraction(visit, archive, booklet):
    [entry] = (entry for entry in archive.entries() if entry.input == booklet.name)
    page = visit(entry.id)
    assert page.request.get(
        page.url.partition("/#")[0] + page.locator("#source image").get_attribute("href")
    ).ok
    click(page, (3, 2), "source")
    press(page, "3")
    expect_verdict(page, "unsolvable")
    page.get_by_role("button", name="Approve", exact=True).click()
    expect_toast(page, "approved")

    assert fill(archive.folder.root, booklet, force=True).read == 1
    held = archive.get(entry.id)
    assert [[mark.text for mark in each.board.of_kind("text")] for each in (held.reading, held.puzzle)] == [
        ["4", "1"],
        ["4", "3"],
    ]
    page.goto("about:blank")
    expect(visit(entry.id).locator("#reading .clues text")).to_have_text(["4", "3"])


def test_a_suggestion_is_taken_and_opens_in_penpa(visit, archive):
    page = visit("suggested")
    expect(page.locator("#reading .doubt")).to_have_count(1)
    page.get_by_role("button", name="Change 1 to 4").click()
    expect(page.locator("#no-doubts")).to_be_visible()
    expect_verdict(page, "unique")
    link = page.locator("#penpa").get_attribute("href")
    assert puzzle_from_link(link, Source(), Options(verify=False)).board == FOUR
    press(page, "Control+Enter")
    expect(page).not_to_have_url(re.compile("#suggested"))
    assert archive.get("suggested").puzzle.verified


def test_undo_takes_back_a_decision_and_then_the_edits(visit, archive):
    page = visit("undone")
    press(page, "y", "ArrowUp", "s", "Control+Enter")
    expect_toast(page, "approved")
    assert archive.get("undone").puzzle.board == sketch(". # .\n. #4 .\n. . .")
    press(page, "Control+z")
    expect_toast(page, "taken back")
    assert archive.get("undone").puzzle.board == ONE
    expect(page.locator("#standing")).to_have_text("not saved")
    press(page, "Control+z", "Control+z")
    expect(page.locator("#reading .clues text")).to_have_text(["1"])
    expect(page.locator("#undo")).to_be_disabled()


def test_edits_wait_while_another_puzzle_is_open(visit):
    page = visit("left")
    page.keyboard.type("32")
    press(page, "j")
    expect(page.locator("#queue .edited")).to_have_count(1)
    expect(page.locator("#name")).not_to_have_text("left")
    press(page, "k")
    expect(page.locator("#reading .clues text")).to_have_text(["2"])
    page.get_by_role("button", name="Undo edit").click()
    expect(page.locator("#reading .clues text")).to_have_text(["1"])


def test_the_difference_of_two_solutions_is_shown(visit):
    page = visit("multiple")
    expect(page.locator("#reading .difference")).to_have_count(2)
    for layer in (".first", ".second"):
        expect(page.locator(f"#reading {layer}")).to_be_visible()
    press(page, "t")
    expect(page.locator("#reading .first")).to_be_hidden()


def test_borders_by_mouse_and_by_key(visit, archive):
    page = visit("regions")
    expect_verdict(page, "multiple")
    click(page, (0, 1.5))
    expect_verdict(page, "unique")
    click(page, (0, 3))
    press(page, "Shift+ArrowLeft", "Shift+ArrowRight", "Shift+ArrowRight", "Control+Enter")
    expect_toast(page, "approved")
    assert archive.get("regions").puzzle.board == sketch(regions="a a b c c")


def test_genre_size_symbols_and_variants(visit, archive):
    page = visit("unnamed")
    page.locator("#genre").fill("Masyu")
    press(page, "Enter")
    page.get_by_role("button", name="Add a row at the top").click()
    page.get_by_role("button", name="Add a column at the right").click()
    page.locator("#palette").get_by_role("button", name="black circle").click()
    expect(page.locator("#reading .clues path")).to_have_count(1)
    expect_verdict(page, "multiple")
    page.locator("#fields").get_by_label("Variants").fill("fill grid")
    press(page, "Control+Enter")
    expect_toast(page, "approved")
    puzzle = archive.get("unnamed").puzzle
    assert (puzzle.genre, puzzle.variants, puzzle.board) == (
        "masyu",
        ("fill-grid",),
        sketch("* . .\n. . .\n. . ."),
    )


def test_a_refused_value_stops_every_approval_until_it_is_mended(visit, archive):
    page = visit("fleet")
    field = page.get_by_label("fleet", exact=True)
    fleet = field.input_value()
    field.fill("three long ones")
    press(page, "Enter")
    expect(page.locator("#refusals")).to_be_visible()
    button(page, "Approve").click()
    expect_toast(page, "Nothing was saved")
    expect(field).to_have_value("three long ones")
    assert archive.get("fleet").correction is None
    field.fill(fleet)
    press(page, "Control+Enter")
    expect_toast(page, "approved")


def test_no_undo_destroys_a_saved_correction_and_redo_brings_it_back(visit, archive):
    curator(archive).approve(archive.get("twice").puzzle.but(board=FOUR))
    curator(archive).edit("twice", label="second")
    page = visit("twice")
    page.locator("#undo").dblclick()
    expect_toast(page, "taken back")
    wait_for_answers(page)
    assert (archive.get("twice").puzzle.board, archive.get("twice").puzzle.label) == (FOUR, "twice")
    press(page, "Control+z")
    expect(page.locator("#reading .clues text")).to_have_text(["1"])
    page.reload()
    expect(page.locator("#redo")).to_be_enabled()
    press(page, "Control+Shift+Z", "Control+Shift+Z")
    expect(page.locator("#name")).to_have_text("second")
    assert archive.get("twice").puzzle.board == FOUR


@pytest.mark.parametrize(("choice", "kept"), [("Keep the saved one", "4"), ("Replace it with mine", "2")])
def test_an_older_tab_is_refused_and_shown_both(visit, archive, choice, kept):
    page = visit(name := f"stale{kept}")
    curator(archive).approve(archive.get(name).puzzle.but(board=FOUR))
    press(page, "2", "Control+Enter")
    expect(page.locator("#conflict-sides .clues text")).to_have_text(["4", "2"])
    assert archive.get(name).puzzle.board == FOUR
    button(page, choice).click()
    wait_for_answers(page)
    assert archive.get(name).puzzle.board.marks[1].text == kept


def test_an_approved_puzzle_that_is_not_unique_does_not_look_verified(visit):
    page = visit("flawed")
    button(page, "Approve").click()
    expect_toast(page, "not verified")
    expect(page.locator("#standing")).to_have_text("many solutions")
    expect(page).to_have_url(re.compile("#flawed"))
    button(page, "Leave as it is").click()
    expect(page.locator("#queue .dismissed")).to_have_count(1)


def test_the_last_puzzles_picture_goes_before_the_next_one_has_come(visit, archive):
    first, second = (entry.id for entry in archive.entries() if entry.input.startswith("page"))
    page = visit(first)
    old = page.locator("#source image").element_handle()
    page.route("**/source.png", lambda route: route.abort())
    page.evaluate("id => location.hash = id", second)
    expect(page.locator("#source image")).to_have_attribute("href", re.compile(second))
    assert not old.evaluate("image => image.isConnected")


def test_a_digit_replaces_one_that_it_cannot_follow_and_places_count_from_one(visit):
    page = visit("sudoku")
    click(page, (0, 1))
    page.keyboard.type("61")
    wait_for_answers(page)
    expect(page.locator("#clue")).to_have_value("1")
    expect(page.locator("#cursor")).to_have_text("row 1, column 2")
    expect(page.locator("#reading .ruler.here")).to_have_text(["1", "2"])


def test_paths_cages_corners_and_colours(visit, archive):
    page = visit("drawn")
    button(page, "More tools").click()
    button(page, "Draw thermometer").click()
    wait_for_answers(page)
    drag(page, "#reading", (0, 0), (80, 0), (80, 40))
    button(page, "Done").click()
    button(page, "Draw cage").click()
    wait_for_answers(page)
    for cell in ((2, 1), (2, 0)):
        click(page, cell)
    button(page, "Done").click()
    wait_for_answers(page)
    click(page, (2, 0))
    page.locator("#slot").select_option("top-left")
    page.keyboard.type("12")
    button(page, "red").click()
    press(page, "Control+s")
    expect_toast(page, "saved")
    puzzle = archive.get("drawn").puzzle
    assert puzzle.board.marks == (
        Mark(kind="cage", cells=[(2, 0), (2, 1)]),
        Mark(kind="path", style="thermometer", points=[(0, 0), (0, 1), (0, 2), (1, 2)]),
        Mark(kind="text", at=(2, 0), text="12", slot="top-left", color="red"),
    )
    assert not puzzle.transcribed


def test_a_hex_grid_is_edited(visit, archive):
    page = visit("hex")
    click(page, (0, 0.5))
    button(page, "Border").click()
    click(page, (0, 2))
    button(page, "Add cell").click()
    press(page, "3", "Control+Enter")
    expect_toast(page, "approved")
    board = archive.get("hex").puzzle.board
    assert [(mark.kind, mark.at) for mark in board.marks] == [("border", (0, 0.5)), ("text", (0, 2))]
    assert board.topology().neighbours((0, 1)) in ([(0, 0), (0, 2)], [(0, 2), (0, 0)])


def test_not_a_puzzle_can_be_undone_on_another_visit(visit, archive):
    page = visit("table")
    page.get_by_role("button", name="Not a puzzle", exact=True).click()
    expect_toast(page, "not a puzzle")
    assert archive.get("table").rejected
    page.goto("about:blank")
    visit("table").get_by_role("button", name="Undo decision").click()
    expect_toast(page, "taken back")
    assert not archive.get("table").rejected


def test_the_overlay_puts_the_source_under_the_reading(visit, archive, booklet):
    page = visit(next(entry.id for entry in archive.entries() if entry.input == booklet.name))
    expect(page.locator("#reading image")).to_be_hidden()
    press(page, "l")
    expect(page.locator("#reading image")).to_be_visible()
    expect(page.locator("#source")).to_be_hidden()


def test_markup_stays_text(visit):
    page = visit("hostile")
    for place in ("#name", "#facts", "#rules", "#doubts", "#queue", "#params", "#reading .clues", "#verdict"):
        expect(page.locator(place)).to_contain_text(MARKUP)
    assert page.evaluate("() => [window.ran, document.images.length, document.scripts.length]") == [
        None,
        0,
        1,
    ]
