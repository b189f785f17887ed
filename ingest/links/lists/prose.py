"""Links in what people write to each other: chat, mail, documents and web pages."""

import re
from collections.abc import Iterable

from ingest.links.address import kind_of
from ingest.links.find import find_addresses, shows
from ingest.links.lists.listed import ListedLink
from ingest.links.puzzlink import Layouts

_WEB_PAGE = re.compile(r"<!doctype\s+html|<(?:html|head|body)[\s>]", re.IGNORECASE)
_JSON_CHAT = re.compile(r'"(?:messages|embeds|ts|Contents)"\s*:')
# Each message starts with its day and time.
_TEXT_CHAT = re.compile(r"^\W{0,2}\d{1,4}[./-]\w{1,3}[./-]\d{1,4},? \d{1,2}[:.]\d\d", re.MULTILINE)
# A preview's picture may have the whole puzzle in its address.
_PICTURE = re.compile(r"\.(?:png|svg|jpe?g|gif|webp|ico)(?:\?.*)?$", re.IGNORECASE)
_HEAD = 4096


def is_chat(text: str) -> bool:
    return bool(_JSON_CHAT.search(text, 0, _HEAD) or _TEXT_CHAT.search(text, 0, _HEAD))


def is_prose(text: str) -> bool:
    return is_chat(text) or _WEB_PAGE.search(text, 0, _HEAD) is not None


def links_in_prose(text: str, layouts: Layouts) -> list[ListedLink]:
    """Each puzzle link once, since previews and replies repeat them. Other addresses are no problem here."""
    first: dict[str, ListedLink] = {}
    for link in find_addresses(text, layouts):
        if is_puzzle_link(link.url):
            first.setdefault(re.sub(r"^https?://", "", link.url), ListedLink(link.url, link.line))
    return [link for link in first.values() if not _is_excerpt(link, first.values())]


def is_puzzle_link(url: str) -> bool:
    return bool(kind_of(url)) and not _PICTURE.search(url[-200:])


def _is_excerpt(link: ListedLink, links: Iterable[ListedLink]) -> bool:
    is_cut = "…" in link.url or link.url.endswith("...")
    return is_cut and any(other is not link and shows(link.url, other.url) for other in links)
