"""The page in Chromium. The tests share one archive, and each has puzzles of its own."""

import re

import pytest
from playwright.sync_api import expect

from fixtures.make_archive import draw_page
from ingest.model.board import Mark
from ingest.model.document import Doubt, Source, Suggestion
from ingest.notation.sketch import sketch
from ingest.pipeline.job import Options
from ingest.pipeline.link import puzzle_from_link
from tests.cli.running import run
from tests.exports.stocking import ESCAPES, MARKUP, judged, stock
from tests.review.serving import chromium, reviewing

expect.set_options(timeout=60_000)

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
            for name in ("suggested", "undone", "left")
        ),
        judged(
            "hostile", MARKUP, hostile, doubts=[Doubt(code="x", message=MARKUP)], variants=[MARKUP], **words
        ),
        judged("multiple", "akari", sketch(". .")),
        judged("regions", "norinori", sketch(regions="a a a a a")),
        judged("unnamed", None, sketch(". .\n. .")),
        judged("table", "akari", sketch(". #4")),
        judged("stars", "star-battle"),
    )
    run("extract", booklet, "-o", made.folder.root, "--jobs", 1, check=True)
    return made


@pytest.fixture(scope="module")
def site(archive):
    with reviewing(archive.folder.root) as url, chromium() as browser:
        yield url, browser.new_context(viewport={"width": 1400, "height": 800})


@pytest.fixture
def visit(site):
    """Opens a puzzle. The page must raise no error and ask no other site for anything."""
    url, context = site
    page, faults = context.new_page(), []
    page.on("pageerror", lambda error: faults.append(error))
    page.on(
        "console", lambda message: "Content Security Policy" in message.text and faults.append(message.text)
    )
    page.on("request", lambda request: request.url.startswith(url) or faults.append(request.url))

    def opened(puzzle_id):
        page.goto(f"{url}#{puzzle_id}")
        expect(page.locator("#verdict-name")).not_to_be_empty()
        return page

    yield opened
    page.close()
    assert not faults


def click(page, at, pane="reading"):
    point = page.locator(f"#{pane}").evaluate(
        "(svg, [row, col]) => new DOMPoint(col * 40, row * 40).matrixTransform(svg.getScreenCTM()).toJSON()",
        list(at),
    )
    page.mouse.click(point["x"], point["y"])


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def expect_verdict(page, status):
    expect(page.locator("#verdict")).to_have_attribute("data-status", status)


def expect_toast(page, words):
    expect(page.locator("#toast")).to_contain_text(words)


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

    again = run("extract", booklet, "-o", archive.folder.root, "--force", "--jobs", 1, check=True)
    assert b"1 input read" in again.stdout + again.stderr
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
    assert archive.get("undone").correction_file is None
    expect(page.locator("#standing")).to_have_text("not saved")
    press(page, "Control+z", "Control+z")
    expect(page.locator("#reading .clues text")).to_have_text(["1"])
    expect(page.locator("#undo")).to_be_disabled()


def test_edits_wait_while_another_puzzle_is_open(visit):
    page = visit("left")
    page.keyboard.type("12")
    press(page, "j")
    expect(page.locator("#queue .edited")).to_have_count(1)
    expect(page.locator("#name")).not_to_have_text("left")
    press(page, "k")
    expect(page.locator("#reading .clues text")).to_have_text(["12"])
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
    page.get_by_label("Genre").select_option("masyu")
    page.get_by_role("button", name="Add a row at the top").click()
    page.get_by_role("button", name="Add a column at the right").click()
    page.get_by_role("button", name="black circle").click()
    expect(page.locator("#reading .clues path")).to_have_count(1)
    expect_verdict(page, "multiple")
    page.get_by_label("Variants").fill("full")
    press(page, "Control+Enter")
    expect_toast(page, "approved")
    puzzle = archive.get("unnamed").puzzle
    assert (puzzle.genre, puzzle.variants, puzzle.board) == (
        "masyu",
        ("full",),
        sketch("* . .\n. . .\n. . ."),
    )


def test_a_param_changes_the_verdict_and_a_bad_one_stops_the_approval(visit, archive):
    page = visit("stars")
    page.get_by_label("stars").fill("2")
    press(page, "Enter")
    expect_verdict(page, "unsolvable")
    page.get_by_label("stars").fill("[")
    press(page, "Control+Enter")
    expect_toast(page, "not a number")
    press(page, "Control+z")
    expect_verdict(page, "unique")
    assert archive.get("stars").correction_file is None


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
