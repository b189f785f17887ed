"""Tell what kind of list a file is, and read it."""

import re

from ingest.links.find import find_addresses
from ingest.links.lists.delimited import delimited_rows
from ingest.links.lists.listed import ListedLink
from ingest.links.lists.prose import is_prose, links_in_prose
from ingest.links.lists.sniff import OLD_OFFICE, ZIP, is_mail
from ingest.links.lists.table import table_links
from ingest.links.lists.text import as_text
from ingest.links.puzzlink import Layouts

_LONE_LINK = re.compile(rb"[!#-+\--:<-{}~]+\s*")  # as on the command line


def list_links(name: str, data: bytes, layouts: Layouts) -> list[ListedLink]:
    """Raises InputError if the file is of no kind that holds links."""
    if _LONE_LINK.fullmatch(data):
        return _lines(data.decode(), layouts)
    if data.startswith((ZIP, OLD_OFFICE)):
        from ingest.links.lists.office import office_links

        return office_links(data, layouts)
    if is_mail(data):
        from ingest.links.lists.mail import mail_text

        return links_in_prose(mail_text(data), layouts)
    text = as_text(data)
    if (rows := delimited_rows(text, name)) is not None:
        return list(table_links(rows, layouts))
    return links_in_prose(text, layouts) if is_prose(text) else _lines(text, layouts)


def _lines(text: str, layouts: Layouts) -> list[ListedLink]:
    return [ListedLink(link.url, link.line) for link in find_addresses(text, layouts)]
