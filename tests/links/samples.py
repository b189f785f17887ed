"""One link of each format, each long enough to be wrapped and with a `+` in its data."""

from ingest.links.penpa import encode_penpa
from ingest.links.sudokupad import encode_sudokupad
from ingest.model.document import Puzzle, Verdict
from ingest.notation.sketch import sketch

_AKARI = sketch(". . . \n . #4 . \n . . .")
_BULBS = sketch(". :circle . \n :circle . :circle \n . :circle .").marks
_SUDOKU = sketch("1 . . . \n . . 2 . \n . 3 . . \n . . . 4", regions="a a b b\n" * 2 + "c c d d\n" * 2)

PENPA = encode_penpa(Puzzle(board=_AKARI, verdict=Verdict(status="unique", solution=_BULBS)), ("circle",))
PUZZLINK = "https://puzz.link/p?shikaku/20/20/+100" + "2g3h" * 15 + "z" * 16 + "j"
_TITLED = (Puzzle(board=_SUDOKU, title="Corners and their neighbours" + "!" * n) for n in range(99))
SUDOKUPAD = next(link for link in map(encode_sudokupad, _TITLED) if "+" in link)

assert all("+" in link for link in (PENPA, PUZZLINK, SUDOKUPAD))
assert "&a=" in PENPA
