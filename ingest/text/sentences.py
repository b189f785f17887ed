"""A sentence as clauses, and a clause as the things and relations that it speaks of.

"No two shaded cells share an edge" and "Black squares may not be adjacent" are both {not, black, touch}.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from difflib import get_close_matches
from functools import cache, lru_cache

from Stemmer import Stemmer

from ingest.text.language import entries, fold, languages

Clause = frozenset[str]

_BREAK, _JOIN = "|", "&"
_IDLE = frozenset({"cell", "every"})
_SIDES = frozenset({"left", "right", "top", "bottom", "upper"})
_LONGEST_PHRASE = 5
_SENTENCE_END = re.compile(
    r"(?<!\b[eE]\.g\.)(?<!\b[iI]\.e\.)(?<!\betc\.)(?<! \?)(?<!\(\?\))"
    r"(?:(?<=[.!?])|(?<=[.!?][)\]\"”]))\s+(?=[^\sa-z]|\w+ \w+ \w|\S+ \w+:)"
    r"|(?<=[。！？])|\s*\n\s*\n\s*|\s*\n(?=\s*[-–*]|[A-Z])|\s*[●•▪◦\uf0b7]\s*"
)
_WORD = re.compile(r"[\dn]+x[\dn]+\b|\d+-[\dn]+\b|[^\W\d_]+(?:'[st]\b|'re\b)?|\d+|[;:()\[\]?*]|\s[-–—]+\s")
_SPELLINGS = [
    (re.compile(pattern), plain)
    for pattern, plain in (
        (
            r"\b(black|white|shaded|unshaded) and (?=(?:black|white|shaded|unshaded) (?:circle|pearl|dot))",
            r"\1 ",
        ),
        (r"\b((?:form|make|create)s?) an? (?=(?:\w+ly )?(?:connected|contiguous))", r"\1 one "),
        (r"\btwo[ -]by[ -]two\b", "2x2"),
        (r"\bbetween (\d+) and (\d+|n)\b", r"\1-\2"),
        (r"\b(\d+|n)[ -]?(?:x|by)[ -]?(\d+|n)\b", r"\1x\2"),
        (r"\b(\d+) ?(?:[-–—~]|\.\.+|to|through|thru|bis|a|tot en met|t/m|tot) ?(\d+|n)\b", r"\1-\2"),
        (r"\(\d+-\d+\)|\b[\dn]+x[\dn]+ (?=grid)|\b90 ?(?:degrees?|°)|180°|\(or both\)", ""),
        (
            r"\b(its|the|these|all(?= nine)) (?:two|four|nine)\b(?! or| of| to)",
            r"\1",
        ),  # it counts what is there anyway
        (r"\ba, b(?:, [c-h])*(?:,? (?:and|or) [c-i])?\b|\ba to [c-i]\b", ""),
        (r"(?<=\w )lies?(?=\W*$)", "false"),
        (r"(?<=\dx\d)'?s\b|(?<=\bun)-", ""),
        (r"(?:no more than|at most|only) one \w+ (?:per|in each|in any|in a) (?:cell|square)", ""),
        (r"\(((?:\S+ ){0,2}\S+)\)", r" \1 "),  # a word or two in brackets are part of the clause
        (
            r"\b((?:some|one) (?:cell|square|region).{0,24} (?:stay|remain|be|are|left)s?) (?:empty|blank)",
            r"\1 unused",
        ),
        (r"\?\W*$|\ba ?[-–~] ?[b-j]\b", ""),
        (r", (?=(?:each |all )?(?!including)\w{3,}ing\b)", " ; "),
    )
]
# Runs of concepts that say the same as a shorter one.
_SHORTER = [
    (re.compile(rf"(?<!\S)(?:{pattern})(?!\S)"), plain)
    for pattern, plain in (
        (r"(?:1|one) connect (?:black |white )?region|connect (?:1|one) region", "connect"),
        (r"(?<=\S )connect (?=(?:black |white )?region)region|region connect(?= (?:\S+ )?cell)", "region"),
        (r"(\d|n) connect (?:black |white )?cell", r"\1 cell"),
        (r"([\dn]+x[\dn]+) (?:region|cell|run|square)", r"\1"),
        (r"until (\d|n)", r"\1"),
        (r"(black|white) cell (?:1|one) region", r"\1 connect"),
        (r"^every region clue$", "region at-least clue"),
        (r"4 arrow", "arrow"),
        (r"(?<=symmetry )(rotate )?touch", r"\1"),
        (r"touch (?:\| )?diagonal touch", "touch diagonal"),
        (r"not 2 touch", "not touch"),
        (r"\?", "unknown"),
        (r"touch cell & touch", "touch"),
        (r"(2|3|4) at-least(?= (?:consecutive|run|region))", r"\1"),
        (r"clue (?:cell )?(?:may )?not black", "clue white"),
        (r"not (?:may )?(?:visit )?2 (?=visit)", "at-most 1"),
        (r"every cell ((?:black |white )*circle|clue)", r"\1"),  # "all cells with circles"
        (r"every (white )?cell", r"every-cell \1"),
        (r"consecutive (black|white) cell", r"run \1"),
    )
]


def split_sentences(text: str) -> list[str]:
    parts = (" ".join(part.split()).lstrip("-–* ") for part in _SENTENCE_END.split(text))
    return [part for part in parts if part and not re.fullmatch(r"\d\d?\.", part)]  # a list's own numbers


@lru_cache(maxsize=1024)  # each step reads the sentence again
def _words(text: str) -> tuple[str, ...]:
    text = fold(text)
    for pattern, plain in _SPELLINGS:
        text = pattern.sub(plain, text)
    return tuple(word.strip() for word in _WORD.findall(text))


class Vocabulary:
    """The words in which one language states rules."""

    def __init__(self, code: str) -> None:
        listed = languages()[code]["sentences"]
        self._stemmer = Stemmer(languages()[code]["stemmer"])
        meanings = {
            "": listed["filler"],
            _BREAK: listed["breaks"],
            _JOIN: listed["joins"],
            **listed["concepts"],
        }
        # "Dotted" has the stem of "dot" and another meaning, so it stays whole.
        self._whole: set[str] = set()
        by_stem: dict[str, str] = {}
        single = ((word, concept) for concept, words in meanings.items() for word in entries(words))
        for word, concept in sorted(single, key=lambda entry: (len(entry[0]), entry[0])):
            if by_stem.setdefault(self._stem(word), concept) != concept:
                self._whole.add(word)
        self._meanings = {
            self._stems(entry): concept for concept, words in meanings.items() for entry in entries(words)
        }
        self._chat, self._asides = (
            {" ".join(self._stems(entry)) for entry in entries(listed[key])} for key in ("chat", "asides")
        )
        self.concepts = frozenset(concept for key in listed["concepts"] for concept in key.split())
        self.known = frozenset(stem for phrase in self._meanings for stem in phrase)

    def _stem(self, word: str) -> str:
        return word if word in self._whole else str(self._stemmer.stemWord(word))

    def _stems(self, text: str) -> tuple[str, ...]:
        return tuple(map(self._stem, _words(text)))

    def share_known(self, text: str) -> float:
        stems = [stem for stem in self._stems(text) if stem[0].isalpha()]
        return sum(stem in self.known or stem in self._chat for stem in stems) / max(1, len(stems))

    def is_chatty(self, sentence: str) -> bool:
        return not self._chat.isdisjoint(self._stems(sentence))

    def is_chat(self, sentence: str, *, is_of_grid: bool) -> bool:
        """Chat may mention a loop or a clue, among far more words that no rule has."""
        if not is_of_grid:
            return self.is_chatty(sentence)
        spoken = self.concepts_of(sentence) - {_BREAK, _JOIN}
        is_talkative = len(self._chat.intersection(self._stems(sentence))) > 1
        return is_talkative and "must" not in fold(sentence) and 2 * len(spoken & self.concepts) < len(spoken)

    def concepts_of(self, text: str) -> set[str]:
        return set(" ".join(self._concepts(self._stems(text))).split())

    def is_aside(self, sentence: str) -> bool:
        stems = f" {' '.join(self._stems(sentence))} "
        return any(f" {aside} " in stems for aside in self._asides)

    def clauses(self, sentence: str, spelt_like: Collection[str] | None = None) -> list[Clause]:
        """A word that has no concept stands for itself. OCR's may be taken for one of `spelt_like`."""
        stems = [stem for word in _words(sentence) for stem in self._mended(word, spelt_like)]
        concepts = " ".join(filter(None, self._concepts(stems)))
        for pattern, plain in _SHORTER:
            concepts = pattern.sub(plain, concepts)
        return [clause for part in concepts.split(_BREAK) for clause in _joined(part) if clause]

    def _mended(self, word: str, spelt_like: Collection[str] | None) -> Sequence[str]:
        """Its stem. But print runs words together, and OCR misspells them."""
        stem = self._stem(word)
        if stem in self.known or len(stem) < 4 or not stem.isalpha() or stem in (spelt_like or ()):
            return [stem]
        for cut in range(len(word) - 4, 4, -1):
            parts = [self._stem(word[:cut]), self._stem(word[cut:])]
            if self.known.issuperset(parts):
                return parts
        if spelt_like is None:
            return [stem]
        return get_close_matches(stem, [*self.known, *spelt_like], 1, 0.75) or [stem]

    def _concepts(self, stems: Sequence[str]) -> Iterator[str]:
        start = 0
        while start < len(stems):
            for length in range(_LONGEST_PHRASE, 0, -1):
                if (concept := self._meanings.get(tuple(stems[start : start + length]))) is not None:
                    break
            yield (
                concept if concept is not None else _BREAK if stems[start][0] in ";:()[]-–—" else stems[start]
            )
            start += length


