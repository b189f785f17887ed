"""Hand a link to the decoder of its format."""

from ingest.links.address import Kind, holds_a_file, kind_of
from ingest.links.decoded import Decoded
from ingest.links.puzzlink import Layouts, decode_puzzlink
from ingest.model.errors import InputError
from ingest.model.limits import MAX_LINK_CHARS


def decode_link(url: str, layouts: Layouts) -> Decoded:
    """Raises InputError for anything that gives no board. Never touches the network."""
    if len(url) > MAX_LINK_CHARS:
        raise InputError(
            "too-large", f"The link has {len(url):,} characters; the limit is {MAX_LINK_CHARS:,}."
        )
    kind = kind_of(url)
    if kind and "…" in url:
        raise InputError(
            "truncated-link", "The link was shortened for display with '…'. Copy its address, not its text."
        )
    match kind:  # each decoder is loaded on first use, so that one link does not pay for the others
        case Kind.PENPA:
            from ingest.links.penpa import decode_penpa

            return decode_penpa(url)
        case Kind.PUZZLINK if holds_a_file(url):
            from ingest.links.pzprv3 import decode_pzprv3

            return decode_pzprv3(url, layouts)
        case Kind.PUZZLINK:
            return decode_puzzlink(url, layouts)
        case Kind.SUDOKUPAD:
            from ingest.links.sudokupad import decode_sudokupad

            return decode_sudokupad(url)
        case Kind.SHORT:
            raise InputError(
                "short-link", "A short link holds no puzzle. Pass --resolve to ask its host where it leads."
            )
    raise InputError(
        "unknown-link",
        "This is no Penpa, puzz.link, f-puzzles or SudokuPad link. Open it and copy the puzzle's address.",
    )
