"""Turns of phrase in a Sudoku's rules that belong to no one constraint."""

import re

from ingest.text.language import fold

_NUMBERS = {word: str(n) for n, word in enumerate("two three four five six seven eight nine ten".split(), 2)}  # noqa: SIM905
_EXAMPLE = re.compile(
    r"\(?\b(?:for (?:example|instance)|e\.? ?g\b|such as|example:)[^)]*\)?|\(\d{3,} [^)]*\)"
    r"|\((?:an? )?l.shape\w*\)"
)
# What is allowed, or need not be, changes no rule.
_ALLOWANCE = re.compile(
    r"\b\w+ are not necessarily (?:all |exhaustive)[^.;,)]*"
    r"|\bnot (?:all|every)\b[^.;,)]*|\b(?:no|without(?: a)?) negative constraints?\b[^.;)]*"
    r"|\b(?:different lines|(?:the|these|this) (?:sum|total)s?) (?:may|can|do not|don't)\b[^.;)]*"
    r"|\bnegative constraints? do(?:es)? not\b[^.;)]*"
    r"|\b(?:may|can|might)(?: or may not| also)? (?:repeat|be repeated"
    r"|(?:appear|occur) (?:more than once|twice|multiple times)|(?:include|contain|have) repeat"
    r"|(?:be|have) different|differ\b(?! by))[^.;]*"
    r"|\b(?:are|is) (?:allowed|permitted) to repeat[^.;]*"
    r"|\brepe\w+ (?:\w+ )?(?:are|is) (?:allowed|permitted)[^.;]*"
    r"|\b(?:if|where|when|as long as) (?:otherwise |it is |they are )?(?:allowed|permitted)[^.;)]*"
    r"|\ball clues are standard|\bno guessing[^.;)]*"
    r"|\b(?:not necessarily|(?:do(?:es)? not|don't) (?:necessarily )?(?:have|need) to|need not)\b[^.;,)]*"
    r"|\b\w+ (?:may|can|do not|don't|never) (?:branch|fork|cross|overlap)\W*$"
    r"|\b(?:other|unmarked) cells (?:may|can) (?:be|contain|hold) (?:either|any)[^.;)]*"
    r"|\bthere (?:may|can|might) be (?:other|more|further|unmarked)\b[^.;)]*"
)
_REWORDINGS = [
    (re.compile(pattern), plain)
    for pattern, plain in (
        (r"\(s\)", "s"),
        (r"\bno (digit|number|value)s? (?:may|can)\b", r"\1s cannot"),
        (r"\bat (?:a )?right angles?|\bperpendicular\w*", ""),
        (r"\bfirst (?=column|row)(\w+)", r"\1 1"),
        (r"\bfifth (column|row)", r"\1 5"),
        (r"\b(?:ninth|last) (column|row)", r"\1 9"),
        (r"\bsame.colou?red\b|\bof the same colou?r", ""),
        (r"^\W*so if r\dc\d.*", ""),
        (r"\bnonets?\b|\bjigsaw (?:piece|shape|region)", "region"),
        (r"(?<=\bline) segment|\b(?:absolute|numerical) (?=difference)", ""),
        (r"\bconsecutive (cells|squares) (?=(?:on|along) )", r"adjacent \1 "),
        (r"\b(?:that )?touch\w* (?:only )?(?:at|by) (?:a|their|the) corners?", "diagonally adjacent"),
        (r",? (?:and|or) vice versa|\((?:both )?exclusive\)|\bthe following conditions are met", ""),
        (r"\(?\b(?:not including|not counting|excluding) the (?:circle|bulb)[^.)]*\)?", ""),
        (r"\bin addition\b|\bin total\b", ""),
        (r"\bnot necessarily in (?:\w+ )?order", "in any order"),
        (r"\b(?:an? )?(?:arbitrary|whatever) order", "any order"),
        (r"\btotal(?:s|ling|ing)?\b(?! (?:number|amount|count))", "sum"),
        (r"\b(?:be|is|are) used\b|\boccup(?:y|ies)\b", "appear"),
        (r"\b(?:(?:that|which) )?shar(?:e|es|ing) (?:only )?a (?:corner|vertex)", "diagonally adjacent"),
        (
            r"\b(?:(?:that|which) )?shar(?:e|es|ing) an? (?:common )?(?:edge|side)|\bnext to each other",
            "adjacent",
        ),
        (r"\bconsequ?tive|\bconsectuive", "consecutive"),
        (r"\b(odd|even)((?: digits| numbers)?) ?\([\d, /]+(?:(?:and|or) \d)?\)", r"\1\2"),
        (r"\blong(?:est)? diagonal", "main diagonal"),
        (r"\b(?:where )?n is the (?:size|width|side|number of rows) (?:of|in) the (?:grid|puzzle)", ""),
        (r"\birregular(?:ly)?[ -]shape[sd]?\b", "irregular region"),
    )
]
# What a booklet adds for its grids of another size.
_OTHER_SIZE = re.compile(
    r"\(([^()]*\d[^()]*?) (?:in|on|for) (?:(?:the|an?) )?(?:(\d+) ?x ?\d+|smaller|larger)[^()]*\)"
)

