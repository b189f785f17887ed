"""Every request goes to a server on loopback that the test starts."""

import threading
import time
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace
from urllib.parse import quote

import pytest

from ingest.links import address, short
from ingest.model.errors import InputError
from ingest.pipeline.job import Input, Options
from ingest.pipeline.link_list import read_links

PATH = "/p?akari/3/3/j4j"
SILENCE = (0, {})


class Shortener(HTTPServer):
    """Gives its replies in turn, and then the last one again."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.host = f"127.0.0.1:{self.server_port}"
        self.url = f"http://{self.host}/abc"
        self.replies, self.asked = [(404, {})], []


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        replies, asked = self.server.replies, self.server.asked
        status, headers, *body = replies[min(len(asked), len(replies) - 1)]
        asked.append(self.path)
        if not status:
            self.rfile.read()  # until the client hangs up
            return
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write("".join(body).encode())

    def log_message(self, *_):
        pass


def serve():
    with Shortener() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


server = pytest.fixture(serve, name="server")
site = pytest.fixture(serve, name="site")


@pytest.fixture
def target(site):
    return f"http://{site.host}{PATH}"


@pytest.fixture
def waits():
    return []


@pytest.fixture
def new_resolver(server, tmp_path, waits, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setattr(address, "SHORTENERS", {server.host})
    monkeypatch.setattr("urllib3.util.retry.time", SimpleNamespace(time=time.time, sleep=waits.append))
    address.kind_of.cache_clear()
    return lambda **options: short.Resolver(tmp_path / "cache", **options)


def to(url):
    return 301, {"Location": url}


def test_the_target_is_not_fetched_and_the_answer_is_kept(server, site, target, new_resolver):
    server.replies = [to("/again"), to(target)]
    assert new_resolver().resolve(server.url) == target
    assert new_resolver().resolve(server.url) == target
    assert (server.asked, site.asked) == (["/abc", "/again"], [])


def test_a_trackers_wrapping_is_taken_off_without_asking_it(server, site, target, new_resolver):
    server.replies = [to(f"http://{site.host}/out?u={quote(target, safe='')}&key=1")]
    assert new_resolver().resolve(server.url) == target
    assert site.asked == []


@pytest.mark.parametrize("where", ["redirect", "preview", "page"])
def test_an_older_tinyurl_link_that_leads_to_a_preview(server, site, target, new_resolver, where):
    named = {"X-TinyURL-Target": target}
    server.replies = [
        (302, {"Location": "/preview/deprecated/abc", **(named if where == "redirect" else {})}),
        (200, named) if where == "preview" else (200, {}, f'<a href="{target}">Continue</a>'),
    ]
    assert new_resolver().resolve(server.url) == target
    assert (len(server.asked), site.asked) == (1 if where == "redirect" else 2, [])


@pytest.mark.parametrize(
    ("url", "behind"),
    [
        ("https://www.f-puzzles.com/?id=2abc", "https://tinyurl.com/2abc"),
        ("preview.tinyurl.com/2abc", "https://tinyurl.com/2abc"),
        ("https://tinypuz.com/2abc", None),
    ],
)
def test_the_shorteners_of_puzzlers(url, behind):
    assert (address.kind_of(url), address.tinyurl_behind(url)) == (address.Kind.SHORT, behind)


@pytest.mark.parametrize("scheme", ["socks5", "http", "gopher"])
def test_a_proxy_that_fails_is_named_as_the_cause(server, site, new_resolver, monkeypatch, scheme):
    site.replies = [SILENCE]
    monkeypatch.setenv("no_proxy", "nothing")
    monkeypatch.setenv("http_proxy", f"{scheme}://{site.host}")
    with pytest.raises(InputError, match="through the proxy") as error:
        new_resolver(timeout=0.05).resolve(server.url)
    assert (error.value.code, server.asked) == ("unresolved-link", [])


def test_only_known_shorteners_are_asked(server, site, new_resolver):
    server.replies = [to(site.url)]
    with pytest.raises(InputError, match="not a puzzle link"):
        new_resolver().resolve(server.url)
    for url in (site.url, f"http://{server.host}@{site.host}/abc"):
        with pytest.raises(InputError, match="known shortener"):
            new_resolver().resolve(url)
    assert site.asked == []


def test_retry_after_is_honoured(server, target, new_resolver, waits):
    past = format_datetime(datetime.now(UTC) - timedelta(hours=1), usegmt=True)
    server.replies = [(429, {"Retry-After": "7"}), (503, {"Retry-After": past}), to(target)]
    assert new_resolver().resolve(server.url) == target
    assert waits == [7, 2]


def test_a_long_retry_after_stops_all_requests_to_that_host(server, new_resolver, waits):
    server.replies = [(429, {"Retry-After": "3600"})]
    resolver = new_resolver()
    for words in ("3600 seconds", "not tried"):
        with pytest.raises(InputError, match=words):
            resolver.resolve(server.url)
    assert (len(server.asked), waits) == (1, [])


@pytest.mark.parametrize(
    ("reply", "words", "requests"),
    [((500, {}), "status 500", short.ATTEMPTS), ((404, {}), "status 404", 1), (to("/abc"), "still short", 5)],
)
def test_requests_are_bounded_and_failures_are_not_kept(server, target, new_resolver, reply, words, requests):
    server.replies = [reply]
    with pytest.raises(InputError, match=words):
        new_resolver().resolve(server.url)
    assert len(server.asked) == requests
    server.replies = [to(target)]
    assert new_resolver().resolve(server.url) == target


def test_a_silent_server_times_out(server, new_resolver):
    server.replies = [SILENCE]
    with pytest.raises(InputError, match="Timeout"):
        new_resolver(timeout=0.05).resolve(server.url)


def test_a_cache_that_cannot_be_written_is_no_obstacle(server, target, new_resolver, tmp_path):
    (tmp_path / "cache").write_text("a file where the folder should be")
    server.replies = [to(target)]
    assert new_resolver().resolve(server.url) == target


def test_a_list_uses_the_network_only_when_asked(server, target, new_resolver, monkeypatch):
    monkeypatch.setattr(short, "_resolver", new_resolver)
    server.replies = [to(target)]
    source = Input("links.txt", server.url.encode())

    (problem,) = read_links(source, Options()).problems
    assert (problem.code, problem.source.short_url, server.asked) == ("short-link", server.url, [])
    assert "--resolve" in problem.message

    (puzzle,) = read_links(source, Options(resolve=True)).puzzles
    assert (puzzle.genre, puzzle.source.url, puzzle.source.short_url) == ("akari", target, server.url)
