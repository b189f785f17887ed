"""From an f-puzzles or SudokuPad address to the reader of its data."""

import re
from urllib.parse import unquote

from pydantic import ValidationError

from ingest.links.decoded import Decoded
from ingest.links.sudokupad import lz
from ingest.links.sudokupad.fpuzzles import read_fpuzzles
from ingest.links.sudokupad.scf import read_scf
from ingest.links.sudokupad.scl import lengthen, read_scl
from ingest.model.errors import InputError
from ingest.model.limits import too_many_marks
from ingest.model.nesting import check_depth

# Packed JSON always starts with `N`, which tells it from a stored puzzle whose name starts with `ctc`.
# Where `puzzleid` is given, the path means nothing.
_DATA = re.compile(
    r"(?:[?&]puzzleid=|[?&]load=|^(?!.*[?&]puzzleid=)(?:https?://)?[^/]*/(?:sudoku/|puzzle/)?)"
    r"(?:(?P<form>fpuzzles|fpuz|scl|ctc|(?<=load=))(?=N)|(?P<digits>scf))(?P<data>[^?&#]*)"
)


def packed_data(url: str) -> str | None:
    """The lz-string data of a link that has some."""
    found = _DATA.search(url)
    if not found or found["digits"]:
        return None
    # The flavour for addresses has `-` for `/`.
    return unquote(unquote(found["data"])).replace(" ", "+").replace("-", "/").rstrip("=")


def decode_sudokupad(url: str) -> Decoded:
    found = _DATA.search(url)
    if not found:
        raise InputError(
            "stored-link",
            "The link only names a puzzle that is stored on its server. "
            "Open it, and export a link that holds the whole puzzle.",
        )
    if found["digits"]:
        return read_scf(unquote(found["data"]))
    is_scl = found["form"] in ("scl", "ctc")
    cause = "does not unpack"
    for text in lz.readings(packed_data(url) or ""):
        json_text = lengthen(text) if is_scl else text
        check_depth(json_text)
        try:
            return read_scl(json_text) if is_scl else read_fpuzzles(json_text)
        except ValidationError as error:
            first = error.errors(include_input=False)[0]
            if first["type"] == "too_long" and first["loc"] == ("marks",):
                raise too_many_marks() from None
            cause = f"is not a puzzle ({'.'.join(map(str, first['loc']))[:60] or 'JSON'}: {first['msg']})"
    raise InputError("damaged-link", f"The link's data {cause}. Copy it again from its source.")
