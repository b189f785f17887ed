"""Bytes as text."""

import re

from ingest.model.errors import InputError

# A link's data is a long run of ASCII. It says nothing of the encoding, and would outvote the words that do.
_ASCII = rb"[\t-\r -~]"
_LINK_DATA = re.compile(rb"(?<=%b{16})%b+(?=%b{16})" % (_ASCII, _ASCII, _ASCII))


def as_text(data: bytes) -> str:
    """Raises InputError if the data is not text."""
    import chardet  # takes as long to load as a link takes to solve

    words = _LINK_DATA.sub(b"", data)
    encoding = chardet.detect(words, encoding_era=chardet.EncodingEra.MODERN_WEB, prefer_superset=True)[
        "encoding"
    ]
    if not encoding:
        raise InputError(
            "unsupported-file",
            "This is not a PDF, a picture, text, a spreadsheet, a document or a zip file. "
            "Save it as one of those.",
        )
    return data.decode(encoding, "replace")
