from collections import Counter
from itertools import pairwise

from ingest.genres._genre import Genre
from ingest.geometry import Cell, step
from ingest.model.errors import Invalid
from ingest.notation import puzzlink as pz
from ingest.notation.forms import LETTER, Form, Text
from ingest.notation.sketch import sketch
from ingest.params.words import WORDS
from ingest.rules.connectivity import connected
from ingest.rules.numbering import filled
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits
from ingest.solver.program import Lit, Program


def rules(p: Program, clues: Clues) -> Digits[str]:
    grid, words = clues.squares, Counter(clues.param(WORDS))
    if min(map(len, words)) < 2:
        raise Invalid("Each of params.words needs at least two letters.")
    letters = Digits(p, dict.fromkeys(grid.cells, sorted(set("".join(words)))), blank=True)
    letters.give(clues.texts)
    written = filled(p, letters)
    connected(p, grid, written, root=next(iter(clues.texts), None))

    # Each word is written once, with no letter before or after it.
    joining: dict[tuple[Cell, Cell], list[Lit]] = {pair: [] for pair in grid.pairs}
    for word, copies in words.items():
        places = p.choices(tuple(run) for run in grid.runs(len(word)))
        p.count(places.values(), copies)
        for run, placed in places.items():
            way = "right" if run[0][0] == run[1][0] else "down"
            for end in step(run[0], way, -1), step(run[-1], way):
                p.forbid(placed, written.get(end, p.false))
            for cell, letter in zip(run, word, strict=True):
                p.forbid(placed, -letters[cell][letter])
            for pair in pairwise(run):
                joining[pair].append(placed)

    # Letters that share a side are part of a word.
    for (a, b), ways in joining.items():
        p.count(ways, 1, when=(written[a], written[b]))

    letters.show()
    return letters


GENRE = Genre(
    id="scrabble",
    names=("Scrabble", "Criss-Cross", "Kriss Kross"),
    tags=("scrabble",),
    summary="Write letters so that they connect, and the runs of two or more, across and down, are "
    "exactly the listed words.",
    statements=(
        "Place letters into some cells so that each word of the list appears exactly once, read from left "
        "to right or from top to bottom.",
        "Every run of two or more letters must be a word from the list: no other words may be formed.",
        "All letters form one orthogonally connected area.",
        "Some letters are already given.",
        "The words form one connected crossword.",
        "No word of two letters is formed, except those given.",
        "A word is a run of two letters in a row or column, read left to right or from the top.",
        "Each word outside the grid appears exactly once.",
    ),
    form=Form(Text(LETTER), params=("words",), black_holes=True),
    link=pz.Layout(
        "scrabble", pz.Coded(pz.NUM, pz.letter), pz.Beside(WORDS), flags={"g": "all-letters-given"}
    ),
    rules=rules,
    answer=("text",),
    example=lambda: sketch(
        """
            . . . .
            . . . .
            R . . .
            . . . .
        """,
        words=["CART", "COLD", "RULE", "DEEP"],
    ),
)
