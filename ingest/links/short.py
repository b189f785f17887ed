"""Ask a link shortener where a link leads. This is the only code that uses the network."""

import hashlib
import os
from collections import Counter
from contextlib import suppress
from functools import cache
from pathlib import Path
from urllib.parse import urljoin, urlsplit

import requests
from platformdirs import user_cache_path
from requests.adapters import HTTPAdapter
from requests.utils import get_environ_proxies, select_proxy
from urllib3 import BaseHTTPResponse, Retry
from urllib3.exceptions import HTTPError, InvalidHeader

from ingest.links.address import Kind, host_of, kind_of, tinyurl_behind
from ingest.links.find import find_links
from ingest.model.errors import InputError
from ingest.model.files import write_whole

TIMEOUT_SECONDS = 10.0
ATTEMPTS = 3
MAX_WAIT_SECONDS = 20.0
MAX_HOPS = 5
# A host that fails this many links in a row is not asked again, or a long list would wait for hours.
MAX_FAILURES = 3
CACHE_VARIABLE = "PUZZLE_INGEST_CACHE"

_TRY_AGAIN = {408, 429, 500, 502, 503, 504}
_PREVIEW_BYTES = 500_000
_COPY = "Open it and copy the full address"


def _failed(cause: str, remedy: str = "Try again later, or open it and copy the full address") -> InputError:
    return InputError("unresolved-link", f"The short link {cause}. {remedy}.")


class _LongWait(Exception):
    """The host asks for a wait of this many seconds."""


class _ShortRetry(Retry):
    def get_retry_after(self, response: BaseHTTPResponse) -> float | None:
        seconds = None
        with suppress(InvalidHeader):
            seconds = super().get_retry_after(response)
        if seconds and seconds > MAX_WAIT_SECONDS:
            response.close()
            raise _LongWait(seconds)
        return seconds


class Resolver:
    """Reads redirects from known shorteners. It never asks any other host, so never fetches the target."""

    def __init__(self, cache_folder: Path, timeout: float = TIMEOUT_SECONDS) -> None:
        self._folder = cache_folder
        self._timeout = timeout
        self._failures: Counter[str] = Counter()
        retry = _ShortRetry(
            ATTEMPTS - 1, status_forcelist=_TRY_AGAIN, backoff_factor=1, raise_on_status=False
        )
        # Not a session, which reads the body of every redirect, however long.
        self._adapter = HTTPAdapter(max_retries=retry)

    def resolve(self, url: str) -> str:
        """The puzzle link that a short link stands for."""
        url = url if "://" in url else f"https://{url}"
        if kind_of(url) is not Kind.SHORT:
            raise _failed("is not from a known shortener", _COPY)
        entry = self._folder / hashlib.sha256(url.partition("://")[2].encode()).hexdigest()
        with suppress(OSError, UnicodeDecodeError):
            if kind_of(cached := entry.read_text(encoding="utf-8")):
                return cached
        target = self._follow(url)
        with suppress(OSError):  # a cache that can't be written costs only time
            write_whole(entry, [target.encode()])
        return target

    def _follow(self, url: str) -> str:
        for _ in range(MAX_HOPS):
            with self._get(url) as response:
                url = _target(url, response)
            if kind_of(url) is Kind.SHORT:
                continue
            # Some shorteners wrap the target in a tracker's address.
            if links := _long_links(url):
                return links[0]
            raise _failed(f"leads to {url[:100]!r}, which is not a puzzle link", "Open it to see what it is")
        raise _failed(f"is still short after {MAX_HOPS} redirects", _COPY)

    def _get(self, url: str) -> requests.Response:
        host = host_of(url)
        if self._failures[host] >= MAX_FAILURES:
            raise _failed(f"was not tried, because {host} keeps failing")
        self._failures[host] += 1
        proxies = get_environ_proxies(url)
        trusted = os.environ.get("SSL_CERT_FILE") or os.environ.get("REQUESTS_CA_BUNDLE") or True
        try:
            request = requests.Request("GET", url, headers={"User-Agent": "puzzle-ingest"}).prepare()
            response = self._adapter.send(
                request, stream=True, timeout=self._timeout, verify=trusted, proxies=proxies
            )
        except _LongWait as wait:
            self._failures[host] = MAX_FAILURES
            raise _failed(
                f"was put off by {host}, which asks for a wait of {wait.args[0]:.0f} seconds"
            ) from None
        except (OSError, ValueError, HTTPError) as error:
            cause = f"got no answer from {host} ({_root_cause(error)})"
            if select_proxy(url, proxies):
                raise _failed(f"{cause} through the proxy", "Check HTTPS_PROXY and ALL_PROXY") from None
            raise _failed(cause) from None
        if response.status_code in _TRY_AGAIN:
            response.close()
            raise _failed(f"got status {response.status_code} from {host}")
        self._failures[host] = 0
        return response


def _root_cause(error: BaseException) -> str:
    while inner := error.__cause__ or error.__context__:
        error = inner
    return type(error).__name__


def _target(url: str, response: requests.Response) -> str:
    # TinyURL sends older links to a page about them, and then names the target in a header of its own.
    if named := response.headers.get("X-TinyURL-Target"):
        return named
    if response.is_redirect:
        location = response.headers["Location"]
        return location if "://" in location[:8] else urljoin(url, location)
    if response.ok and (plain := tinyurl_behind(url)):
        return plain
    if response.ok and urlsplit(url).path.startswith("/preview/"):
        with suppress(HTTPError):
            page = response.raw.read(_PREVIEW_BYTES, decode_content=True).decode(errors="replace")
            if len(links := set(_long_links(page))) == 1:
                return links.pop()
    raise _failed(
        f"got status {response.status_code} from {host_of(url)}", "Check that it is spelled as printed"
    )


def _long_links(text: str) -> list[str]:
    return [link.url for link in find_links(text) if kind_of(link.url) is not Kind.SHORT]


@cache
def _resolver() -> Resolver:
    folder = os.environ.get(CACHE_VARIABLE) or user_cache_path("puzzle-ingest", appauthor=False)
    return Resolver(Path(folder, "short-links"))


def resolve_short_link(url: str) -> str:
    """Raises InputError `unresolved-link`. Answers are kept in the user's cache folder."""
    return _resolver().resolve(url)
