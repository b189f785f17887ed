"""Put together a link that line wraps, or spaces in place of `+`, broke into pieces.

Only the data can say where a link stops and the prose goes on, so pieces are taken until the data is whole.
"""

import base64
import re
import zlib
from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import partial

from ingest.links.address import Kind
from ingest.links.mend import mend_url
from ingest.links.puzzlink import Layouts, is_whole
from ingest.model.limits import MAX_INFLATED_BYTES

_NOT_BASE64 = re.compile(r"[^A-Za-z0-9+/]")
_ENDING = re.compile(r"(?:=|%3D)*(?:&l=\w+)?")
_MAX_PUZZLINK_PIECES = 100
_LONGEST_WORD = 15


def count_pieces(pieces: Sequence[str], kind: Kind, layouts: Layouts) -> int:
    """How many of these pieces belong to the link that the first one starts."""
    if kind is Kind.PUZZLINK:
        return _puzzlink_pieces(pieces[:_MAX_PUZZLINK_PIECES], layouts)
    count = _penpa_pieces(pieces) if kind is Kind.PENPA else _fewest(pieces, 1, _lz_ends) or 1
    # After the data may come its padding, the rest of an escape, or a parameter that changes the meaning.
    while count < len(pieces) and (_ENDING.fullmatch(pieces[count]) or "%" in pieces[count - 1][-2:]):
        count += 1
    return count


def _puzzlink_pieces(pieces: Sequence[str], layouts: Layouts) -> int:
    """A body may be whole both with and without its last part, so what follows a whole one may be either."""
    most = next((count for count, piece in enumerate(pieces, 1) if "&" in piece), len(pieces))
    whole = [n for n in range(1, most + 1) if is_whole(mend_url("".join(pieces[:n])), layouts)]
    if not whole:
        return 1
    return max(n for n in whole if n == whole[0] or _is_data("".join(pieces[whole[0] : n]), whole[0] > 1))


def _is_data(ending: str, is_wrapped: bool) -> bool:
    """A short ending is a word or a label, unless it has a digit and the link has wrapped before."""
    return len(ending) > _LONGEST_WORD or (is_wrapped and not ending.isalpha())


def _fewest(pieces: Sequence[str], least: int, ends: Callable[[str], bool]) -> int | None:
    def enough(count: int) -> bool:
        return ends(mend_url("".join(pieces[:count])))

    if enough(least):
        return least
    count = bisect_left(range(len(pieces) + 1), True, lo=least + 1, key=enough)
    return count if count <= len(pieces) else None


def _penpa_pieces(pieces: Sequence[str]) -> int:
    count = _fewest(pieces, 1, partial(_deflate_ends, "p"))
    if count is None:
        return 1
    # The answer may start in the last piece taken, or straight after it.
    taken, following = mend_url("".join(pieces[:count])), "".join(pieces[count : count + 3])
    if "&a=" in taken or re.search(r"[^=&]=*&a=", taken[-5:] + following[:5]):
        count = _fewest(pieces, count, partial(_deflate_ends, "a")) or count
    return count


def _deflate_ends(parameter: str, url: str) -> bool:
    found = re.search(rf"(?:^|[?#&]){parameter}=([A-Za-z0-9+/]*)", url)
    if not found:
        return False
    data = found[1][:-1] if len(found[1]) % 4 == 1 else found[1]
    inflater = zlib.decompressobj(-zlib.MAX_WBITS)
    try:
        inflater.decompress(base64.b64decode(data + "=="), MAX_INFLATED_BYTES)
    except zlib.error:
        return False
    return inflater.eof


def _lz_ends(url: str) -> bool:
    from ingest.links.sudokupad import lz  # most runs have no such link, and it is slow to load
    from ingest.links.sudokupad.decode import packed_data

    data = packed_data(url)
    return data is not None and lz.survey(_NOT_BASE64.split(data, maxsplit=1)[0]).outcome != "cut"
