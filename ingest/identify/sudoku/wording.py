"""Which constraints the sentences of a Sudoku's rules state, and which sentences state something else."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

from ingest.genres import Genre
from ingest.identify.sudoku import phrases
from ingest.identify.sudoku.terms import HUES, concepts, constraints, likest, new_words, spoken_of
from ingest.identify.variants import find_changes
from ingest.model.board import Board
from ingest.model.claims import UNKNOWN_VARIANT, Claims
from ingest.model.looks import LINE_LOOKS, LineStyle
from ingest.notation.forms import GivenPaths
from ingest.text.language import fold
from ingest.text.omissions import incomplete_sentences
from ingest.text.sentences import split_sentences, vocabulary, vocabulary_of
from ingest.variants import variant_ids

_BULLET = re.compile(r"(?:^|\n|\\n)\s*(?:\d{1,2}[).:]\s|[+*]\s)?")
_OF_THE_GRID = re.compile(
    r"\b(?:digit|cell|number|row|column|box|region|line|cage|clue|circle|dot|square|corner|diagonal\w*|arrow"
    r"|value"
    r"|sum|total|odd|even)(?:e?s)?\b"
)
_OF_DIGITS = re.compile(r"\b(?:an? \d|\ds)\b")  # "A 1 is never next to a 6"
_OF_RULES = re.compile(r"\b(?:rules?|constraints?|appl(?:y|ies)|must|cannot|variant)\b")
_DEMAND = re.compile(r"\b(?:must|cannot|can't|may not|never|no \d|exactly)\b")
_EVERY_LINE = re.compile(r"\ball (?:the )?lines\b")
NEGATIVES = {"kropki": "kropki-negative", "xv": "negative-xv"}  # what "all are given" adds to each
_MOST_NEW_WORDS = 4  # in a sentence that only clarifies a rule

_COLOR = re.compile(rf"\b(?:{'|'.join(HUES)})\b(?! (?:kropki )?dot)")


@dataclass
class Stated:
    """What the rules say of one constraint."""

    sentence: str = ""  # the first that states it
    colors: list[str] = field(default_factory=list)  # as keys of `HUES`
    every_line: bool = False


@dataclass
class StatedRules:
    stated: dict[str, Stated] = field(default_factory=dict)
    other_variants: set[str] = field(default_factory=set)  # `unknown` among them
    doubted: list[str] = field(default_factory=list)
    decoration: set[str] | None = None  # the colours of what is said to be no clue; empty for any
    # For each sentence that made it `unknown`, the constraint that it may state in other words.
    likely: dict[str, str | None] = field(default_factory=dict)

    def with_likely(self) -> "StatedRules | None":
        """As if those sentences stated them. They stay in doubt."""
        if not self.likely or None in self.likely.values():
            return None
        hoped = replace(
            self, stated=dict(self.stated), other_variants=self.other_variants - {UNKNOWN_VARIANT}
        )
        for sentence, name in self.likely.items():
            _note(hoped, [name or ""], sentence, fold(sentence))
        return hoped


def read_wording(claims: Claims, genre: Genre, board: Board, size: int) -> StatedRules:
    wording, rest = StatedRules(), []
    sentences = split_sentences(_BULLET.sub("\n\n", (claims.rules or "")[:10_000]))
    for sentence in dict.fromkeys(sentences):
        plain = phrases.plain(sentence, size)
        found = [name for name, constraint in constraints().items() if _fits(plain, constraint.cues, size)]
        if phrases.DECORATION.search(plain):
            named = {hue for color in _COLOR.findall(plain) for hue in HUES[color]}
            wording.decoration = (wording.decoration or set()) | named
            continue
        is_known = wording.stated.keys() >= {*found}
        _note(wording, found, sentence, plain)
        if _is_custom(sentence, plain, found):
            wording.other_variants.add(UNKNOWN_VARIANT)
            wording.doubted.append(sentence)
            wording.likely[sentence] = None
        elif not found:
            rest.append(sentence)
        elif new_words(plain, genre, found, size) and not (
            is_known and _is_remark(plain, genre, found, size)
        ):
            wording.doubted.append(sentence)
    active = [name for name in constraints() if name in wording.stated or name in claims.variants]
    only_named = [name for name in active if name not in wording.stated]
    for sentence in rest:
        plain = phrases.plain(sentence, size)
        if phrases.ALL_ARE_GIVEN.fullmatch(plain) and (marked := sorted(NEGATIVES.keys() & active)):
            _note(wording, [NEGATIVES[name] for name in marked], sentence, plain)
        elif name := next((name for name in only_named if _restates(plain, genre, name, size)), None):
            _note(wording, [name], sentence, plain)
        elif not _is_remark(plain, genre, active, size):
            _judge_rest(wording, claims, sentence, genre, board, active)
    if not (wording.stated or claims.variants or claims.is_scanned):
        wording.doubted += incomplete_sentences(claims.rules or "", genre.statements)
    return wording


def _restates(plain: str, genre: Genre, name: str, size: int) -> bool:
    """For a rule that only the heading has named: the sentence has no words but that rule's, and several."""
    stated = concepts(constraints()[name].statements[0])
    is_negated = ("not" in concepts(plain)) != ("not" in stated) and "different" not in concepts(plain)
    return len(concepts(plain) & stated) > 2 and not is_negated and not new_words(plain, genre, [name], size)


