import html
import json
import quopri
from urllib.parse import quote

import pytest

from ingest.links.decode import decode_link
from ingest.links.find import FoundLink, find_addresses, find_links
from ingest.model.errors import InputError
from ingest.pipeline.layouts import puzzlink_layouts
from tests.links.samples import PENPA, PUZZLINK, SUDOKUPAD

LINKS = pytest.mark.parametrize("link", [PENPA, PUZZLINK, SUDOKUPAD], ids=["penpa", "puzzlink", "sudokupad"])


def wrap(link, width, gap="\n"):
    return gap.join(link[start : start + width] for start in range(0, len(link), width))


PASTED = {
    "in a sentence": lambda link: f"Try this one: {link}. It is easy",
    "after a label": lambda link: f"Link:{link}!",
    "in brackets": lambda link: f"({link}), <{link}>",
    "in Japanese": lambda link: f"問題は{link}です。",
    "Markdown": lambda link: f"**[{link[:30]}…]({link})**",
    "Markdown escapes": lambda link: "_" + link.replace("&", r"\&").replace("+", r"\+") + "_",
    "spoiler": lambda link: f"||{link}||",
    "HTML": lambda link: f'<a href="{html.escape(link)}">{html.escape(html.escape(link))}</a>',
    "numbered entities": lambda link: link.replace("/", "&#x2F;").replace("+", "&#43;"),
    "JSON": lambda link: json.dumps({"note": "see\n" + link}).replace("/", r"\/").replace("&", r"\u0026"),
    "quoted-printable": lambda link: (
        "Content-Transfer-Encoding: quoted-printable\n\n" + quopri.encodestring(link.encode()).decode()
    ),
    "invisible breaks": lambda link: wrap(link, 20, "\u200b"),
    "no scheme": lambda link: link.removeprefix("https://"),
    "first letter lost": lambda link: link[1:],
    "colon lost": lambda link: link.replace("https:", "https"),
    "tracker": lambda link: link + "&utm_source=chat&fbclid=a_b-c",
    "percent-encoded": lambda link: quote(link, safe=""),
    "redirect": lambda link: f"https://example.com/url?q={quote(link, safe='')}&sa=D",
    "two redirects": lambda link: (
        "https://example.com/?url="
        + quote(f"https://example.org/l.php?u={quote(link, safe='')}&h=1", safe="")
    ),
    "web archive": lambda link: f"https://example.org/web/2020/{link}",
    "spaces for +": lambda link: link.replace("+", " ") + "\nand so on",
    "%20 for +": lambda link: link.replace("+", "%20") if link != PUZZLINK else link,
    "quoted mail": lambda link: "> " + wrap(link, 60, " \r\n> ") + "\r\n> thanks\r\n",
}


def reading(url):
    return decode_link(url, puzzlink_layouts())


@LINKS
@pytest.mark.parametrize("how", PASTED)
def test_a_pasted_link_gives_the_same_puzzle(link, how):
    (found,) = find_links(PASTED[how](link), puzzlink_layouts())
    assert reading(found.url) == reading(link)


@LINKS
def test_a_wrap_may_fall_anywhere_and_the_prose_after_it_stays_out(link):
    for width in range(36, 100):
        text = f"First\n{wrap(link, width)}\nthanks\nagain\n{PUZZLINK}"
        found, last = find_links(text, puzzlink_layouts())
        assert found == FoundLink(link.replace("%2F", "/"), 2), width
        assert last == FoundLink(PUZZLINK, text.count("\n") + 1)


def test_a_cut_link_does_not_swallow_the_next():
    cut, whole = find_links(f"{PENPA[:150]}\n{PENPA.removeprefix('https://')}")
    assert (cut, whole.line) == (FoundLink(PENPA[:150], 1), 2)


def test_links_side_by_side():
    found = find_links(f"{PENPA},{PUZZLINK}{SUDOKUPAD} tinyurl.com/abc.")
    assert [link.url for link in found] == [PENPA, PUZZLINK, SUDOKUPAD.replace("%2F", "/"), "tinyurl.com/abc"]


def test_bare_parameters_and_a_puzzlink_inside_penpa():
    bare, imported = find_links(
        f"{PENPA.partition('#')[2]}\nhttps://example.org/penpa-edit/?m=edit&p={PUZZLINK}"
    )
    assert (reading(bare.url), reading(imported.url)) == (reading(PENPA), reading(PUZZLINK))


def test_a_percent_sign_in_a_puzzlink_body_is_data():
    link = "https://puzz.link/p?hitori/3/1/%23"
    assert find_links(link) == [FoundLink(link, 1)]


def test_another_address_counts_only_on_a_line_of_its_own():
    text = "See https://example.com/?p=12 or v1.2/3 and/or\n- https://example.com/rules\nsudokupad.app/ too"
    assert find_links(text) == []
    assert find_addresses(text) == [FoundLink("https://example.com/rules", 2)]


def test_a_copy_of_penpa_on_disk():
    (found,) = find_links("file:///C:/tools/index.html#" + PENPA.partition("#")[2])
    assert reading(found.url) == reading(PENPA)


def test_a_link_that_starts_like_its_neighbour_is_kept():
    assert len(find_links("tinyurl.com/abc tinyurl.com/abcd")) == 2


def test_a_foreign_character_inside_a_body_is_not_taken_for_its_end():
    (found,) = find_links("https://puzz.link/p?akari/3/3/j!j", puzzlink_layouts())
    with pytest.raises(InputError, match="'!j'"):
        reading(found.url)


def test_a_link_shortened_for_display_is_refused():
    (found,) = find_links(PUZZLINK[:40] + "…")
    with pytest.raises(InputError, match="shortened for display"):
        reading(found.url)
