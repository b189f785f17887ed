from ingest.genres._genre import Genre
from ingest.geometry import Place
from ingest.model.errors import Invalid
from ingest.notation import puzzlink as pz
from ingest.notation.forms import LETTER, Form, Text
from ingest.notation.sketch import sketch
from ingest.params.letters import LETTERS
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits
from ingest.solver.program import Lit, Program


def _letters(clues: Clues) -> str:
    letters = clues.param(LETTERS)
    for mark in clues.board.of_kind("text"):
        if mark.text not in set(letters):
            raise Invalid(f"The {mark.text} at {list(mark.spot)} is not one of the letters {letters}.")
    return letters


def rules(p: Program, clues: Clues) -> Digits[str]:
    letters = _letters(clues)
    placed = Digits(p, dict.fromkeys(clues.squares.cells, letters), blank=True)
    placed.give(clues.texts)

    # Every row and column holds each letter once.
    for line in filter(None, clues.squares.lines()):
        placed.each_once(line, letters)

    # A letter outside is the first one seen from there.
    for _, (cells, (first,)) in p.each(clues.outside):
        passed: list[Lit] = []
        for cell in cells:
            passed.append(placed.holds(cell, first))
            for other in letters.replace(first, ""):
                p.require(-placed.holds(cell, other), *passed)
        p.require(*passed[: max(len(cells) - len(letters) + 1, 0)])  # the others need room behind it

    placed.show()
    return placed


GENRE = Genre(
    id="easy-as-abc",
    names=(
        "Easy as ABC",
        "ABC",
        "Easy as",
        "Easy as ABCD",
        "Easy as ABCDE",
        "ABC End View",
        "End View",
        "Buchstabensalat",
        "ABCプレース",
    ),
    tags=("easy as abc",),
    summary="Place the given letters so that every row and column holds each once; other cells stay empty. "
    "A letter outside is the first one seen from there.",
    statements=(
        "Place the given letters in some cells so that each row and column contains each letter exactly "
        "once.",
        "Fill in the first letters of the alphabet in each row and column.",
        "Place letters from the range given outside the grid.",
        "Each row and column contains all the letters, with no repeats.",
        "The number of letters is given.",
        "Some cells stay empty.",
        "A letter outside the grid is the first letter seen from that side in its row or column.",
        "A clue outside the grid gives the first letter in its row or column from that direction.",
    ),
    form=Form(Text(LETTER, on=Place.CELL | Place.OUTSIDE), params=("letters",)),
    link=pz.Layout(
        "easyasabc",
        pz.Beside(LETTERS),
        pz.Coded(pz.NUM, pz.letter, pz.four_sides),
        pz.IfAny(pz.Coded(pz.NUM, pz.letter)),
    ),
    rules=rules,
    answer=("text",),
    example=lambda: sketch(
        """
            . . . .
            . . . .
            . . . .
            . . . .
        """,
        top=". B . .",
        left=". B . C",
        right="B . . .",
        letters="ABC",
    ),
)
