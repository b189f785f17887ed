"""Whether a printed clause restates one of the statements of a genre or a variant."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

from ingest.text.language import languages
from ingest.text.passages import COLORS, MOODS, THINGS, Passage, is_thing, passages, say_one_thing
from ingest.text.sentences import Clause, vocabulary

_OPPOSITES = (
    COLORS,
    {"turn", "straight"},
    {"same", "different"},
    {"inside", "outside"},
    {"larger", "smaller"},
)
_IN_EVERY_CELL = ("clue", "letter", "loop", "circle")  # so a sentence of one of them may say
# A concept that the genre does not speak of, what it stands beside, and what is meant by it.
_STAND_INS: tuple[tuple[str, str, set[str]], ...] = (
    ("move", "loop", set()),
    ("dot", "see", set()),  # "seen from that point"
    ("arrow", "see", set()),  # "seen in the four directions"
    ("border", "clue", {"outside"}),  # "the numbers along the edge"
    ("shape", "shape", {"region"}),  # "polyominoes"
    ("region", "region", {"run"}),  # "blocks"
    ("run", "run", {"region"}),
)
_WILDCARDS = {"n": r"\d+", "1-n": r"1-\d+", "nxn": r"\d+x\d+"}


class Statements:
    """The rules of one genre or variant, as setters word them."""

    def __init__(self, statements: Iterable[str]) -> None:
        self._passages = list(dict.fromkeys(p for statement in statements for p in passages(statement)))
        self.concepts = frozenset().union(*(passage.context for passage in self._passages))
        self._has_colors = any(
            "color" in p.context and p.context - COLORS - {"color"} for p in self._passages
        )

    def says(self, sentence: str) -> bool:
        """One statement speaks of all that this does, and in its mood."""
        said = frozenset().union(*vocabulary().clauses(sentence))
        if len(said) < 2:
            return bool(said) and said <= self.concepts
        return any(said <= p.concepts and MOODS.isdisjoint(p.concepts - said) for p in self._passages)

    def unexplained(self, clauses: Sequence[Clause], *, in_full: bool = False) -> list[Clause]:
        """Of one sentence. It must repeat half of a statement's clause, or `in_full` all of its relations."""
        terms = [self._in_own_terms(clause) for clause in clauses]
        sentence = frozenset().union(*terms)

        def is_stated(said: Clause, among: Iterable[Passage]) -> bool:
            # "Place the tents" leaves all to what follows.
            named = said - {"divide", "hide"}
            is_bare = len(named) == 1 and said - {"hide"} <= self.concepts and all(map(is_thing, named))
            is_bare &= len(terms) > 1 or named.isdisjoint(_IN_EVERY_CELL)
            restated = (p.is_restated(said, sentence, self.concepts, in_full=in_full) for p in among)
            return not said or is_bare or any(restated)

        left = {n for n, said in enumerate(terms) if not is_stated(said, self._passages)}
        # A setter may make two clauses of what a statement says in one.
        for n, (first, second) in enumerate(pairwise(terms)):
            if left & {n, n + 1} and MOODS.isdisjoint(second) and say_one_thing(first, second):
                halves = [terms[k] for k in left & {n, n + 1}]
                whole = (p for p in self._passages if p.is_one_clause and all(_is_in(h, p) for h in halves))
                left -= {n, n + 1} if is_stated(first | second, whole) else set()
        return [clauses[n] for n in sorted(left)]

    def paraphrases(self, clause: Clause, sentence: Sequence[Clause], others: Sequence[Clause]) -> bool:
        """It is near a rule that the `others` sentences leave unsaid. One that is said twice was added to."""
        own, whole = self._in_own_terms(clause), self._in_own_terms(frozenset().union(*sentence))
        joined = [
            self._in_own_terms(first | second)
            for first, second in pairwise(sentence)
            if clause in (first, second) and say_one_thing(first, second) and "not" not in second
        ]
        return any(
            passage.is_paraphrased(said, whole, self.concepts)
            and (said is own or (_is_in(own, passage) and not _has_contrast(said)))
            and not any(said & passage.concepts <= other for other in others)
            for said in (own, *joined)
            for passage in self._passages
        )

    def _in_own_terms(self, clause: Clause) -> Clause:
        terms = set(clause - {"one"})
        for wildcard, pattern in _WILDCARDS.items():
            if wildcard in self.concepts:
                terms = {
                    wildcard if c not in self.concepts and re.fullmatch(pattern, c) else c for c in terms
                }
        if self.concepts.isdisjoint(COLORS):
            terms.discard("white")  # as in "the white cells": all of them
        if "color" in terms and "same" not in terms and "black" in self.concepts and not self._has_colors:
            terms = terms - {"color"} | {"black"}
        for word, beside, meant in _STAND_INS:
            if word in terms - self.concepts and beside in terms and meant <= self.concepts:
                terms = terms - {word} | meant
        return frozenset(terms)


def _has_contrast(concepts: Clause) -> bool:
    """Then it matters which clause has which."""
    return any(len(concepts & opposites) > 1 for opposites in _OPPOSITES)


def _is_in(half: Clause, passage: Passage) -> bool:
    """All that it adds to the things on the grid."""
    return bool((half - THINGS - COLORS) & passage.concepts) or half <= passage.concepts


@lru_cache(maxsize=512)
def with_implied(statements: tuple[str, ...]) -> Statements:
    """A genre's statements, and those that go without saying."""
    own = Statements(statements)
    implied = [
        statement
        for entry in languages()["en"]["sentences"]["implied"]
        if own.says(entry["when"]) and not any(map(own.says, entry.get("unless", ())))
        for statement in entry["statements"]
    ]
    return Statements((*statements, *implied))