def _joined(concepts: str) -> Iterator[Clause]:
    """In "black and white" or "rows and columns", one word is no clause."""
    clauses: list[list[str]] = [[]]
    for part in map(str.split, concepts.split(_JOIN)):
        if min(len(set(words) - _IDLE) for words in (part, clauses[-1])) < 2:
            clauses[-1] += part
        else:
            clauses.append(part)
    return map(_condensed, clauses)


def _condensed(concepts: Sequence[str]) -> Clause:
    clause = set(concepts)
    if "every-cell" in clause and clause.isdisjoint(("visit", "loop")):
        clause.remove("every-cell")
    if (
        clause - {"may"} == {"not", "cell"} and concepts[0] == "not" and concepts.count("cell") == 1
    ):  # "No cell may stay empty"
        return frozenset({"every-cell", "visit"})
    if not clause.isdisjoint(("not", "1", "at-most")):  # "may not" and "may only once" allow nothing
        clause.discard("may")
    if concepts and concepts[0] == "2" and not clause.isdisjoint(("not", "touch", "may")):
        clause.discard("2")  # "Two stars may not touch" counts nothing
    if "clue" in clause and "turn" not in clause:
        clause -= _SIDES  # where a clue stands is on the board
    if {"clue", "unknown", "not"} <= clause:
        clause.remove("unknown")  # "Numbers and question marks cannot be shaded"
    if "connect" in clause and "cross" not in clause:
        clause.discard("another")
    if "not" in clause:
        clause.discard("both")
    if not clause.isdisjoint(("rectangle", "square")):
        clause.discard("shape")
    if "touch" in clause:
        clause -= {"4", "another"}
    return frozenset(clause - _IDLE)


@cache
def vocabulary(code: str = "en") -> Vocabulary:
    return Vocabulary(code)


def vocabulary_of(text: str) -> Vocabulary | None:
    """None for a language whose rules we can't judge."""
    if vocabulary().share_known(text) > 0.6:
        return vocabulary()
    codes = [code for code, language in languages().items() if "sentences" in language]
    best = max(map(vocabulary, codes), key=lambda words: (words.share_known(text), words is vocabulary()))
    return best if best.share_known(text) > 0.3 else None
