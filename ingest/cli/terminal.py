"""Print for a person. Text from an input stays text: it can't move the cursor or colour anything."""

import os
import re
import sys
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import TextIO

import typer

# Control characters, line separators, and the marks that reverse the direction of what follows.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def plain(text: str) -> str:
    """On one line, with control characters spelled out."""
    return _UNSAFE.sub(lambda found: " " if found[0] in "\t\n\r" else ascii(found[0])[1:-1], text)


def note(text: str) -> None:
    print(plain(text), file=sys.stderr, flush=True)


def print_data(text: str) -> None:
    """UTF-8 and a line feed, whatever the platform and its locale."""
    print_pieces([text.encode()])


def print_pieces(pieces: Iterable[bytes]) -> None:
    sys.stdout.flush()
    for piece in chain(pieces, [b"\n"]):
        unwritten = memoryview(piece)
        while unwritten:  # an unbuffered stdout may take only a part
            unwritten = unwritten[sys.stdout.buffer.write(unwritten) :]
    sys.stdout.buffer.flush()


def is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty()


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def print_table(
    headings: Sequence[str], rows: Iterable[Sequence[str]], colors: dict[str, str] | None = None
) -> None:
    """Columns that are empty throughout are left out. `colors` gives the colour of cells by their text.

    Rich's tables take a millisecond a row, and an archive has tens of thousands.
    """
    cells = [[plain(cell) for cell in row] for row in rows]
    if not cells:
        return
    used = [index for index in range(len(headings)) if any(row[index] for row in cells)]
    widths = {index: max(_width(row[index]) for row in (headings, *cells)) for index in used}
    styled = {text: typer.style(text, fg=color) for text, color in (colors or {}).items()}
    if not _wants_color():
        styled = {}

    def line(row: Sequence[str]) -> str:
        padded = (styled.get(row[i], row[i]) + " " * (width - _width(row[i])) for i, width in widths.items())
        return "  ".join(padded).rstrip()

    heading = typer.style(line(headings), bold=True) if _wants_color() else line(headings)
    typer.echo("\n".join([heading, *map(line, cells)]))


def _wants_color() -> bool:
    return is_terminal(sys.stdout) and not os.environ.get("NO_COLOR")


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)
