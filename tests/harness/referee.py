"""What a referee's file declares, and how the files are found."""

from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pathlib import Path

from tests.harness.answers import usual_answer

FOLDER = Path(__file__).parents[1] / "referees"
_VARIANT_FOLDERS = ("variants", "sudoku")


class Referee:
    """A genre's rules in plain Python.

    rules: (board, attempt) -> yields (name, whether it is kept)
    attempts: board -> every attempt at an answer; or a `Near`
    boards: `draw` and `Written` are all tried; `Scatter`, `Example` and functions of `random` deal more
    answer: (board, attempt) -> the marks that solving adds
    shaded: (board, attempt) -> the shaded cells, for variants, where the attempt is not a set of them
    closed: board -> the cells that a line may not use, for variants; those with a shade, unless given
    every_solution: false if the solver promises only to tell none, one and several apart
    """

    def __init__(
        self, rules, attempts, *boards, answer=usual_answer, shaded=None, closed=None, every_solution=True
    ):
        self.rules, self.attempts, self.boards, self.answer = rules, attempts, boards, answer
        self.shaded, self.closed, self.every_solution = shaded, closed or (lambda b: b.shades), every_solution


@dataclass(frozen=True, kw_only=True)
class VariantReferee:
    """A change to any genre's referee."""

    genres: object  # those to try it on: their ids, or a dict from each to boards in place of its own
    rules: object = None  # (board, attempt) -> yields the rules that it adds
    drops: tuple = ()  # the names of the genre's rules that no longer hold
    attempts: object = None  # in place of the genre's
    answer: object = None  # in place of the genre's
    numbers: object = None  # (board, a `Told` for each clue that is a number) -> yields rules
    tally: object = None  # (board, shaded cells, those that a clue covers) -> what the clue counts
    adapt: object = None  # (random, a genre's board) -> the marks of a board of this variant

    def boards_for(self, genre):
        return self.genres.get(genre, ()) if isinstance(self.genres, dict) else ()


@cache
def referee_files(variants=False):
    files = (path for path in sorted(FOLDER.glob("*/[!_]*.py")))
    return {p.stem.replace("_", "-"): p for p in files if (p.parent.name in _VARIANT_FOLDERS) == variants}


def find_referee(name, variant=False):
    path = referee_files(variant).get(name)
    assert path, f"{name} has no referee in tests/referees. docs/adding-a-genre.md says how to write one."
    return import_module(f"tests.referees.{path.parent.name}.{path.stem}").REFEREE
