"""A drawing while its shapes are given their meanings."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence

from ingest.geometry import Place, Point, touching
from ingest.identify.sudoku.terms import HUES, constraints
from ingest.identify.sudoku.wording import Stated
from ingest.model.board import Board, Mark
from ingest.notation.forms import Form
from ingest.notation.interpret.working import WorkingBoard

# The meanings that links give to what is only drawn.
COSMETIC = (None, "line", "cage", "text", "circle", "rectangle")


class Claiming(WorkingBoard):
    def __init__(self, drawn: Board, form: Form, stated: Mapping[str, Stated], *, may_guess: bool) -> None:
        super().__init__(drawn, form)
        self.stated = dict(stated)
        self.may_guess = may_guess
        self.guessed: list[str] = []

    def drawn(self, kind: str, wanted: Callable[[Mark], object] = bool) -> list[Mark]:
        """The marks that have no meaning yet."""
        return [mark for mark in self.of_kind(kind) if mark.meaning in COSMETIC and wanted(mark)]

    def swap(self, old: Iterable[Mark], new: Iterable[Mark]) -> None:
        added = list(new)
        self.remove(old)
        self.add(added)

    def rules_among(self, *names: str) -> list[str]:
        """Those that are stated. Where none is and guesses are allowed, the first is guessed."""
        stated = [name for name in names if name in self.stated]
        return stated or ([self.guess(names[0])] if self.may_guess else [])

    def guess(self, name: str) -> str:
        self.stated.setdefault(name, Stated())
        self.guessed.append(name)
        return name

    def has_marks(self, name: str) -> bool:
        clues = constraints()[name].marks
        return any(clue.accepts(mark, self.grid) for mark in self.marks for clue in clues)

    def is_on(self, mark: Mark, place: Place) -> bool:
        """On an edge or a vertex means inside the outline."""
        at = on_lattice(mark.spot)
        is_inner = place not in Place.EDGE | Place.VERTEX or all(cell in self.grid for cell in touching(at))
        return self.grid.place(at) is place and is_inner


def on_lattice(point: Point, slack: float = 0.13) -> Point:
    """The centre, edge or vertex that is that near, if any."""
    nearest = round(2 * point[0]) / 2, round(2 * point[1]) / 2
    return nearest if max(abs(point[0] - nearest[0]), abs(point[1] - nearest[1])) <= slack else point


def by_color(
    names: Sequence[str], stated: Mapping[str, Stated], present: Collection[str | None]
) -> dict[str, list[str | None]]:
    """The drawn colours that each rule's words mean. A near one counts only if no rule names it exactly."""
    taken: dict[str, list[str | None]] = {name: [] for name in names}
    words = [(name, color) for name in names for color in dict.fromkeys(stated[name].colors)]
    for rank in range(3):
        free = set(present).difference(*taken.values())
        for name, color in list(words):
            for hue in HUES[color][rank : rank + 1]:
                if found := [c for c in (hue, *[None] * (hue == "gray")) if c in free]:
                    taken[name] += found
                    words.remove((name, color))
    return taken
