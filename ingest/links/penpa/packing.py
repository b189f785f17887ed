"""The wrapping of a Penpa link: parameters, base64, raw deflate and abbreviations."""

import base64
import re
import zlib
from urllib.parse import unquote

from ingest.model.errors import InputError
from ingest.model.limits import MAX_INFLATED_BYTES, MAX_LINK_CHARS

_RAW_DEFLATE = -15
_PARAMETER = re.compile(r"(?:^|[?#&])([a-z])=([^&#]*)")
_NOT_BASE64 = re.compile(r"[^A-Za-z0-9+/]")
_ABBREVIATION = re.compile(r"z([0-9A-Z_])")
_WORDS = {
    "9": "qa", "Q": "pu_q", "A": "pu_a", "G": "grid", "M": "edit_mode", "S": "surface", "L": "line",
    "E": "lineE", "W": "wall", "C": "cage", "N": "number", "Y": "symbol", "P": "special", "B": "board",
    "R": "command_redo", "U": "command_undo", "8": "command_replay", "1": "numberS", "F": "freeline",
    "2": "freelineE", "T": "thermo", "3": "arrows", "D": "direction", "0": "squareframe", "5": "polygon",
    "4": "deletelineE", "6": "killercages", "7": "nobulbthermo", "_": "__a",
}  # fmt: skip
_EXPANSIONS = {letter: f'"{word}"' for letter, word in _WORDS.items()} | {"O": "null", "Z": "z"}


def damaged(cause: str) -> InputError:
    return InputError("damaged-link", f"The Penpa link is damaged: {cause}. Copy it again from its source.")


def parameters(url: str) -> dict[str, str]:
    """A query parser would not do: `+` is data here, and the parameters may follow `#`."""
    if len(url) > MAX_LINK_CHARS:
        raise InputError("too-large", f"The link is longer than {MAX_LINK_CHARS:,} characters.")
    return {name: unquote(value) for name, value in _PARAMETER.findall(url.strip())}


def unpack(data: str) -> str:
    data = data.replace(" ", "+").rstrip("=")
    if stray := _NOT_BASE64.search(data):
        raise damaged(f"character {stray.start() + 1} of its data is {stray[0]!r}")
    if len(data) % 4 == 1:  # less than a byte
        data = data[:-1]
    inflater = zlib.decompressobj(_RAW_DEFLATE)
    try:
        content = inflater.decompress(base64.b64decode(data + "=="), MAX_INFLATED_BYTES + 1)
    except zlib.error:
        raise damaged("its data can't be unpacked") from None
    if len(content) > MAX_INFLATED_BYTES:
        raise InputError("too-large", f"The link unpacks to more than {MAX_INFLATED_BYTES:,} bytes.")
    if not inflater.eof:
        raise InputError("truncated-link", "The Penpa link is cut short. Copy the whole link again.")
    try:
        return content.decode()
    except UnicodeDecodeError:
        raise damaged("its data is not text") from None


def pack(text: str) -> str:
    return base64.b64encode(zlib.compress(text.encode(), 9, _RAW_DEFLATE)).decode()


def expand(text: str) -> str:
    return _ABBREVIATION.sub(lambda found: _EXPANSIONS.get(found[1], found[0]), text)


def protect(text: str) -> str:
    """Text that `expand` gives back unchanged."""
    return text.replace("z", "zZ")
