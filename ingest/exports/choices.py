"""What a visitor can narrow the gallery by. Each choice is a class on the cards that it keeps."""

from calendar import month_name
from collections import Counter
from collections.abc import Callable, Sequence
from datetime import date
from typing import NamedTuple

from ingest.exports.trust import trust
from ingest.model.document import Puzzle

_MOST_DAYS = 62  # a longer list is of no use to pick from


class Choice(NamedTuple):
    name: str
    css_class: str  # made of numbers, since a name from a file can't be trusted in a style sheet
    puzzles: int


class Menu:
    """`answers` gives the choices that keep a puzzle: each with what it is sorted by, and its name."""

    def __init__(
        self, title: str, puzzles: Sequence[Puzzle], answers: Callable[[Puzzle], list[tuple[str, str]]]
    ) -> None:
        self.title, self._answers = title, answers
        counts = Counter(answer for puzzle in puzzles for answer in answers(puzzle))
        self._choices = {
            answer: Choice(answer[1], f"{title.lower()}-{number}", count)
            for number, (answer, count) in enumerate(sorted(counts.items()))
            if count < len(puzzles)
        }

    @property
    def choices(self) -> list[Choice]:
        return list(self._choices.values())

    def classes(self, puzzle: Puzzle) -> list[str]:
        return [
            self._choices[answer].css_class for answer in self._answers(puzzle) if answer in self._choices
        ]


def menus(puzzles: Sequence[Puzzle]) -> list[Menu]:
    """Only those that would leave something out."""
    with_days = len({puzzle.date for puzzle in puzzles}) <= _MOST_DAYS
    offered = (
        Menu(
            "Setter",
            puzzles,
            lambda puzzle: [(puzzle.author.casefold(), puzzle.author)] if puzzle.author else [],
        ),
        Menu("Date", puzzles, lambda puzzle: _periods(puzzle)[: 3 if with_days else 2]),
        Menu("Checked", puzzles, lambda puzzle: [("", trust(puzzle))]),
    )
    return [menu for menu in offered if menu.choices]


def _periods(puzzle: Puzzle) -> list[tuple[str, str]]:
    try:
        day = date.fromisoformat(puzzle.date or "")
    except ValueError:
        return []
    month, key = f"{month_name[day.month]} {day.year}", day.isoformat()
    return [(key[:4], str(day.year)), (key[:7], month), (key, f"{day.day} {month}")]
