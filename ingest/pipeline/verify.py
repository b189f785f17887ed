"""Give a puzzle its verdict."""

from ingest.genres import find_genre
from ingest.model.document import Puzzle, Verdict
from ingest.pipeline.identity import fingerprint


def verdict_for(puzzle: Puzzle, timeout: float) -> Verdict:
    if puzzle.role == "solution":
        return Verdict(status="skipped", reason="A solution grid is not solved again.")
    genre = find_genre(puzzle.genre)
    if genre is None:
        named = f"No rules for {puzzle.genre}." if puzzle.genre else "The genre is not known. Pass --genre."
        return Verdict(status="unsupported", reason=named)
    return genre.judge(puzzle.board, puzzle.variants, timeout)


def verify_puzzle(puzzle: Puzzle, timeout: float) -> Puzzle:
    """The puzzle with a fresh verdict and fingerprint. Its doubts stay."""
    return puzzle.but(
        verdict=verdict_for(puzzle, timeout),
        fingerprint=fingerprint(puzzle.genre, puzzle.variants, puzzle.board),
    )
