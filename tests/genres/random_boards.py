"""Small random boards of the genres that shade cells or place pieces, as arguments to `sketch`."""

from dataclasses import dataclass, field
from itertools import product

from ingest.notation.sketch import sketch
from tests.genres.attempts import beside

DOT = {"nodes": [[0, 0]], "edges": []}
BAR = {"nodes": [[0, 0], [0, 1]], "edges": [[0, 1]]}
ELL = {"nodes": [[0, 0], [1, 0], [1, 1]], "edges": [[0, 1], [1, 2]]}
TEE = {"nodes": [[0, 0], [0, 1], [0, 2], [1, 1]], "edges": [[0, 1], [1, 2], [1, 3]]}
ZED = {"nodes": [[0, 0], [0, 1], [1, 1], [1, 2]], "edges": [[0, 1], [1, 2], [2, 3]]}
CUP = {"nodes": [[0, 0], [1, 0], [1, 1], [0, 1]], "edges": [[0, 1], [1, 2], [2, 3]]}
RING = {"nodes": CUP["nodes"], "edges": [*CUP["edges"], [3, 0]]}
KITE = {"nodes": [*RING["nodes"], [0, 2]], "edges": [*RING["edges"], [3, 4]]}


@dataclass
class Recipe:
    tokens: str = ""
    clues: int = 2
    regions: int = 0
    outside: str = ""
    size: tuple = (3, 4)
    params: list = field(default_factory=lambda: [{}])


GRAPHS = ([ELL, TEE], [BAR, RING], [ZED, DOT], [CUP, BAR], [KITE, ELL], [RING, TEE, CUP])
RECIPES = {
    "akari": Recipe("# #0 #1 #2 #? _"),
    "aquarium": Recipe("_ . .", 1, regions=2, outside=". . . . . 1 2 ?"),
    "nanro": Recipe("1 2 3 ? _", regions=3),
    "tapa": Recipe("0 2 3 5 1,1 1,2 ? 1,? ?,? _"),
    "lits": Recipe("_ . .", 1, regions=3, size=(4, 4)),
    "inverse-lits": Recipe("_ . .", 1, regions=3, size=(4, 5)),
    "norinori": Recipe("_ . .", 1, regions=3),
    "tren": Recipe("0 1 2 ? _", 3),
    "ghost-tren": Recipe("0 1 2 ? _"),
    "surf": Recipe("1 2 3 4 ? _", params=[{"graphs": graphs} for graphs in GRAPHS]),
    "turf": Recipe("1 2 3 4 4 5 6 ? _", 4),
    "nurikabe": Recipe("1 2 3 ? _"),
    "cave": Recipe("2 3 4 5 ?"),
    "kurodoko": Recipe("2 3 4 5 ? _"),
    "kurotto": Recipe("0 1 2 3 5 ? _", 3),
    "hitori": Recipe("1 2 3 1 2 3 ? _", 8),
    "choco-banana": Recipe("1 2 3 4 6 ? _"),
    "dominion": Recipe("A A B B ? _", 3),
    "nurimisaki": Recipe("2 3 ? ? _"),
    "aquapelago": Recipe("# #1 #2 #3 #? _"),
    "heyawake": Recipe("0 1 2 ? _", regions=4),
    "aqre": Recipe("2 3 4 7 9 ? _", regions=2, size=(3, 4)),
    "creek": Recipe("0 1 2 3 ?", 3),
    "nonogram": Recipe(outside=". 0 1 2 1,1 ? ? ? ? ?,? ?,1"),
    "yin-yang": Recipe("o * _"),
    "statue-park": Recipe(
        "o * _", params=[{"shapes": [["##", "#."], ["#"]]}, {"shapes": [["##"], ["#", "#"]]}]
    ),
    "shakashaka": Recipe("# #0 #1 #2 _", 1, size=(2, 3)),
    "minesweeper": Recipe("0 1 2 3 ? _", params=[{}, {"total": 3}]),
    "star-battle": Recipe(regions=4, size=(4, 4), params=[{"stars": 1}]),
    "tents": Recipe(":tree :tree :tree _", 3, outside=". . . . 0 1 ?"),
    "battleships": Recipe(
        ":wave :ship :ship-single :ship-middle :ship-end< :ship-end^ _",
        1,
        outside=". . . . . . 1 2",
        params=[{"fleet": [3, 1]}, {"fleet": [2, 1, 1]}],
    ),
}


def random_sketch(genre, random, size=None):
    recipe = RECIPES[genre]
    rows, cols = size or recipe.size
    cells = list(product(range(rows), range(cols)))
    drawn = dict(random.choice(recipe.params))

    def table(signs, rows=rows, cols=cols):
        return "/".join(" ".join(signs.get((r, c), ".") for c in range(cols)) for r in range(rows))

    def scatter(places):
        tokens = recipe.tokens.split() or ["."]
        return {at: random.choice(tokens) for at in random.sample(places, min(recipe.clues, len(places)))}

    if genre == "creek":
        vertices = list(product(range(0, 2 * rows + 1, 2), range(0, 2 * cols + 1, 2)))
        return {"fine": table(scatter(vertices), 2 * rows + 1, 2 * cols + 1)}
    drawn["cells"] = table(scatter(cells))
    if recipe.regions:
        names = dict(zip(random.sample(cells, min(recipe.regions, len(cells))), "abcd", strict=False))
        while len(names) < len(cells):
            cell = random.choice(cells)
            if cell not in names and (known := sorted(beside(cell) & names.keys())):
                names[cell] = names[random.choice(known)]
        drawn["regions"] = table(names)
    for side, length in (("top", cols), ("left", rows)) if recipe.outside else ():
        drawn[side] = " ".join(random.choices(recipe.outside.split(), k=length))
    return drawn


def board(cells="", **parts):
    """`sketch` on one line: a slash ends a row."""
    parts = {name: part.replace("/", "\n") if isinstance(part, str) else part for name, part in parts.items()}
    return sketch(cells.replace("/", "\n"), **parts)
