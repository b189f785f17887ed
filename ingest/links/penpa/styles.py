"""Penpa's numbered colours and line styles, in the contract's words. To write one, take its first entry."""

from ingest.geometry import STEPS

CROSSED = 98  # in place of a line style: a small cross on that edge
DOUBLE = 30

# 1 is a very dark grey and the default tool, so setters use it for black.
SURFACES = {
    4: "black", 1: "black", 3: "gray", 8: "gray", 2: "green", 5: "blue", 6: "red", 7: "yellow", 9: "pink",
    10: "orange", 11: "purple", 12: "brown",
}  # fmt: skip

# For symbols and thick lines, which have few colours of their own.
CUSTOM_COLORS = {
    "green": "rgba(60,190,80,1)", "purple": "rgba(160,80,220,1)", "blue": "rgba(40,110,230,1)",
    "orange": "rgba(255,150,0,1)", "red": "rgba(230,30,30,1)", "yellow": "rgba(240,220,0,1)",
    "pink": "rgba(255,130,200,1)",
}  # fmt: skip
THICK_LINES = ("nobulbthermo", "squareframe")  # the lists of paths whose colours are read and written

# The colour of the text, and of the disc behind it.
TEXTS: dict[int, tuple[str | None, str | None]] = {
    1: (None, None), 2: ("green", None), 3: ("gray", None), 4: ("white", None), 9: ("blue", None),
    8: ("light-blue", None), 10: ("red", None), 0: (None, None), 5: (None, None), 6: (None, "white"),
    7: (None, "black"), 11: (None, "red"),
}  # fmt: skip

# Colour and style. A stroke with no style is a plain bold one.
STROKES: dict[int, tuple[str | None, str | None]] = {
    2: (None, None), 21: (None, None), 4: (None, None), 3: ("green", None), 5: ("gray", None),
    8: ("red", None), 9: ("blue", None), DOUBLE: ("green", None), 80: (None, "thin"), 1: (None, "thin"),
    12: (None, "dotted"), 13: (None, "heavy-dotted"), 17: (None, "heavy-dotted"), 14: ("gray", "dashed"),
    40: ("gray", "short"), 10: (None, "dashed"), 15: ("gray", "dashed"), 16: (None, "thin"),
    7: ("gray", "thin"),
}  # fmt: skip

# By the digit that ends a number with an arrow.
TEXT_ARROWS = ("up", "left", "right", "down", "up-left", "up-right", "down-left", "down-right")

HEX_TEXT_ARROWS = (
    330,
    30,
    270,
    90,
    210,
    150,
)  # degrees clockwise from up, to each neighbour in reading order

# Where small text sits, by the direction from the cell's centre.
SLOTS = {
    offset: name.replace("up", "top").replace("down", "bottom") for name, offset in STEPS.items()
}  # fmt: skip

# By the layer's key: the style of the paths that it lists.
PATHS = {
    "thermo": "thermometer",
    "nobulbthermo": "thermometer-without-bulb",
    "arrows": "arrow",
    "direction": "arrow-without-ring",
    "squareframe": "band",
    "polygon": "polygon",
}
