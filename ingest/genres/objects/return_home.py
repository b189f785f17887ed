from itertools import product
from string import ascii_uppercase

from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits
from ingest.solver.moves import Walks
from ingest.solver.program import Program

_CODES = [*ascii_uppercase, *"0123456789", *(f"-{digit}" for digit in pz.DIGITS)]
_LETTERS = {".": "?"} | dict(zip(_CODES, pz.LETTERS.values(), strict=False))


def rules(p: Program, clues: Clues) -> Walks:
    walks = Walks(p, clues.grid, clues.texts)
    ends = walks.deliver({cell: [letter] for cell, letter in clues.texts.items()})

    # Regions and letters pair off.
    letters = sorted(set(clues.texts.values()))
    homes = Digits(p, {region[0]: letters for region in clues.regions})
    homes.each_once(homes.cells, letters)

    # Every letter ends at home.
    for region, letter in product(clues.regions, letters):
        home = homes.holds(region[0], letter)
        arrivals = [ends[cell][letter] for cell in region if letter in ends[cell]]
        p.same(home, p.any_of(arrivals))
        p.count(arrivals, list(clues.texts.values()).count(letter), when=[home])

    walks.show()
    return walks


GENRE = Genre(
    id="return-home",
    names=("Return Home", "Kaero", "Ouchi ni Kaerou", "お家に帰ろう"),
    summary="Move letters along paths that share no cell, so that every region holds all the copies of "
    "one letter and nothing else.",
    statements=(
        "Move some letters so that each region contains all copies of exactly one letter.",
        "Identical letters end in the same region, and different letters in different regions.",
        "Each region must contain at least one letter.",
        "A letter may move horizontally and vertically, and its path may turn.",
        "The paths of the letters may not cross each other, other letters, or the starting points of other "
        "letters.",
        "Paths may not cross or overlap.",
        "Move letters so that each region contains all instances of one letter, and no other letters.",
        "A cell may be used at most once: as the starting point of a letter, as part of a path, or as a "
        "letter's final destination.",
    ),
    form=Form(Borders(), Text("[A-Za-z]")),
    link=pz.Layout("kaero", pz.BORDERS, pz.spelled(_LETTERS, skip="a")),
    rules=rules,
    answer=("line",),
    example=lambda: sketch(
        """
            . . C .
            . . A .
            B C A B
        """,
        regions="""
            a a a a
            b b c c
            b b c c
        """,
    ),
)
