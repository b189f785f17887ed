from collections import Counter

from ingest.genres._genre import Genre
from ingest.model.errors import Invalid
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.params.words import WORDS
from ingest.rules.numbering import white_runs
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Digits[str]:
    grid, words = clues.squares, Counter(clues.param(WORDS))
    slots = [run for run in white_runs(grid) if len(run) > 1]
    if sorted(map(len, slots)) != sorted(map(len, words.elements())):
        raise Invalid(
            f"The lengths of the {words.total()} params.words are not those of the grid's {len(slots)} runs."
        )
    letters = Digits(p, dict.fromkeys(grid.cells, sorted(set("".join(words)))))
    letters.give(clues.texts)

    entries = [p.choices(word for word in words if len(word) == len(slot)) for slot in slots]
    for slot, options in zip(slots, entries, strict=True):
        p.count(options.values(), 1)
        for index, cell in enumerate(slot):
            for letter, lit in letters[cell].items():
                p.same(lit, p.any_of(chosen for word, chosen in options.items() if word[index] == letter))
    for word, copies in words.items():
        p.count((options[word] for options in entries if word in options), copies)

    letters.show()
    return letters


GENRE = Genre(
    id="nansuke",
    names=("Nansuke", "Number Skeleton", "ナンスケ", "ナンバースケルトン"),
    summary="Fill every white cell so that the runs of two or more, across and down, are exactly the "
    "listed words or numbers.",
    statements=(
        "Place a letter or digit into each empty cell.",
        "Each of the words or numbers given outside the grid appears in the grid, reading from left to "
        "right or from top to bottom.",
        "Each word of the list is used exactly once.",
        "Each of the words given outside the grid appears in it, read left to right or top to bottom.",
    ),
    form=Form(Text(r"[A-Z0-9]"), params=("words",), black_holes=True),
    rules=rules,
    answer=("text",),
    example=lambda: sketch(
        """
            . A . .
            . _ _ .
            . _ _ .
            . . . .
        """,
        words=["CART", "COLD", "TIME", "DOVE"],
    ),
)
