"""Solving links for the formats that offer one where they can."""

from ingest.model.document import Puzzle
from ingest.model.errors import InputError
from ingest.pipeline.convert import Target, to_link


def solving_link(puzzle: Puzzle, site: Target) -> str | None:
    try:
        return to_link(puzzle, site)
    except InputError:
        return None
