import socket
from io import BytesIO

import pytest
from PIL import Image, ImageDraw

from ingest import Curator
from ingest.archive.filters import Filters
from ingest.archive.held import CropFile, Held
from ingest.model.board import Board
from ingest.model.document import Doubt, Puzzle, Source
from ingest.model.errors import InputError
from ingest.notation.sketch import sketch
from ingest.review.app import create_app
from ingest.review.messages import for_the_page
from ingest.review.picture import picture_box, picture_png
from ingest.review.server import Server
from tests.exports.stocking import judged, stock

DECISIONS = ("approve", "save", "reject")


@pytest.fixture
def archive(tmp_path):
    return stock(
        tmp_path,
        judged("fine", "akari"),
        judged("broken", "akari", sketch(". #4")),
        judged("faint", "masyu", doubts=[Doubt(code="faint", message="Faint.")]),
    )


def client_of(archive, **filters):
    return create_app(archive, Filters(**filters), 60).test_client()


def queued(client, query=""):
    return [row["id"] for row in client.get(f"/api/queue{query}").json["rows"]]


def test_the_queue_has_doubtful_puzzles_first_and_keeps_rejected_ones_last(archive):
    client = client_of(archive)
    assert queued(client) == ["faint", "broken", "fine"]
    client.post("/api/puzzles/faint/reject", json={})
    assert queued(client) == ["broken", "fine", "faint"]


def test_the_queue_can_be_filtered_searched_and_cut_short(archive):
    assert queued(client_of(archive, genres=("akari",))) == ["broken", "fine"]
    assert queued(client_of(archive), "?search=AKARI+unsolvable") == ["broken"]
    short = client_of(archive).get("/api/queue?limit=1").json
    assert (len(short["rows"]), short["total"], short["toReview"]) == (1, 3, 2)


@pytest.mark.parametrize(
    ("search", "found"),
    [
        ("page 2", ["broken"]),
        ("p2", ["broken"]),
        ("1x2", ["broken"]),
        ("1×2", ["broken"]),
        ("left", ["faint", "broken"]),
        ("no solution", ["broken"]),
        ("verified", ["fine"]),
        ("page 22", []),
    ],
)
def test_search_finds_size_page_and_status(archive, search, found):
    assert queued(client_of(archive), f"?search={search}") == found


def test_a_stale_draft_is_refused_whatever_it_decides(archive):
    client = client_of(archive)
    stale = client.get("/api/puzzles/broken").json["view"]["draft"]
    Curator(archive.folder.root).approve(judged("broken", "akari"))
    assert [client.post(f"/api/puzzles/broken/{how}", json=stale).status_code for how in DECISIONS] == [
        409
    ] * 3
    assert archive.get("broken").puzzle.verified


def test_saving_details_leaves_the_board_to_later_readings_and_its_doubts_standing(archive):
    client = client_of(archive)
    draft = client.get("/api/puzzles/faint").json["view"]["draft"]
    draft["puzzle"]["date"] = "2024-03-09"
    assert client.post("/api/puzzles/faint/save", json=draft).json["row"]["standing"] == "doubtful"
    assert (archive.get("faint").decision.details, archive.get("faint").decision.board) == (
        {"date": "2024-03-09"},
        None,
    )


@pytest.mark.parametrize(
    ("message", "shown"),
    [
        ("The 3 at [0, 1] is alone.", "The 3 at row 1, column 2 is alone."),
        ("A border at [0.5, 0].", "A border between rows 1 and 2, column 1."),
        ("A clue at [-1, 1].", "A clue above the grid, column 2."),
        ("The genre is not known. Pass --genre.", "The genre is not known. Choose the genre."),
        ("Nothing was found. Check --pages.", "Nothing was found."),
    ],
)
def test_messages_count_from_one_and_name_no_flags(message, shown):
    assert for_the_page(message, Board(rows=2, cols=2)) == shown


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.example"},
        {"Host": "localhost.other.example"},
        {"Host": "other.example", "Origin": "http://other.example"},
        {"Origin": "http://other.example"},
        {"Origin": "http://localhost:1"},
        {"Origin": "null"},
    ],
)
def test_a_foreign_host_or_origin_is_refused(archive, headers):
    client = client_of(archive)
    for path in ("/", "/static/main.js", "/api/queue"):
        assert client.get(path, headers=headers).status_code == 403
    assert client.post("/api/puzzles/fine/reject", json={}, headers=headers).status_code == 403
    assert not archive.get("fine").rejected


def test_a_form_can_not_decide_anything(archive):
    assert client_of(archive).post("/api/puzzles/fine/reject", data={"a": "b"}).status_code == 415
    assert not archive.get("fine").rejected


def test_the_policy_allows_nothing_from_elsewhere(archive):
    with client_of(archive).get("/") as response:
        policy = dict(
            part.split(maxsplit=1) for part in response.headers["Content-Security-Policy"].split(";")
        )
    assert policy["default-src"] == policy["frame-ancestors"] == "'none'"
    assert set(policy.values()) == {"'none'", "'self'"}


@pytest.mark.parametrize(
    "body", ["", "{", "[" * 5000, "{}", '{"puzzle": {"board": {"rows": 9999, "cols": 1}}}']
)
def test_a_bad_request_is_explained_and_changes_nothing(archive, body):
    response = client_of(archive).post(
        "/api/puzzles/fine/approve", data=body, content_type="application/json"
    )
    assert response.status_code == 400 and response.json["error"]
    assert archive.get("fine").correction_file is None


def test_an_approval_does_not_trust_the_verdict_that_it_is_sent(archive):
    client = client_of(archive)
    draft = client.get("/api/puzzles/broken").json["view"]["draft"]
    draft["puzzle"]["verdict"] = {"status": "unique"}
    assert client.post("/api/puzzles/broken/approve", json=draft).json["row"]["status"] == "unsolvable"


def test_only_a_web_address_is_offered_as_the_source(tmp_path):
    urls = {"web": "https://puzz.link/p?akari/3/3/j4j", "script": "javascript:1"}
    puzzles = (Puzzle(id=name, board=sketch("."), source=Source(url=url)) for name, url in urls.items())
    client = client_of(stock(tmp_path, *puzzles))
    assert [client.get(f"/api/puzzles/{name}").json["url"] for name in urls] == [urls["web"], None]


def test_a_port_in_use_is_explained(archive):
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(InputError, match="another --port"):
        Server(create_app(archive, Filters(), 1), taken.getsockname()[1])


def test_a_turned_grid_is_set_upright(tmp_path):
    """The page lies on its side, so the grid's first cell is at the top right."""
    crop = Image.new("L", (200, 280), "white")
    ImageDraw.Draw(crop).rectangle((100, 60, 140, 100), fill="black")
    crop.save(tmp_path / "crop.png")
    source = Source(bbox=(130, 130, 170, 210), corners=[(170, 130), (170, 210), (130, 210), (130, 130)])
    puzzle = Puzzle(board=Board(rows=2, cols=4), source=source)
    held = Held(
        id="a",
        source_key="",
        puzzle=puzzle,
        reading=puzzle,
        crop=CropFile(tmp_path / "crop.png", (100, 100, 200, 240)),
    )
    assert picture_box(held) == (-2, -2, 5, 3)
    picture = Image.open(BytesIO(picture_png(held))).convert("L")
    cell = picture.width / 7
    dark = [
        (r, c) for r in range(2) for c in range(4) if picture.getpixel(((c + 2) * cell, (r + 2) * cell)) < 99
    ]
    assert dark == [(0, 0)]
