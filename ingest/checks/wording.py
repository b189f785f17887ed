"""Words that may change the rules are a doubt, until a witness shows that the rules we used are right."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from ingest.model.document import Doubt, Puzzle

WORDING = "wording"
_BEFORE, _AFTER = "These words may change the rules: “", "”"

# Some words, with the genre and the variants that they were read under.
Wording = tuple[str | None, tuple[str, ...], str]


def wording_doubt(words: str) -> Doubt:
    return Doubt(code=WORDING, message=f"{_BEFORE}{words}{_AFTER}")


def doubted_words(puzzle: Puzzle) -> list[str]:
    return [d.message.removeprefix(_BEFORE).removesuffix(_AFTER) for d in puzzle.doubts if d.code == WORDING]


def with_words_cleared(puzzle: Puzzle) -> Puzzle:
    """For a puzzle whose one solution is the source's own. It then vouches for those words elsewhere."""
    if not (words := doubted_words(puzzle)):
        return puzzle
    doubts = tuple(doubt for doubt in puzzle.doubts if doubt.code != WORDING)
    return puzzle.model_copy(
        update={"doubts": doubts, "cleared_words": (*(puzzle.cleared_words or ()), *words)}
    )


def cleared_wordings(puzzles: Iterable[Puzzle]) -> set[Wording]:
    """Those that more of these puzzles confirm than refute.

    A small example can happen to meet an added rule. A clean reading that fails then gives it away.
    """
    votes: Counter[Wording] = Counter()
    for puzzle in puzzles:
        votes.update({(puzzle.genre, puzzle.variants, words) for words in puzzle.cleared_words or ()})
        is_clean = all(doubt.code == WORDING for doubt in puzzle.doubts)
        if is_clean and puzzle.verdict and puzzle.verdict.status in ("multiple", "unsolvable"):
            votes.subtract({(puzzle.genre, puzzle.variants, words) for words in doubted_words(puzzle)})
    return set(+votes)


def clear_same_words(puzzles: Sequence[Puzzle], cleared: Collection[Wording] = ()) -> list[Puzzle]:
    """Without their doubts about words that one of them has cleared, or that are `cleared` already."""
    cleared = {*cleared, *cleared_wordings(puzzles)}

    def without(puzzle: Puzzle) -> Puzzle:
        gone = [
            wording_doubt(w) for w in doubted_words(puzzle) if (puzzle.genre, puzzle.variants, w) in cleared
        ]
        doubts = tuple(doubt for doubt in puzzle.doubts if doubt not in gone)
        return puzzle.model_copy(update={"doubts": doubts}) if gone else puzzle

    return list(map(without, puzzles)) if cleared else list(puzzles)
