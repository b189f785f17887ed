"""What a second print of a puzzle can vouch for."""

from collections.abc import Callable, Sequence

from ingest.geometry import Point
from ingest.model.document import Puzzle

REPAIRED = "repaired"
_OF_ONE_CLUE = (REPAIRED, "unsure-reading")


def vouched_for(puzzle: Puzzle, is_shown: Callable[[Point], bool]) -> Puzzle:
    """Without its doubts about the reading of those places that the witness clearly shows the same."""
    doubts = [d for d in puzzle.doubts if not (d.code in _OF_ONE_CLUE and d.at and is_shown(d.at))]
    return puzzle.model_copy(update={"doubts": tuple(doubts)})


def here_and_more(places: Sequence[Point]) -> str:
    """For the message of a doubt that is placed at the first of them."""
    more = len(places) - 1
    return f"here and at {more} more place{'s' if more > 1 else ''}" if more else "here"
