"""Finishing a collection in Chromium: many puzzles at once, problems, whole pages and the sources."""

import pytest
from playwright.sync_api import expect

import ingest
from ingest.archive.filters import Filters
from ingest.model.document import Doubt, Problem
from tests.archive.building import MISREAD, RIGHT, fill
from tests.archive.printing import FOUR, box_of, print_page
from tests.cli.running import BROKEN, UNIQUE
from tests.exports.stocking import judged, stock
from tests.review.browsing import button, drag, expect_toast, expect_verdict, press, wait_for_answers

GUESSED = {"genre_basis": "guess", "doubts": [Doubt(code="genre-guessed", message="A guess.")]}


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    folder = tmp_path_factory.mktemp("inputs")
    made = stock(
        tmp_path_factory.mktemp("archive"),
        *(judged(f"guess{n}", "masyu", **GUESSED) for n in range(2)),
        *(judged(f"many{n}", "hashi") for n in range(2)),
        *(judged(f"by{n}", "tapa", author=name) for n, name in enumerate(["Ann Lee", "Ann Lee", "ann_lee"])),
        judged("linked", "akari", MISREAD),
    )
    (folder / "links.txt").write_text(f"{BROKEN}\n{BROKEN}k\n{BROKEN}l\n")
    fill(
        made.folder.root,
        folder / "links.txt",
        print_page(folder / "wide.pdf", "Akari", ["......", ".4..4.", "......"]),
    )

    def unread(source, *_):
        where = source.where.but(page=1)
        return ingest.Document(
            problems=[
                Problem(code="unread-puzzle", source=where, genre="akari", label="7", message="Not found.")
            ]
        )

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("ingest.batch.read.extract_input", unread)
        fill(made.folder.root, print_page(folder / "missed.pdf", "Akari", FOUR))
    return made


def problems(archive, source):
    return [held.id for held in archive.held_problems(Filters(source=source)) if held.state == "open"]


def boards(archive, source):
    return [puzzle.board for puzzle in archive.puzzles(Filters(source=source))]


def test_an_unread_puzzle_is_outlined_on_its_page_read_and_approved(visit, archive):
    page = visit(problems(archive, "missed")[0])
    expect(page.locator("#problem-picture img")).to_be_visible()
    page.get_by_role("link", name="Outline it on the page").click()
    expect(page.locator("#page-facts")).to_contain_text("looking for 7 akari")
    x0, top, x1, bottom = box_of(FOUR, margin=8)
    drag(page, "#page-picture", (x1, bottom), (x0, top))
    button(page, "Read this box").click()
    expect_verdict(page, "unique")
    expect(page.locator("#name")).to_have_text("7")
    press(page, "Control+Enter")
    expect_toast(page, "approved")
    assert (boards(archive, "missed"), problems(archive, "missed")) == ([RIGHT], [])


def test_a_grid_is_split_and_its_parts_are_joined(visit, archive):
    [whole] = archive.puzzles(Filters(source="wide"))
    page = visit(whole.id)
    button(page, "Split in two…").click()
    page.get_by_label("Number").fill("3")
    button(page, "Split").click()
    expect_toast(page, "2 puzzles read")
    page.get_by_role("link", name="See the whole page").click()
    expect(page.locator("#page-picture polygon")).to_have_count(2)
    page.locator("#search").fill("wide.pdf")
    page.get_by_label("Select all 2").click()
    button(page, "Join").click()
    expect_toast(page, "1 puzzle read")
    assert boards(archive, "wide") == [whole.board]


def test_problems_are_solved_by_a_link_dismissed_or_entered_by_hand(visit, archive):
    first, second, third = problems(archive, "links")
    page = visit(first)
    button(page, "Paste its link…").click()
    for link in (BROKEN, UNIQUE):
        page.locator("#link-dialog[open] input").fill(link)
        press(page, "Enter")
        expect(page.locator("#link-dialog[open] .refusal" if link == BROKEN else "#work")).to_be_visible()
    page.evaluate("id => location.hash = id", second)
    button(page, "Dismiss for good").click()
    expect_toast(page, "dismissed")
    assert (boards(archive, "links"), problems(archive, "links")) == ([RIGHT], [third])

    page.evaluate("id => location.hash = id", third)
    page.locator("#problem-by-hand").click()
    page.get_by_label("Cells").select_option("hex")
    page.locator("#blank-dialog").get_by_label("Rows", exact=True).fill("3")
    press(page, "Enter")
    expect_toast(page, "added")
    assert len(boards(archive, "links")[1].cells) == 7


def test_many_puzzles_are_edited_at_once_and_one_undo_takes_that_back(visit, archive):
    def said():
        return {(entry.author, entry.date) for entry in archive.entries(Filters(genres=("hashi",)))}

    page = visit("many0")
    page.locator("#search").fill("hashi no date")
    page.get_by_label("Select all 2").click()
    button(page, "Edit…").click()
    page.locator("#details-dialog").get_by_label("Setter").fill("Bo")
    page.locator("#details-dialog").get_by_label("Date").fill("2024-03-09")
    button(page, "Set for all").click()
    expect(page.locator("#facts")).to_contain_text("by Bo")
    assert said() == {("Bo", "2024-03-09")}
    page.locator("#undo").click()
    expect_toast(page, "taken back")
    assert said() == {("", "")}


def test_a_guess_is_confirmed_for_all_that_share_it(visit, archive):
    button(page := visit("guess0"), "Confirm the genre, for all 2 puzzles").click()
    expect(page.locator("#standing")).to_have_text("verified")
    assert archive.get("guess1").puzzle.verified


def test_a_link_is_attached_as_a_witness_and_then_as_the_board(visit):
    page = visit("linked")
    for use in ("Compare it", "Use its board"):
        button(page, "Attach a link…").click()
        page.locator("#attach-dialog input[name=link]").fill(UNIQUE)
        page.get_by_label(use).check()
        button(page, "Attach").click()
        wait_for_answers(page)
        expect(page.locator("#doubts li")).to_have_count(int(use == "Compare it"))
    expect_verdict(page, "unique")


def test_the_sources_show_their_progress_and_two_spellings_are_merged(visit, archive):
    page = visit("sources")
    expect(page.locator("#source-rows tr", has_text="set.pdf").locator("td").first).to_have_text("8")
    button(page, "Merge into Ann Lee").click()
    expect(page.locator("#setter-rows")).to_contain_text("3 grids")
    assert archive.get("by2").puzzle.author == "Ann Lee"


def test_at_phone_width_nothing_overflows_and_a_puzzle_can_be_chosen_and_approved(visit, archive):
    page = visit("sources")
    page.set_viewport_size({"width": 360, "height": 700})
    overflows = "() => [...document.querySelectorAll('html, main')].some(e => e.scrollWidth > e.clientWidth)"
    assert not page.evaluate(overflows)
    page.locator("#show-queue").click()
    page.locator("#queue button", has_text="tapa").first.click()
    expect(button(page, "Approve")).to_be_in_viewport()
    assert not page.evaluate(overflows)
    assert page.locator("#reading").bounding_box()["width"] > 300
    button(page, "Approve").click()
    expect_toast(page, "approved")
    assert archive.get("by0").entry.approved
