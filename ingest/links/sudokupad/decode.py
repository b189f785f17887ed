"""From an f-puzzles or SudokuPad address to the reader of its data."""

import re
from urllib.parse import unquote

from pydantic import ValidationError

from ingest.links.decoded import Decoded
from ingest.links.sudokupad import lz
from ingest.links.sudokupad.fpuzzles import read_fpuzzles
from ingest.links.sudokupad.scf import read_scf
from ingest.links.sudokupad.scl import read_scl
from ingest.model.errors import InputError
from ingest.model.limits import MAX_MARKS

# Packed JSON always starts with `N`, which tells it from a stored puzzle whose name starts with `ctc`.
_DATA = re.compile(
    r"(?:[?&]puzzleid=|[?&]load=|^(?:https?://)?[^/]*/(?:sudoku/|puzzle/)?)"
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
    read = read_scl if found["form"] in ("scl", "ctc") else read_fpuzzles
    cause = "does not unpack"
    for json_text in lz.readings(packed_data(url) or ""):
        try:
            return read(json_text)
        except ValidationError as error:
            first = error.errors(include_input=False)[0]
            if first["type"] == "too_long" and first["loc"] == ("marks",):
                raise InputError("too-large", f"The link holds more than {MAX_MARKS:,} marks.") from None
            cause = f"is not a puzzle ({'.'.join(map(str, first['loc']))[:60] or 'JSON'}: {first['msg']})"
    raise InputError("damaged-link", f"The link's data {cause}. Copy it again from its source.")
