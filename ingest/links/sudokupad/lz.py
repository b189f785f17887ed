"""lz-string in its base64 flavour. The library sets no limit on its output, so that is measured first."""

import re
from collections.abc import Iterator
from string import ascii_lowercase, ascii_uppercase, digits
from typing import Literal, NamedTuple

from ingest.model.errors import InputError
from ingest.model.limits import MAX_INFLATED_BYTES

_BITS = {ord(c): f"{n:06b}" for n, c in enumerate(ascii_uppercase + ascii_lowercase + digits + "+/")}
_END = 2
# A stream that has lost a character meets an impossible code within a few dozen more.
_SLASH_REACH = 120
_MAX_REPAIRS = 24


class Survey(NamedTuple):
    outcome: Literal["whole", "cut", "broken", "too-large"]
    position: int  # the characters used


def survey(data: str) -> Survey:
    """Walk the codes, keeping only the length of each phrase."""
    bits = data.translate(_BITS)
    lengths = [0, 0, 0]
    position = previous = total = 0

    while total <= MAX_INFLATED_BYTES:
        width = len(lengths).bit_length()
        if position + width > len(bits):
            return Survey("cut", len(data))
        code = int(bits[position : position + width][::-1], 2)
        position += width
        if code == _END:
            return Survey("whole", -(-position // 6))
        if code < _END:  # a new character, of 8 or 16 bits
            position += 8 << code
            code = len(lengths)
            lengths.append(1)
        if code > len(lengths) or (code == len(lengths) and not previous):
            return Survey("broken", position // 6)
        if previous:
            lengths.append(previous + 1)
        previous = lengths[code]
        total += previous
    return Survey("too-large", position // 6)


def readings(data: str) -> Iterator[str]:
    """What the data may unpack to: as it stands, or with a `//` restored that a server made `/`."""
    if stray := re.search(r"[^A-Za-z0-9+/]", data):
        raise InputError(
            "damaged-link", f"The link's data holds a {stray[0]!r}. Copy it again from its source."
        )
    first = survey(data)
    if first.outcome == "too-large":
        raise InputError("too-large", f"The link unpacks to more than {MAX_INFLATED_BYTES:,} characters.")
    if first.outcome == "cut":
        raise InputError("truncated-link", "The link is cut short. Copy the whole address again.")
    waiting = [(data, 0)]
    for _ in range(_MAX_REPAIRS):
        if not waiting:
            return
        attempt, mended_to = waiting.pop()
        outcome, position = survey(attempt) if mended_to else first
        # The packer pads with up to a character of zeros.
        if outcome == "whole" and len(attempt) - position <= 1:
            yield _unpack(attempt)
        elif outcome in ("whole", "broken"):
            near = range(max(mended_to, position - _SLASH_REACH), min(position + 1, len(attempt)))
            waiting += [(f"{attempt[:n]}/{attempt[n:]}", n + 2) for n in near if attempt[n] == "/"]


def _unpack(data: str) -> str:
    from lzstring import LZString

    # The library's base64 reader rebuilds its alphabet for every character; its 16-bit one is far quicker.
    bits = data.translate(_BITS) + "0" * 32
    units = LZString.decompress("".join(chr(int(bits[n : n + 16], 2)) for n in range(0, len(bits), 16)))
    return str(units or "").encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")


def pack(text: str) -> str:
    from lzstring import LZString

    # The library corrupts a character that takes two UTF-16 units unless it is handed the units.
    raw = text.encode("utf-16-le", "replace")
    units = "".join(chr(low | high << 8) for low, high in zip(raw[::2], raw[1::2], strict=True))
    return str(LZString.compressToBase64(units))
