from collections import Counter, defaultdict

from ingest.genres._genre import Genre
from ingest.model.errors import Invalid
from ingest.notation.forms import LETTER, Borders, Form, Shades, Text
from ingest.notation.sketch import sketch
from ingest.params.words import WORDS
from ingest.rules.numbering import equals_apart
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits
from ingest.solver.program import Lit, Program


def rules(p: Program, clues: Clues) -> Digits[str]:
    grid, words = clues.grid, Counter(clues.param(WORDS))
    if sorted(map(len, clues.regions)) != sorted(map(len, words.elements())):
        raise Invalid(
            f"The {words.total()} params.words do not fit the sizes of the {len(clues.regions)} regions."
        )
    letters = Digits(p, dict.fromkeys(grid.cells, sorted(set("".join(words)))))
    letters.give(clues.texts)
    equals_apart(letters, grid.around)

    # Each cell has its place in its region's word, beside the next one.
    order = Digits(p, {cell: range(len(region)) for region in clues.regions for cell in region})
    uses: dict[str, list[Lit]] = defaultdict(list)
    for region in clues.regions:
        order.each_once(region, range(len(region)))
        spelt = p.choices(word for word in words if len(word) == len(region))
        p.count(spelt.values(), 1)
        for word, chosen in spelt.items():
            uses[word].append(chosen)
        for cell in region:
            beside = order.places(other for other in grid.neighbours(cell) if other in region)
            for index, lit in order[cell].items():
                if index:
                    p.require(-lit, *beside[index - 1])
                for word, chosen in spelt.items():
                    p.forbid(chosen, lit, -letters[cell][word[index]])
    for word, copies in words.items():
        p.count(uses[word], copies)
    for cell, _ in p.each(clues.shades):
        p.require(order[cell][0])

    letters.show()
    return letters


GENRE = Genre(
    id="meandering-words",
    names=("Meandering Words",),
    summary="Write each listed word into a region of its own, letter beside letter. Equal letters never "
    "touch, even at a corner, and a gray cell holds the first letter of its word.",
    statements=(
        "Place a letter into each cell.",
        "The letters in a region form an orthogonally connected chain that spells out one of the words "
        "given outside the grid.",
        "Each given word is used exactly once.",
        "Two instances of the same letter may not be in adjacent cells, not even diagonally.",
        "Shaded cells, if given, indicate the first letter of the word in a region.",
    ),
    form=Form(Borders(), Shades(("gray",)), Text(LETTER), params=("words",)),
    rules=rules,
    answer=("text",),
    example=lambda: sketch(
        """
            % . . %
            . . . .
            % . . .
        """,
        regions="""
            a b b b
            a a b b
            c c c c
        """,
        words=["MAP", "GRID", "CLUES"],
    ),
)
