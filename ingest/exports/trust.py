"""How far a puzzle is vouched for, in one word."""

from typing import Literal

from ingest.model.document import Puzzle


def trust(puzzle: Puzzle) -> Literal["verified", "transcribed", "unconfirmed"]:
    return "verified" if puzzle.verified else "transcribed" if puzzle.transcribed else "unconfirmed"
