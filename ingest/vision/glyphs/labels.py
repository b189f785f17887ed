"""What the classifier can call a glyph."""

from string import ascii_uppercase, digits

TOUCHING = "touching"
OTHER = "other"

SIDES = ("up", "right", "down", "left")
CORNERS = ("up-right", "down-right", "down-left", "up-left")

CHARACTERS = (*digits, *ascii_uppercase, "?")
# The other small letters have their capitals' shapes, and only their size tells them apart.
SMALL_LETTERS = tuple("abdefghijkmnqrty")
KANJI = tuple("輪切同短長")  # the clues of Wagiri and Kusabi
SIGNS = ("+", "-", "×", "÷", "/", "\\", "=", "<", ">", "^", "v", "*")
ARROWS = tuple(f"arrow-{way}" for way in SIDES + CORNERS)
SHAPES = (
    *(f"triangle-{way}" for way in SIDES),
    *(f"ship-end-{way}" for way in SIDES),
    *("star", "sun", "moon", "tree", "tent", "wave", "fish", "mine"),
    *("disc", "ring", "square", "box", "diamond", "diamond-outline"),
)

# The order of the network's outputs.
LABELS = (*CHARACTERS, *SMALL_LETTERS, *KANJI, *SIGNS, *ARROWS, *SHAPES, TOUCHING, OTHER)

# Glyphs that some fonts draw alike. They share their probability, and only context can part them.
TWINS = (("0", "O", "ring"), ("1", "I"), ("×", "X"), ("v", "V"))
_FIRST_TWIN = {label: twins[0] for twins in TWINS for label in twins}


def look(label: str) -> str:
    """One name for all the labels that look alike: `O` and `ring` look like `0`."""
    return _FIRST_TWIN.get(label, label)
