"""A statement cut into passages, and how closely a printed clause must follow one."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise

from ingest.text.sentences import Clause, split_sentences, vocabulary


def _concepts(listed: str) -> Clause:
    return frozenset(listed.split())


# These name what is on a grid. Any other concept relates them, and so makes a rule what it is.
THINGS = _concepts("clue letter region run loop circle dot light ship fleet arrow border shape")
MOODS = _concepts("not may")
COLORS = _concepts("black white gray")
# Setters put these in or leave them out with no change of meaning.
LOOSE = _concepts("visit connect size row 1 another see until sum inside")
# A clause that leaves out one of these says something else than the statement does.
_DECISIVE = _concepts(
    "clue touch diagonal turn straight same different 2x2 at-least at-most every-cell except unvisited "
    "larger smaller false rectangle square"
)
# What a longer way of saying a rule brings in.
_WORDY = (LOOSE - {"row"}) | _concepts("region run shape border arrow between divide consecutive end color")
# So many concepts in common make a stray word no more than that.
_BEYOND_CHANCE = 5
_SHORT, _UNSAID = 3, _concepts("1 visit connect another row inside")


@dataclass(frozen=True)
class Passage:
    """One or more clauses that follow each other in a statement."""

    concepts: Clause
    context: Clause  # of the whole statement
    is_one_clause: bool

    def is_restated(self, clause: Clause, sentence: Clause, spoken_of: Clause, *, in_full: bool) -> bool:
        """By a clause of that sentence. `spoken_of` is all that the genre's statements speak of."""
        stated = self.concepts
        shared = clause & stated
        if not shared or clause & MOODS != stated & MOODS:
            return False
        if len(shared - MOODS) < 2 and clause - stated - ({"loop"} if shared.isdisjoint(COLORS) else set()):
            return False
        added = clause - stated - ({"loop"} & spoken_of)
        added -= {c for c in added & self.context if is_thing(c) or (c in LOOSE and len(shared) > 1)}
        is_slight = all(
            (is_thing(c) and c in spoken_of) or c in LOOSE - ({"visit"} - spoken_of) for c in added
        )
        if not is_slight or 2 * len(added) >= len(shared):
            return False
        # Over several clauses, "turns on black and goes straight beside it" is not "straight on black".
        # A later clause may leave its subject to an earlier one: "Each area has a clue, which is its size".
        context = {c for c in sentence if c in COLORS or is_thing(c)} if self.is_one_clause else set()
        left_out = stated - clause - context
        if ("visit" in added and "until" in left_out) or (left_out & COLORS and (clause - stated) & THINGS):
            return False  # "through a wall" for "up to a wall", or "the loop's cells" for "shaded cells"
        if in_full:
            return left_out <= LOOSE | {"clue", "loop"}
        is_cut = not self.is_one_clause and not all(is_thing(c) or c in LOOSE for c in left_out)
        is_most = 2 * len(left_out - {"1"}) < len(stated) or left_out <= LOOSE
        # What is allowed of some things, or forbidden, need not be so of all.
        is_wider = "may" in stated and bool(left_out - LOOSE - THINGS)
        is_wider |= (
            "not" in stated and any(map(is_thing, left_out - THINGS)) and not any(map(is_thing, clause))
        )
        # A rule that a setter adds is short, and is easily part of another.
        is_short = clause == sentence and len(clause - MOODS) <= _SHORT
        unsaid = left_out - _UNSAID - (set() if "clue" in clause else {"size", "n"})
        is_partial = is_short and not (unsaid <= COLORS or all(map(is_thing, unsaid)))
        is_decisive = bool(left_out & (_DECISIVE | ({"2", "3"} if is_short and "not" in clause else set())))
        return is_most and not (is_cut or is_wider or is_partial or is_decisive)

    def is_paraphrased(self, clause: Clause, sentence: Clause, spoken_of: Clause) -> bool:
        """At more length or cut into other clauses, but with nothing left out and no other relation."""
        stated = self.concepts
        shared, added, elsewhere = clause & stated, clause - stated, stated - clause
        if len(shared - MOODS - {"1"}) < 2 or "not" in clause ^ stated or "may" in elsewhere - sentence:
            return False
        if not (elsewhere & _DECISIVE) <= THINGS or not (stated - sentence) <= LOOSE | THINGS - {"clue"}:
            return False
        is_swapped = (added & LOOSE) and (stated - sentence) & LOOSE - {"1"}  # "through" for "up to"
        if is_swapped or (clause & COLORS and elsewhere & COLORS):
            return False
        new = {c for c in added - _WORDY if not (is_thing(c) and c in spoken_of)}
        new -= self.context - _DECISIVE - COLORS - MOODS
        if len(shared) >= _BEYOND_CHANCE and stated <= sentence:
            new = set() if len(new) == 1 and all(map(is_thing, new)) else new
        return not new and len(added) <= len(shared) - 1 and len(stated - sentence) < len(shared) - 1


def say_one_thing(first: Clause, second: Clause) -> bool:
    """A relation that comes twice, as in "straight on black and straight beside it", makes two rules."""
    return all(map(is_thing, (first & second) - LOOSE - COLORS))


def is_thing(concept: str) -> bool:
    """A word with no concept of its own, such as "tent", is taken for one."""
    return concept in THINGS or not (concept in _relations() or re.match(r"\d|n$|nx", concept))


@cache
def _relations() -> frozenset[str]:
    return vocabulary().concepts | {"every-cell"}


@lru_cache(maxsize=4096)
def passages(statement: str) -> tuple[Passage, ...]:
    def each() -> Iterator[Passage]:
        for sentence in split_sentences(statement):
            clauses = [
                frozenset("1" if concept == "one" else concept for concept in clause)
                for clause in vocabulary().clauses(sentence)
            ]
            context = frozenset().union(*clauses)
            for start in range(len(clauses)):
                for end in range(start + 1, len(clauses) + 1):
                    if all(say_one_thing(*pair) for pair in pairwise(clauses[start:end])):
                        yield Passage(frozenset().union(*clauses[start:end]), context, end == start + 1)

    return tuple(each())