MAY_REPEAT_IN_A_HOUSE = re.compile(
    r"(?<!no digit )(?<!no digits )(?<!no number )(?<!no numbers )"
    r"\b(?:may|can)(?: also)? (?:repeat|appear twice|appear more than once) "
    r"(?:\w+ ){1,2}(?:row|column|region|box|cage)"
)
# These often come with a standard rule's wording left whole.
CUSTOM = re.compile(
    r"\b(?:doubler|halver|negator|product|multipl[iy]|multiple of|divis(?:ible|or)|prime|average|snake"
    r"|chaos|wrogn|schr\w+dinger|yin.yang|draw (?:an?|\d|some)\b|shade (?:some|each|every|cells)"
    r"|to be (?:determined|deduced)|(?:must|to) be (?:found|discovered|determined)"
    r"|square (?:number|root)|perfect square|fibonacci"
    r"|all (?:the )?(?:circle|cage|arrow|line|bulb)s? (?:\w+ ){0,3}(?:different|distinct|same sum)"
    r"|cages (?:\w+ ){0,4}(?:have|share) (?:the |a )?(?:different|distinct|same|equal) sum"
    r"|(?:adjacent|next) to a cage|unmarked domino|(?:more|higher) or (?:one|1) (?:less|lower)"
    r"|(?:bulb|circle|arrow|cage|line)s (?:are|is) (?:not (?:shown|drawn)|hidden|missing|invisible)(?! \w)"
    r"|increase or decrease|exactly (?:one|1|2) (?:of the )?digits? in (?:each|a|every) circle appear"
    r"|not repeat (?:on|along) (?:an|the|any|each) arrow"
    r"|all (?:such|possible) (?:arrow|cage|thermo|line)|including (?:arrow|thermo))"
)
DECORATION = re.compile(r"\b(?:cosmetic|decorat|a?esthetic|(?:just|only) for (?:show|looks|fun))")
# Its meaning depends on which dots or letters the other sentences speak of.
ALL_ARE_GIVEN = re.compile(
    r"\W*(?:(?:the|a) )?negative constraints? (?:rules? )?appl(?:y|ies)\W*"
    r"|\W*there is a negative constraint\W*"
    r"|\W*all (?:possible |such )+(?:clue|mark|symbol|pair|letter)s are (?:given|shown|marked|indicated)\W*"
)
# It only says that there are such shapes, or how their lines are to be followed.
POINTS_OUT = re.compile(
    r"\W*(?:there (?:are|is)|the (?:grid|puzzle) (?:has|contains)) (?:some|several|a few|\w+)(?: \w+){1,2}"
    r"(?: (?:drawn |placed |marked )?(?:in|on) the grid)?\W*"
    r"|\W*(?:some|several)(?: \w+){1,2} (?:are|have been) (?:drawn|placed|marked|given|shown)"
    r"(?: (?:in|on) the grid)?\W*"
)
GO_STRAIGHT = re.compile(
    r"\blines?\b.*\b(?:go|goes|continue|pass|run)\w* straight"
    r"|\b(?:junction|crossing|intersection)\b.*\bstraight\b"
)
# A sentence may say these whatever its rule.
GLUE = (
    "Sudoku constraint standard partial irregular: two digits, numbers or values in adjacent cells that are "
    "separated, connected or attached by a small line, circle or clue with a black, white or gray colour, "
    "outside or inside, exactly one, and may always be so, with both of them, ie i.e., written left right "
    "wherever whenever begin throughout lie between move start obey satisfy listed "
    "symbol marking shaded possible located "
    "1-4 1-6 1-8 1-9 1-n n 6x6 8x8 9x9 nxn"
)


def plain(sentence: str, size: int) -> str:
    """In small letters and figures, without its examples and allowances."""

    def for_this_size(note: re.Match[str]) -> str:
        return f"\0{note[1]}" if note[2] == str(size) else ""

    text = re.sub(r"[a-z]+", lambda word: _NUMBERS.get(word[0], word[0]), fold(sentence))
    text = re.sub(
        r"\d+(?:(?:-| to )\d+)?[^\d\0]{0,12}\0\D*", "", _OTHER_SIZE.sub(for_this_size, text)
    )  # in its place
    for pattern, simpler in _REWORDINGS:
        text = pattern.sub(simpler, text)
    return _ALLOWANCE.sub(" ", _EXAMPLE.sub(" ", text.replace("\0", "")))
