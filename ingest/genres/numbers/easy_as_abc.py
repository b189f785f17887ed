from ingest.genres._genre import Genre
from ingest.geometry import Place
from ingest.notation import puzzlink as pz
from ingest.notation.forms import LETTER, Form, Text
from ingest.notation.sketch import sketch
from ingest.params.letters import LETTERS
from ingest.rules.letters import letters_once_in_each_line
from ingest.rules.sightlines import first_seen_is
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Digits[str]:
    letters, placed = clues.param(LETTERS), letters_once_in_each_line(p, clues)

    # A letter outside is the first one seen from there.
    for _, (cells, (first,)) in p.each(clues.outside):
        first_seen_is(p, placed, cells, first)
        # Implied: the other letters need room behind it.
        p.require(*(placed.holds(cell, first) for cell in cells[: max(len(cells) - len(letters) + 1, 0)]))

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
        "Letterraam",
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
        "It shows the letter that comes first from that direction.",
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
