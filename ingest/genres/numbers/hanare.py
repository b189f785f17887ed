from itertools import combinations

from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.numbering import filled, one_size_a_region
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Digits[int]:
    digits = one_size_a_region(p, clues)
    numbered = filled(p, digits)

    # Two numbers with none between them are as far apart as they differ.
    for line in clues.squares.lines():
        sizes = [len(clues.regions[clues.region_of[cell]]) for cell in line]
        for a, b in combinations(range(len(line)), 2):
            if abs(sizes[a] - sizes[b]) != b - a - 1:
                p.require(-numbered[line[a]], -numbered[line[b]], *(numbered[c] for c in line[a + 1 : b]))

    digits.show()
    return digits


GENRE = Genre(
    id="hanare",
    names=("Hanare-gumi", "Hanare", "はなれ組"),
    summary="Put one number in each region, equal to its size. Between two successive numbers of a row or "
    "column lie as many empty cells as their difference.",
    statements=(
        "Place exactly one number into each region, equal to the number of cells in that region.",
        "If two numbers see each other in a row or column, the number of empty cells between them equals "
        "their difference.",
        "If two numbers are in the same row or column with no numbers between them, the amount of cells "
        "between them is their difference.",
        "If two numbers are in the same row or column with no other number between them, the count of "
        "empty cells between them equals their difference.",
    ),
    form=Form(Borders(), Text(), decoration=Decoration.FINISHED_REGIONS),
    link=pz.Layout("hanare", pz.BORDERS, pz.NUMBERS),
    holes=False,
    rules=rules,
    answer=("text",),
    example=lambda: sketch(
        """
            . . . . .
            . . . . .
            . 3 . . .
            . . . . 8
            5 . . . .
        """,
        regions="""
            a b c d d
            a b c d d
            a b c d d
            a e e d d
            a e e e e
        """,
    ),
)
