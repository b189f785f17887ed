"""puzz.link, pzv.jp and pzprxs addresses: `HOST/p?ID/[v:/][FLAGS/]COLS/ROWS/BODY`."""

import re
from collections.abc import Collection, Mapping
from contextlib import suppress

from ingest.links.decoded import Decoded
from ingest.model.board import Board
from ingest.model.document import Doubt
from ingest.model.drawing import Drawing
from ingest.model.errors import InputError
from ingest.notation.puzzlink import Layout
from ingest.notation.puzzlink.layout import UNKNOWN_VARIANT

Layouts = Mapping[str, tuple[str, Layout]]  # by puzz.link's name: the genre's id and its layout

_ID = re.compile(r"\?(?:type=\w+&)?(?P<id>[\w-]+?)(?:_edit|_play)?(?=/|$)", re.ASCII)
_PUZZLE = re.compile(
    r"/(?P<variant>v:[^/]*/)?(?:(?P<flags>[a-z]*)/)?(?P<cols>[0-9]{1,9})/(?P<rows>[0-9]{1,9})(?:/(?P<body>.*))?"
)
# puzz.link opens such an address, so it is read; but one that lost its end looks just the same.
_INEXACT = Doubt(
    code="link-length",
    message="The address has too little or too much data for its grid. Check that it was copied whole.",
)


def decode_puzzlink(url: str, layouts: Layouts) -> Decoded:
    named = _ID.search(url)
    if not named:
        raise InputError(
            "damaged-link", "The puzz.link address names no genre. Copy it again from its source."
        )
    # What follows an `&` was added on the way, by a tracker or a database.
    puzzle = _PUZZLE.fullmatch(url[named.end() :].partition("&")[0].partition("#")[0])
    found = _genre(named["id"], puzzle, layouts)
    if found is None:
        raise InputError(
            "unsupported-genre",
            f"There is no reader for puzz.link's genre {named['id'][:40]!r}. "
            "Import the address into Penpa+ and pass that link to get the bare drawing.",
        )
    if not puzzle:
        raise InputError("truncated-link", "The puzz.link address has no size. Copy the whole address again.")
    (genre, layout), flags = found, puzzle["flags"] or ""
    board, exact = _read(layout, flags, int(puzzle["cols"]), int(puzzle["rows"]), puzzle["body"] or "")
    drawing = Drawing(board, doubts=() if exact else (_INEXACT,))
    return Decoded(drawing, genre=genre, variants=_variants(puzzle, layout))


def is_whole(url: str, layouts: Layouts) -> bool:
    """Whether the address has just the data that its grid calls for."""
    try:
        return not decode_puzzlink(url, layouts).drawing.doubts
    except InputError:
        return False


def genre_in_address(url: str, layouts: Layouts) -> tuple[str, tuple[str, ...]] | None:
    """The genre and variants that an address names, whatever its body holds."""
    named = _ID.search(url)
    puzzle = _PUZZLE.match(url, named.end()) if named else None
    found = _genre(named["id"], puzzle, layouts) if named else None
    return (found[0], _variants(puzzle, found[1])) if found and puzzle else None


def _genre(name: str, puzzle: re.Match[str] | None, layouts: Layouts) -> tuple[str, Layout] | None:
    """A flag can make another genre of the same name."""
    names = [*(f"{name}/{flag}" for flag in (puzzle and puzzle["flags"]) or ""), name]
    return next(filter(None, map(layouts.get, names)), None)


def _variants(puzzle: re.Match[str], layout: Layout) -> tuple[str, ...]:
    marked = {UNKNOWN_VARIANT} if puzzle["variant"] else set()
    return tuple(sorted(marked | layout.variants(puzzle["flags"] or "")))


def _read(layout: Layout, flags: str, cols: int, rows: int, body: str) -> tuple[Board, bool]:
    # A final `.` is a clue, unless the grid is full without it: then it ends a sentence.
    if body.endswith("."):
        with suppress(InputError):
            board, exact = layout.read(flags, cols, rows, body[:-1])
            if exact:
                return board, exact
    return layout.read(flags, cols, rows, body)


def encode_puzzlink(board: Board, variants: Collection[str], layout: Layout) -> str:
    """What the layout has no spelling for is left out, so read the address back before trusting it."""
    marked = "v:" if UNKNOWN_VARIANT in variants else ""
    name, flags = layout.name(variants)
    fields = (name, marked, flags, layout.write(board))
    return "https://puzz.link/p?" + "/".join(filter(None, fields))
