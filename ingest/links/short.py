"""Ask a link shortener where a link leads. This is the only code that uses the network."""

import hashlib
import os
import time
from collections import Counter
from collections.abc import Callable, Collection
from contextlib import suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from functools import cache
from pathlib import Path
from urllib.parse import urljoin

import httpx
from platformdirs import user_cache_path

from ingest.links.address import SHORTENERS, Kind, host_of, kind_of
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


def _failed(cause: str, remedy: str = "Try again later, or open it and copy the full address") -> InputError:
    return InputError("unresolved-link", f"The short link {cause}. {remedy}.")


class Resolver:
    """Reads redirects from known shorteners. It never asks any other host, so never fetches the target."""

    def __init__(
        self,
        cache_folder: Path,
        shorteners: Collection[str] = SHORTENERS,
        timeout: float = TIMEOUT_SECONDS,
        sleep: Callable[[float], None] = time.sleep,
    ) -> None:
        self._folder = cache_folder
        self._shorteners = shorteners
        self._sleep = sleep
        self._failures: Counter[str] = Counter()
        self._client = httpx.Client(timeout=timeout, headers={"User-Agent": "puzzle-ingest"})

    def resolve(self, url: str) -> str:
        """The puzzle link that a short link stands for."""
        url = url if "://" in url else f"https://{url}"
        if host_of(url) not in self._shorteners:
            raise _failed("is not from a known shortener", "Open it and copy the full address")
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
            url = self._redirect(url)
            if host_of(url) in self._shorteners:
                continue
            # Some shorteners wrap the target in a tracker's address.
            for link in find_links(url):
                if kind_of(link.url) is not Kind.SHORT:
                    return link.url
            raise _failed(f"leads to {url[:100]!r}, which is not a puzzle link", "Open it to see what it is")
        raise _failed(f"is still short after {MAX_HOPS} redirects", "Open it and copy the full address")

    def _redirect(self, url: str) -> str:
        host = host_of(url)
        if self._failures[host] >= MAX_FAILURES:
            raise _failed(f"was not tried, because {host} keeps failing")
        for attempt in range(1, ATTEMPTS + 1):
            wait = 2.0 ** (attempt - 1)
            try:
                with self._client.stream("GET", url) as response:  # the body is never read
                    status, headers = response.status_code, response.headers
            except (httpx.HTTPError, httpx.InvalidURL) as error:
                cause = f"got no answer from {host} ({type(error).__name__})"
            else:
                cause = f"got status {status} from {host}"
                if status not in _TRY_AGAIN:
                    self._failures[host] = 0
                    if response.has_redirect_location:
                        location: str = headers["location"]
                        return location if "://" in location[:8] else urljoin(url, location)
                    raise _failed(cause, "Check that it is spelled as printed")
                wait = _seconds_until(headers.get("retry-after", ""), wait)
            if wait > MAX_WAIT_SECONDS:
                self._failures[host] = MAX_FAILURES
                raise _failed(f"{cause}, which asks for a wait of {wait:.0f} seconds")
            if attempt < ATTEMPTS:
                self._sleep(wait)
        self._failures[host] += 1
        raise _failed(cause)


def _seconds_until(retry_after: str, default: float) -> float:
    if retry_after.isdecimal():
        return float(retry_after)
    try:
        return max(0.0, (parsedate_to_datetime(retry_after) - datetime.now(UTC)).total_seconds())
    except (TypeError, ValueError):
        return default


@cache
def _resolver() -> Resolver:
    folder = os.environ.get(CACHE_VARIABLE) or user_cache_path("puzzle-ingest", appauthor=False)
    return Resolver(Path(folder, "short-links"))


def resolve_short_link(url: str) -> str:
    """Raises InputError `unresolved-link`. Answers are kept in the user's cache folder."""
    return _resolver().resolve(url)
