"""A puzzle's links, for the formats that offer them where they can."""

from ingest.model.document import Puzzle, Source
from ingest.model.errors import InputError
from ingest.pipeline.convert import Target, to_link

SITES: dict[Target, str] = {"penpa": "Penpa+", "puzzlink": "puzz.link", "sudokupad": "SudokuPad"}


def source_links(puzzle: Puzzle) -> list[str]:
    """The link that it was read from, and those printed with it."""
    source = puzzle.source or Source()
    return list(dict.fromkeys(filter(None, (source.short_url, source.url, *(puzzle.links or ())))))


def solving_link(puzzle: Puzzle, site: Target) -> str | None:
    try:
        return to_link(puzzle, site)
    except InputError:
        return None
