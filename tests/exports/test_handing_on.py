"""What exports say of a puzzle beside its board."""

import csv
import io
import json
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from ingest.model.document import Publication
from tests.cli.running import invoke
from tests.exports.stocking import MARKUP, judged, stock
from tests.review.serving import chromium

FIRST_COLUMNS = (
    "id fingerprint genre variants role label title author points grid rows cols status verified approved "
    "doubts input page line rules penpa"
)
PRINTED = "https://tinyurl.com/one"


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    read = {"checks": {"reading": "pass"}}
    stock(
        path := tmp_path_factory.mktemp("archive"),
        judged("one", "akari", author="Ann", date="2024-05-01", links=["javascript:alert(1)", PRINTED]),
        judged("two", "masyu", author="Ann", date="2024-06-02", variants=["unknown"], **read),
        judged("three", "masyu", author=MARKUP, date="2024-06-03", variants=["unknown"]),
        publications=[Publication(input="set.pdf", title="Volume 7")],
    )
    return path


def exported(archive, to, *more):
    return invoke("export", archive, "--to", to, *more).stdout


def test_links_can_carry_ids(archive):
    rows = [line.split("\t") for line in exported(archive, "puzzlink", "--ids").splitlines()]
    assert [row[:2] for row in rows] == [
        ["one", "verified"],
        ["two", "transcribed"],
        ["three", "unconfirmed"],
    ]
    assert [row[2] for row in rows] == exported(archive, "puzzlink").splitlines()


def test_csv_keeps_its_first_columns_in_place_and_adds_the_rest(archive):
    table = csv.DictReader(io.StringIO(exported(archive, "csv")))
    assert table.fieldnames[:21] == FIRST_COLUMNS.split()
    one = next(table)
    assert (one["date"], one["volume"], one["links"].split()[1]) == ("2024-05-01", "Volume 7", PRINTED)
    assert (one["puzzlink"].startswith("https://puzz.link/p?akari/"), one["sudokupad"]) == (True, "")


def test_every_export_says_what_is_transcribed(archive):
    said = {
        "json": [puzzle["transcribed"] for puzzle in json.loads(exported(archive, "json"))["puzzles"]],
        "csv": [
            row["transcribed"] == "true" for row in csv.DictReader(io.StringIO(exported(archive, "csv")))
        ],
        "svg": [
            group.get("data-transcribed") == "true"
            for group in ElementTree.fromstring(exported(archive, "svg")).findall(".//*[@data-transcribed]")
        ],
    }
    for lines in ("jsonl", "dense"):
        said[lines] = [json.loads(line)["transcribed"] for line in exported(archive, lines).splitlines()]
    assert said == dict.fromkeys(said, [True, True, False])  # noqa: RUF024


def test_the_gallery_filters_without_a_script_and_leads_back(archive, tmp_path):
    exported(archive, "html", "-o", tmp_path)
    with chromium() as browser:
        page = browser.new_page()
        page.goto((tmp_path / "index.html").as_uri())

        def shown(selector="article"):
            return [element.get_attribute("id") for element in page.locator(f"{selector}:visible").all()]

        assert "unknown" not in page.locator("body").text_content().lower()
        expect(page.locator("#two")).to_contain_text("Transcribed, but not verified")
        expect(page.locator("#one")).to_contain_text("2024-05-01 · Volume 7, page 1")
        expect(page.get_by_role("link", name="original")).to_have_attribute("href", PRINTED)
        page.get_by_label("Date").select_option(label="June 2024 · 2")
        assert (shown(), len(shown("section"))) == (["two", "three"], 1)
        page.get_by_label("Setter").select_option(label="Ann · 2")
        assert shown() == ["two"]
        page.locator("#two").get_by_role("link", name="Contents").click()
        expect(page.locator(":target h1")).to_be_visible()
        page.get_by_role("button", name="Show all").click()
        assert shown() == ["one", "two", "three"]
