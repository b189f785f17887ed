"""Whether a printed clause restates one of the statements of a genre or a variant."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from ingest.text.language import languages
from ingest.text.sentences import Clause, split_sentences, vocabulary

# These name what is on a grid. Any other concept relates them, and so makes a rule what it is.
THINGS = frozenset("clue letter region run loop circle dot light ship fleet arrow border shape".split())  # noqa: SIM905
_MOODS = frozenset({"not", "may"})
# Setters put these in or leave them out with no change of meaning.
_LOOSE = frozenset({"visit", "connect", "size", "row", "1", "another", "see", "until", "sum", "inside"})
# A clause that leaves out one of these says something else than the statement does.
_DECISIVE = frozenset(
    "clue touch diagonal turn straight same different 2x2 at-least at-most every-cell except unvisited "  # noqa: SIM905
    "larger smaller false rectangle square".split()
)
# A later clause may leave these to an earlier one: "Each white area has a clue, which is its size".
_SUBJECTS = frozenset({"black", "white", "gray", "clue"})
_WILDCARDS = {"n": r"\d+", "1-n": r"1-\d+", "nxn": r"\d+x\d+"}


@dataclass(frozen=True)
class _Passage:
    """One or more clauses that follow each other in a statement."""

    concepts: Clause
    context: Clause  # of the whole statement
    is_one_clause: bool


class Statements:
    """The rules of one genre or variant, as setters word them."""

    def __init__(self, statements: Iterable[str]) -> None:
        self._passages = list(dict.fromkeys(p for statement in statements for p in _passages(statement)))
        self.concepts = frozenset().union(*(passage.context for passage in self._passages))

    def says(self, sentence: str) -> bool:
        """One statement speaks of all that this does, and in its mood."""
        said = frozenset().union(*vocabulary().clauses(sentence))
        if len(said) < 2:
            return bool(said) and said <= self.concepts
        return any(said <= p.concepts and _MOODS.isdisjoint(p.concepts - said) for p in self._passages)

    def unexplained(self, clauses: Sequence[Clause], *, in_full: bool = False) -> list[Clause]:
        """Of one sentence. It must repeat half of a statement's clause, or `in_full` all of its relations."""
        terms = [self._in_own_terms(clause) for clause in clauses]
        sentence = frozenset().union(*terms)

        def is_stated(said: Clause, passages: Iterable[_Passage]) -> bool:
            is_bare = (
                len(said) == 1 < len(terms) and said <= self.concepts & THINGS
            )  # "Place numbers so that"
            return not said or is_bare or any(self._restates(said, sentence, p, in_full) for p in passages)

        left = {n for n, said in enumerate(terms) if not is_stated(said, self._passages)}
        # A setter may make two clauses of what a statement says in one.
        for n, (first, second) in enumerate(pairwise(terms)):
            whole = (p for p in self._passages if p.is_one_clause)
            if left & {n, n + 1} and _MOODS.isdisjoint(second) and is_stated(first | second, whole):
                left -= {n, n + 1}
        return [clauses[n] for n in sorted(left)]

    def _in_own_terms(self, clause: Clause) -> Clause:
        terms = set(clause - {"one"})
        for wildcard, pattern in _WILDCARDS.items():
            if wildcard in self.concepts:
                terms = {
                    wildcard if c not in self.concepts and re.fullmatch(pattern, c) else c for c in terms
                }
        if self.concepts.isdisjoint(("black", "white", "gray")):
            terms.discard("white")  # as in "the white cells": all of them
        return frozenset(terms)

    def _restates(self, clause: Clause, sentence: Clause, passage: _Passage, in_full: bool) -> bool:
        stated = passage.concepts
        shared = clause & stated
        if not shared or clause & _MOODS != stated & _MOODS:
            return False
        added = clause - stated - ({"loop"} & self.concepts)
        added -= {c for c in added & passage.context if _is_thing(c) or (c in _LOOSE and len(shared) > 1)}
        is_slight = all(
            (_is_thing(c) and c in self.concepts) or c in _LOOSE - ({"visit"} - self.concepts) for c in added
        )
        if not is_slight or 2 * len(added) >= len(shared):
            return False
        # Over several clauses, "turns on black and goes straight beside it" is not "straight on black".
        context = {c for c in sentence if c in _SUBJECTS or _is_thing(c)} if passage.is_one_clause else set()
        left_out = stated - clause - context
        if in_full:
            return left_out <= _LOOSE | {"clue", "loop"}
        is_cut = not passage.is_one_clause and not all(_is_thing(c) or c in _LOOSE for c in left_out)
        is_most = 2 * len(left_out - {"1"}) < len(stated) or left_out <= _LOOSE
        return is_most and not is_cut and _DECISIVE.isdisjoint(left_out)


def _is_thing(concept: str) -> bool:
    """A word with no concept of its own, such as "tent", is taken for one."""
    return concept in THINGS or not (concept in _relations() or re.match(r"\d|n$|nx", concept))


@lru_cache(maxsize=1)
def _relations() -> frozenset[str]:
    return frozenset((*languages()["en"]["sentences"]["concepts"], "every-cell"))


@lru_cache(maxsize=4096)
def _passages(statement: str) -> tuple[_Passage, ...]:
    def each() -> Iterator[_Passage]:
        for sentence in split_sentences(statement):
            clauses = [
                frozenset("1" if concept == "one" else concept for concept in clause)
                for clause in vocabulary().clauses(sentence)
            ]
            context = frozenset().union(*clauses)
            for start in range(len(clauses)):
                for end in range(start + 1, len(clauses) + 1):
                    yield _Passage(frozenset().union(*clauses[start:end]), context, end == start + 1)

    return tuple(each())


@lru_cache(maxsize=512)
def with_implied(statements: tuple[str, ...]) -> Statements:
    """A genre's statements, and those that go without saying."""
    own = Statements(statements)
    implied = [
        statement
        for entry in languages()["en"]["sentences"]["implied"]
        if own.says(entry["when"]) and not ("unless" in entry and own.says(entry["unless"]))
        for statement in entry["statements"]
    ]
    return Statements((*statements, *implied))