def _is_remark(plain: str, genre: Genre, active: Sequence[str], size: int) -> bool:
    """It adds nothing to a stated rule, and is in that rule's own words."""
    if phrases.GO_STRAIGHT.search(plain) and any(map(line_meaning, active)):
        return not _DEMAND.search(plain) and len(new_words(plain, genre, active, size)) <= _MOST_NEW_WORDS
    return any(
        (phrases.POINTS_OUT.fullmatch(plain) or _fits(plain, constraints()[name].remarks, size))
        and not new_words(plain, genre, [name], size)
        for name in active
    )


def _fits(plain: str, cues: tuple[str, ...], size: int) -> bool:
    return any(
        all((part.search(plain) is None) == is_barred for part, is_barred in cue)
        for cue in _parts(cues, size)
    )


@lru_cache(maxsize=512)
def _parts(patterns: tuple[str, ...], size: int) -> list[list[tuple[re.Pattern[str], bool]]]:
    cues = (cue.replace("{n}", str(size)).replace("{half}", str((size + 1) // 2)) for cue in patterns)
    return [
        [(re.compile(rf"\b(?:{part.lstrip('!')})"), part[0] == "!") for part in cue.split(" & ")]
        for cue in cues
    ]


def _note(wording: StatedRules, found: Sequence[str], sentence: str, plain: str) -> None:
    """Of several colours and several rules in a sentence, each rule takes the colour that is its habit."""
    colors = _COLOR.findall(plain)
    for name in found:
        stated = wording.stated.setdefault(name, Stated(sentence))
        look = look_of(name)
        usual = [color for color in colors if look and look.color in HUES[color]]
        stated.colors += usual if usual and len(found) > 1 else colors
        stated.every_line |= _EVERY_LINE.search(plain) is not None and not colors


def line_meaning(name: str) -> str | None:
    return next((clue.meaning for clue in constraints()[name].marks if isinstance(clue, GivenPaths)), None)


def look_of(name: str) -> LineStyle | None:
    return LINE_LOOKS.get(line_meaning(name) or "")


def _is_custom(sentence: str, plain: str, found: Sequence[str]) -> bool:
    allowed = " ".join(constraints()[name].words for name in found)
    signs = [sign for sign in phrases.CUSTOM.findall(plain) if sign not in allowed]
    return bool(signs or phrases.MAY_REPEAT_IN_A_HOUSE.search(fold(sentence)))


def _judge_rest(
    wording: StatedRules, claims: Claims, sentence: str, genre: Genre, board: Board, active: Sequence[str]
) -> None:
    """A sentence with no cue: the plain rules, another variant, chat, a clarification or a custom rule."""
    size = board.rows or 0
    plain = phrases.plain(sentence, size)
    known = tuple(name for name in claims.variants if name in variant_ids() and name not in constraints())
    changes = find_changes(
        replace(claims, rules=plain, variants=known, leftover=None), genre, board, is_excerpt=True
    )
    others = set(changes.variants) - {*known, *active, UNKNOWN_VARIANT}
    wording.other_variants |= others - constraints().keys()
    if not (changes.leftover or others & constraints().keys()):
        return
    new = new_words(plain, genre, active, size)
    is_foreign = vocabulary_of(claims.rules or "") is not vocabulary() or (
        len(new) > _MOST_NEW_WORDS and vocabulary().share_known(plain) < 0.3
    )
    if is_foreign or not (_OF_THE_GRID.search(plain) or _OF_DIGITS.search(plain)):
        wording.doubted += [sentence] if new and (is_foreign or _OF_RULES.search(plain)) else []
        return
    if re.fullmatch(r"\W*(?:the )?(?:region|box)e?s are (?:irregular|outlined|marked)[\w ]{0,20}\W*", plain):
        return
    is_plain_rule = all(re.search(house, plain) for house in (r"\brow", r"\bcol", r"\b(?:box|region)"))
    if is_plain_rule and not new_words(plain, genre, (), size):
        return
    wording.doubted.append(sentence)
    own_words = concepts(plain) - concepts(" ".join(genre.statements))
    is_of_a_rule = any(own_words & spoken_of(name) for name in active)
    most_new = 1 if is_plain_rule else 0 if _DEMAND.search(plain) else _MOST_NEW_WORDS
    if not (is_of_a_rule or is_plain_rule) or len(new) > most_new:
        wording.other_variants.add(UNKNOWN_VARIANT)
        unstated = [name for name in constraints() if name not in active]
        wording.likely[sentence] = likest(plain, genre, unstated, size) or _by_habit(plain, unstated)


def _by_habit(plain: str, names: Sequence[str]) -> str | None:
    """The kind of line that usually has the colour which the sentence names."""
    hues = [HUES[color][0] for color in _COLOR.findall(plain)] if "line" in plain else []
    kinds = {line_meaning(name): name for name in names}
    return next((kinds.get(meaning) for meaning, look in LINE_LOOKS.items() if [look.color] == hues), None)
