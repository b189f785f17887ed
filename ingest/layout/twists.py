"""Changes to a genre's rules that only the rules text gives away."""

import re

from ingest.model.names import GenreNames

UNKNOWN = "unknown"

_LONGEST_RULES = 10_000
_CELLS = r"(?:of the )?(?:white |empty |grid )?(?:cell|square)s?"
_NO_DEMAND = re.compile(
    r"\bnot (?:all|every|need|required|necessar|ha)|no need|need not|n't (?:need|have)|\bwill\b"
)

# Variants that count only in a genre that declares them. "All cells will be used" is a hint, not a rule.
_OPTIONS = {
    "fill-grid": rf"\b(?:all|every|each) {_CELLS}(?: (?:in|of) the grid)? "
    r"(?:must|should|is|are|has to|have to) (?:be )?(?:used|visited|filled|covered)"
    rf"|\b(?:use|visit|fill|cover)(?:s|ing)? (?:(?:all|every|each) {_CELLS}"
    r"|the (?:whole|entire) (?:grid|board))",
    "split-levels": r"different (?:water )?(?:levels|heights)|levels? (?:may|can) differ"
    r"|(?:connected|contiguous) (?:bod|area|group|pool)\w* of water|\bbody of water",
}
# A variant, the words that announce it, and words of a genre's own rules that make those innocent.
_TWISTS = (
    ("anti-knight", r"knight'?s?[ -]move|anti-?knight", "knight"),
    ("anti-king", r"king'?s?[ -]move[^.]*(?:same|identical|repeat)|anti-?king", "touch"),
    ("diagonal", r"\b(?:main|marked|long|both|two) diagonals?\b", "diagonals"),
    ("thermo", r"\bthermo", "thermo"),
    ("killer", r"\bcages?\b[^.]*\bsum|\bsum\b[^.]*\bcages?\b", "cage|sum|add"),
    ("kropki", r"kropki|(?:dot|circle)[^.]*(?:ratio|consecutive digits)", "ratio"),
    ("non-consecutive", r"(?:not|never) (?:contain|be|hold) consecutive|non-?consecutive", "consecutive"),
    ("toroidal", r"toroidal|\btorus\b|(?:grid|edges?|board) wraps?", "wrap"),
    ("cipher", r"(?:replaced|encoded|encrypted) (?:by|with|as) letters|\bcipher|letters?,? (?:which )?"
     r"(?:represents?|stands? for) (?:an? |the )?(?:specific |different |same )?(?:number|digit)", "letter"),
    ("liar", r"\bliars?\b|\b(?:clues?|numbers?) (?:\w+ ){0,4}(?:is|are) (?:false|wrong|lying|incorrect)",
     "false"),
    (UNKNOWN, r"\boff by (?:exactly )?(?:one|1)\b|one (?:more|higher) or (?:one )?(?:less|lower)", "off by"),
    (UNKNOWN, r"whispers?\b|\brenban\b|palindrom|sandwich|\bhexagon|\bfog\b", "hexagon"),
    (UNKNOWN, r"(?:^|[.!)] )(?:variant|variation|twist|(?:additional|extra|special|variant) rules?) ?:",
     "variant"),
    (UNKNOWN, r"\bloop (?:must |has to )?(?:visits?|pass(?:es)? through) (?:all|every) (?:cell|square)s?[.,]",
     r"(?:all|every|each)(?: \w+){0,3} cells?\b|other cells|the rest"),
)  # fmt: skip
_CONTRAST = re.compile(
    r"\W*(?:however|but|except|also|additionally|in addition|furthermore|moreover|plus|with)\b"
)
_HOUSEKEEPING = re.compile(r"\W*(?:answer|solution|note|hint|have fun|enjoy|good luck|see |check |https?:)")
_DEMAND = re.compile(
    r"\b(?:must|cannot|can't|may|each|every|all|no|exactly|indicates?|contains?|sums?|are|is)\b"
)
# What any statement of any rules may say.
_COMMON = frozenset(
    "that this each every with into from such must have cell grid some once exac only digi numb plac cont "  # noqa: SIM905
    "appe fill empt repe give clue them they ther so".split()
)


def variants_in_rules(genre: GenreNames, rules: str) -> tuple[str, ...]:
    text = " ".join(rules[:_LONGEST_RULES].casefold().replace("’", "'").split())
    sentences = re.split(r"(?<=[.!?;])\)? ", text)
    summary = genre.summary.casefold()
    found = {
        variant
        for variant, words in _OPTIONS.items()
        if variant in genre.variants
        and any(re.search(words, sentence) and not _NO_DEMAND.search(sentence) for sentence in sentences)
    }
    found.update(
        variant for variant, words, own in _TWISTS if re.search(words, text) and not re.search(own, summary)
    )
    # An extra sentence is explained if a named variant accounts for it.
    if len(_additions(genre, text)) > len(found):
        found.add(UNKNOWN)
    return tuple(sorted(found))


def _additions(genre: GenreNames, text: str) -> list[str]:
    """The demands that follow "Normal Sudoku rules apply", unless they only spell those rules out."""
    name = "|".join(re.escape(name.casefold()) for name in genre.names)
    usual = "(?:normal|standard|classic|regular|usual)"
    reference = re.search(
        rf"(?:(?:{name}|{usual}) rules(?: apply)?|{usual} rules of (?:{name})(?: apply)?)"
        r"(?:[.;,]| (?=but|with|exc))",
        text,
    )
    if not reference:
        return []
    own = stems(genre.summary.casefold())
    additions = []
    for sentence in re.split(r"(?<=[.!?]) ", text[reference.end() :]):
        if _HOUSEKEEPING.match(sentence):
            break
        words = stems(sentence)
        if _CONTRAST.match(sentence) or (_DEMAND.search(sentence) and len(words - own) > len(words) / 3):
            additions.append(sentence)
    return additions


def stems(text: str) -> set[str]:
    """The beginnings of the words that set one text of rules apart from another."""
    return {word[:4] for word in re.findall(r"[a-z]{4,}", text.casefold())} - _COMMON
