"""Which constraints the sentences of a Sudoku's rules state, and which sentences state something else."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache

from ingest.genres import Genre
from ingest.identify.variants import find_changes
from ingest.model.board import Board
from ingest.model.claims import UNKNOWN_VARIANT, Claims
from ingest.model.looks import LINE_LOOKS, LineStyle
from ingest.notation.forms import GivenPaths
from ingest.text.language import fold
from ingest.text.sentences import split_sentences, vocabulary, vocabulary_of
from ingest.variants import all_variants, variant_ids
from ingest.variants.sudoku._constraint import Constraint

_NUMBERS = {word: str(n) for n, word in enumerate("two three four five six seven eight nine ten".split(), 2)}  # noqa: SIM905
_BULLET = re.compile(r"(?:^|\n|\\n)\s*(?:\d{1,2}[).:]\s|[+*]\s)?")
_EXAMPLE = re.compile(
    r"\(?\b(?:for (?:example|instance)|e\.? ?g\b|such as|example:)[^)]*\)?|\(\d{3,} [^)]*\)"
)
# What is allowed, or need not be, changes no rule.
_ALLOWANCE = re.compile(
    r"\bnot (?:all|every)\b[^.;,)]*|\b(?:no|without(?: a)?) negative constraints?\b[^.;)]*"
    r"|\b(?:different lines|(?:the|these|this) (?:sum|total)s?) (?:may|can|do not|don't)\b[^.;)]*"
    r"|\bnegative constraints? do(?:es)? not\b[^.;)]*"
    r"|\b(?:may|can|might)(?: or may not| also)? (?:repeat|be repeated|(?:be|have) different"
    r"|differ\b(?! by))[^.;]*"
    r"|\b(?:if|where|when) (?:otherwise )?(?:allowed|permitted)[^.;)]*|\ball clues are standard"
    r"|\bnot necessarily[^.;,)]*|\bno guessing[^.;)]*"
)
_MAY_REPEAT_IN_A_HOUSE = re.compile(
    r"\b(?:may|can)(?: also)? repeat (?:\w+ ){1,2}(?:row|column|region|box|cage)"
)
# These often come with a standard rule's wording left whole.
_CUSTOM = re.compile(
    r"\b(?:doubler|halver|negator|product|multipl[iy]|multiple of|divis(?:ible|or)|prime|average|snake"
    r"|chaos|wrogn"
    r"|schr\w+dinger|yin.yang|draw (?:an?|\d|some)\b|shade (?:some|each|every|cells)|to be (?:determined"
    r"|deduced)"
    r"|(?:must|to) be (?:found|discovered|determined)|square (?:number|root)|perfect square|fibonacci"
    r"|all (?:the )?(?:circle|cage|arrow|line|bulb)s? (?:\w+ ){0,3}(?:different|distinct|same (?:sum|total))"
    r"|all (?:such|possible) (?:arrow|cage|thermo|line)|including (?:arrow|thermo))"
)
_DECORATION = re.compile(r"\b(?:cosmetic|decorat|a?esthetic|(?:just|only) for (?:show|looks|fun))")
_OF_THE_GRID = re.compile(
    r"\b(?:digit|cell|number|row|column|box|region|line|cage|clue|circle|dot|square|corner|diagonal|arrow"
    r"|value"
    r"|sum|total|odd|even)(?:e?s)?\b"
)
_OF_RULES = re.compile(r"\b(?:rules?|constraints?|appl(?:y|ies)|must|cannot|variant)\b")
_DEMAND = re.compile(r"\b(?:must|cannot|can't|may not|never|no \d|exactly)\b")
_EVERY_LINE = re.compile(r"\ball (?:the )?lines\b")
_GLUE = (
    "Sudoku constraint standard partial irregular: two digits, numbers or values in adjacent cells that are "
    "separated, connected or attached by a small line, circle or clue with a black, white or gray colour, "
    "outside or inside, exactly one, and may always be so, with both of them, ie i.e., written left right"
)
_MOST_NEW_WORDS = 4  # in a sentence that only clarifies a rule

# The names that a drawing's colour may have, the likeliest first.
HUES = {
    "green": ("green",), "lime": ("green", "yellow"), "blue": ("blue",), "cyan": ("blue", "green"),
    "teal": ("blue", "green"), "turquoise": ("blue", "green"), "aqua": ("blue", "green"),
    "purple": ("purple", "pink"), "violet": ("purple", "pink"), "lavender": ("purple", "blue", "pink"),
    "lilac": ("purple", "pink"), "pink": ("pink", "purple", "red"), "magenta": ("pink", "purple"),
    "red": ("red", "pink"), "orange": ("orange", "yellow"), "peach": ("orange", "red", "yellow"),
    "beige": ("orange", "yellow"), "brown": ("orange", "red"), "gold": ("yellow", "orange"),
    "golden": ("yellow", "orange"), "yellow": ("yellow", "orange"), "gray": ("gray", "black"),
    "grey": ("gray", "black"), "silver": ("gray",), "black": ("black", "gray"),
}  # fmt: skip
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


@cache
def constraints() -> dict[str, Constraint]:
    return {variant.id: variant for variant in all_variants() if isinstance(variant, Constraint)}


def read_wording(claims: Claims, genre: Genre, board: Board, size: int) -> StatedRules:
    wording, rest = StatedRules(), []
    sentences = split_sentences(_BULLET.sub("\n\n", (claims.rules or "")[:10_000]))
    for sentence in dict.fromkeys(sentences):
        plain = _plain(sentence)
        found = [name for name in constraints() if _is_cued(name, plain, size)]
        if _DECORATION.search(plain):
            named = {hue for color in _COLOR.findall(plain) for hue in HUES[color]}
            wording.decoration = (wording.decoration or set()) | named
            continue
        _note(wording, found, sentence, plain)
        if _is_custom(sentence, plain, found):
            wording.other_variants.add(UNKNOWN_VARIANT)
            wording.doubted.append(sentence)
        elif not found:
            rest.append(sentence)
        elif _new_words(plain, genre, found, size):
            wording.doubted.append(sentence)
    active = [name for name in constraints() if name in wording.stated or name in claims.variants]
    for sentence in rest:
        _judge_rest(wording, claims, sentence, genre, board, active)
    return wording


def _plain(sentence: str) -> str:
    plain = _ALLOWANCE.sub(" ", _EXAMPLE.sub(" ", fold(sentence)))
    return re.sub(r"[a-z]+", lambda word: _NUMBERS.get(word[0], word[0]), plain)


def _is_cued(name: str, plain: str, size: int) -> bool:
    return any(
        all((part.search(plain) is None) == is_barred for part, is_barred in cue) for cue in _cues(name, size)
    )


@lru_cache(maxsize=512)
def _cues(name: str, size: int) -> list[list[tuple[re.Pattern[str], bool]]]:
    cues = (
        cue.replace("{n}", str(size)).replace("{half}", str((size + 1) // 2))
        for cue in constraints()[name].cues
    )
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
    signs = [sign for sign in _CUSTOM.findall(plain) if sign not in allowed]
    return bool(signs or _MAY_REPEAT_IN_A_HOUSE.search(fold(sentence)))


def _concepts(text: str) -> frozenset[str]:
    return frozenset().union(*vocabulary().clauses(text))


@cache
def _spoken_of(name: str) -> frozenset[str]:
    """Word by word as well, since a phrase has another meaning than its parts."""
    constraint = constraints()[name]
    texts = (*constraint.names, *constraint.statements, constraint.words)
    return frozenset().union(*map(_concepts, (*texts, *" ".join(texts).split())))


@lru_cache(maxsize=32)
def _usual_words(statements: tuple[str, ...], size: int) -> frozenset[str]:
    sizes = f"{size} 1-{size} {(size + 1) // 2} {size}x{size} 2x2 2x3 3x2 2x4 4x2 3x3 3x4 4x4"
    return frozenset().union(*map(_concepts, (*statements, *_GLUE.split(), *sizes.split(), *HUES)))


def _new_words(plain: str, genre: Genre, names: Iterable[str], size: int) -> frozenset[str]:
    return _concepts(plain).difference(_usual_words(genre.statements, size), *map(_spoken_of, names))


def _judge_rest(
    wording: StatedRules, claims: Claims, sentence: str, genre: Genre, board: Board, active: Sequence[str]
) -> None:
    """A sentence with no cue: the plain rules, another variant, chat, a clarification or a custom rule."""
    plain, size = _plain(sentence), board.rows or 0
    known = tuple(name for name in claims.variants if name in variant_ids() and name not in constraints())
    changes = find_changes(replace(claims, rules=plain, variants=known, leftover=None), genre, board)
    others = set(changes.variants) - {*known, *active, UNKNOWN_VARIANT}
    wording.other_variants |= others - constraints().keys()
    if not (changes.leftover or others & constraints().keys()):
        return
    new = _new_words(plain, genre, active, size)
    is_foreign = vocabulary_of(claims.rules or "") is not vocabulary() or (
        len(new) > _MOST_NEW_WORDS and vocabulary().share_known(plain) < 0.3
    )
    if is_foreign or not _OF_THE_GRID.search(plain):
        wording.doubted += [sentence] if new and (is_foreign or _OF_RULES.search(plain)) else []
        return
    is_plain_rule = all(re.search(house, plain) for house in (r"\brow", r"\bcol", r"\b(?:box|region)"))
    if is_plain_rule and not _new_words(plain, genre, (), size):
        return
    wording.doubted.append(sentence)
    own_words = _concepts(plain) - _concepts(" ".join(genre.statements))
    is_of_a_rule = any(own_words & _spoken_of(name) for name in active)
    most_new = 1 if is_plain_rule else 0 if _DEMAND.search(plain) else _MOST_NEW_WORDS
    if not (is_of_a_rule or is_plain_rule) or len(new) > most_new:
        wording.other_variants.add(UNKNOWN_VARIANT)
