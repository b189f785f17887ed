"""A genre's referee and those of its variants, put together."""

from tests.harness.clues import PlainBoard
from tests.harness.drawing import crossing_loops, loops
from tests.harness.near import Near
from tests.harness.referee import find_referee

_LARGEST_NUMBER = 99


class Judge:
    def __init__(self, genre, variants):
        self.variants = variants
        self.referee = referee = find_referee(genre)
        self.changes = changes = [find_referee(name, variant=True) for name in variants]
        self.drops = {name for change in changes for name in change.drops}
        self.added = [change.rules for change in changes if change.rules]
        self.attempts = next((change.attempts for change in changes if change.attempts), referee.attempts)
        self.answer = next((change.answer for change in changes if change.answer), referee.answer)
        own = (change.genres.get(genre) for change in changes if isinstance(change.genres, dict))
        self.boards = next(filter(None, own), referee.boards)
        self.every_solution = referee.every_solution or bool(changes)
        self.changed_rules = bool(self.added)
        # A variant answers for the rules that it adds; the plain genre, for its own.
        self.tested = self.added if changes else [referee.rules]
        self.tested_names = set()

    def size_on(self, tiling, size):
        """About as many attempts as on squares."""
        rows, cols = size
        if self.referee.attempts in (loops, crossing_loops):
            return {"hex": (3, 4), "tri": (4, 7), "torus": (3, 4)}[tiling]
        return (2, rows * cols // 2) if tiling == "tri" and rows * cols < 12 else size

    def rulings(self, b, attempt):
        if not self.changes:
            return self.referee.rules(b, attempt)
        return self._changed_rulings(b, attempt)

    def _changed_rulings(self, b, attempt):
        for ruling in self.referee.rules(b, attempt):
            if ruling[0] not in self.drops:
                yield ruling
        for rules in self.added:
            yield from rules(b, attempt)

    def broken(self, b, attempt):
        return sorted({name for name, kept in self.rulings(b, attempt) if not kept})

    def accepts(self, b, attempt):
        return all(kept for _, kept in self.rulings(b, attempt))

    def marks(self, b, attempt):
        return tuple(sorted(self.answer(b, attempt)))

    def sort(self, b, attempts, settled):
        """The right answers, and the rules not yet settled that are alone in ruling out some other answer."""
        right, nearly_right, rulings = {}, {}, self.rulings
        for attempt in attempts:
            only = None
            for name, kept in rulings(b, attempt):
                if not kept and name != only:
                    if only or name in settled:
                        break
                    only = name
            else:
                if only:
                    nearly_right.setdefault(only, []).append(attempt)
                else:
                    right[self.marks(b, attempt)] = attempt
        for attempt in right.values():
            self.tested_names.update(name for rules in self.tested for name, _ in rules(b, attempt))
        decisive = [n for n, near in nearly_right.items() if any(self.marks(b, a) not in right for a in near)]
        return set(right), decisive

    def complete(self, random, board):
        """The board with each `$` read off a random right answer, or None if it has none."""
        open_marks = [i for i, mark in enumerate(board.marks) if mark.text == "$"]
        if not open_marks:
            return board
        assert not isinstance(self.attempts, Near), "A `$` needs attempts that do not depend on the solver."
        b = PlainBoard.of(board, self.variants).reading(dict.fromkeys(open_marks, "?"))
        attempts = list(self.attempts(b))
        random.shuffle(attempts)
        answer = next((attempt for attempt in attempts if self.accepts(b, attempt)), None)
        if answer is None:
            return None
        for i in open_marks:
            readings = (b.reading({i: str(value)}) for value in range(_LARGEST_NUMBER + 1))
            if (b := next((each for each in readings if self.accepts(each, answer)), None)) is None:
                return None
        return board.but(marks=b.marks)
