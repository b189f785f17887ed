"""Each language's words, from its file under `languages/`."""

import re
import tomllib
import unicodedata
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from ingest.pages.words import is_unspaced

# Folded letters of the scripts that put spaces between words. A wider class is slow to compile.
LETTER = "[a-zßæøłđœþðıα-ωа-я]"
_START, _END = f"(?<!{LETTER})", f"(?!{LETTER})"
_LOOKALIKES = str.maketrans("’‘`´“”„«»「」『』×‐‑−【】", "''''" + '"' * 9 + "x---()")


@cache
def languages() -> dict[str, dict[str, Any]]:
    files = sorted(Path(__file__).with_name("languages").glob("*.toml"))
    return {file.stem: tomllib.loads(file.read_text(encoding="utf-8")) for file in files}


def entries(listed: str) -> list[str]:
    return [" ".join(entry.split()) for entry in fold(listed).split(",") if entry.strip()]


def fold(text: str) -> str:
    """In lower case and without accents, letter for letter: a match in it has its place in the text too."""
    return text.lower().replace("`", "'") if text.isascii() else "".join(map(_fold_letter, text))


@cache
def _fold_letter(letter: str) -> str:
    plain = letter.translate(_LOOKALIKES)
    parts = unicodedata.normalize("NFKD", plain.lower())
    is_accented = all("\u0300" <= mark <= "\u036f" for mark in parts[1:])
    return parts[0] if is_accented else plain.lower()[0]


@cache
def words_for(*keys: str) -> frozenset[str]:
    """In every language."""
    listed = (language["words"].get(key, "") for language in languages().values() for key in keys)
    return frozenset(entry for words in listed for entry in entries(words))


@cache
def any_of(*keys: str) -> str:
    """A pattern for folded text that matches one of those words, whole."""
    spaced: list[str] = []
    unspaced: list[str] = []
    for word in sorted(words_for(*keys), key=lambda word: (-len(word), word)):
        pattern = re.escape(word).replace(r"\ ", "[ -]?").replace(":", " ?:")
        (unspaced if is_unspaced(word[0]) else spaced).append(pattern)
    # A word that ends in a sign needs no space after it.
    whole = rf"{_START}(?:{'|'.join(spaced)})(?:(?<=\W)|{_END})"
    return f"(?:{'|'.join([whole, *unspaced])})"


def blanked(text: str, spans: Iterable[tuple[int, int]], blank: str = "\0") -> str:
    """With those spans struck out, and all else in its place."""
    for start, end in spans:
        text = text[:start] + blank * (end - start) + text[end:]
    return text
