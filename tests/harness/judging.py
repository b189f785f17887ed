"""A genre's referee and those of its variants, put together."""

from functools import cache
from itertools import product
from typing import NamedTuple

from ingest.model.board import Board
from tests.harness.boards import Scatter
from tests.harness.clues import PlainBoard, Setting
from tests.harness.near import Near, Written
from tests.harness.referee import find_referee

_LARGEST_NUMBER = 99


class Told(NamedTuple):
    mark: object  # as printed
    stated: int  # the number that it shows, or that its letter stands for
    true: int  # the number for which the genre's rules hold


class Judge:
    def __init__(self, genre, variants, region_numbers=False):
        self.genre, self.variants, self.region_numbers = genre, variants, region_numbers
        self.referee = referee = find_referee(genre)
        self.changes = changes = [find_referee(name, variant=True) for name in variants]
        self.drops = {name for change in changes for name in change.drops}
        self.added = [change.rules for change in changes if change.rules]
        self.meanings = [change.numbers for change in changes if change.numbers]
        self.attempts = next((change.attempts for change in changes if change.attempts), referee.attempts)
        self.answer = next((change.answer for change in changes if change.answer), referee.answer)
        self.every_solution = referee.every_solution or "fill-grid" in variants
        # A variant answers for the rules that it adds; the plain genre, for its own.
        self.tested = [*self.added, *self.meanings] if changes else [referee.rules]
        self.tested_names = {f"without {name}" for name in self.drops} if not self.added else set()

        self._host = next((change for change in changes if change.boards_for(genre)), None)
        boards = self._host.boards_for(genre) if self._host else referee.boards
        self.dealers = [each for each in boards if not isinstance(each, Board | Written)]
        # Boards drawn for other rules may not fit these, so they count as dealt.
        as_drawn = len(changes) == bool(self._host)
        self.drawn = [each for each in boards if as_drawn and isinstance(each, Board | Written)]
        self.borrowed = [each for each in boards if not as_drawn and isinstance(each, Board)]

    def plain(self, board):
        """The board as the genre's referee sees it: a number that a variant changes is a `?`."""
        b = self._printed(board)
        if not self.meanings:
            return b
        coded = "cipher" in self.variants
        texts = {i: mark.text for i, mark in enumerate(b.marks) if mark.kind == "text"}
        said = {i: text for i, text in texts.items() if text.isdigit() or (coded and "A" <= text <= "Z")}
        if coded and len(self.meanings) == 1:
            said = {i: text for i, text in said.items() if not text.isdigit()}
        hidden = b.reading(dict.fromkeys(said, "?"), unread=said)
        hidden.said = {i: b.marks[i] for i in said}
        hidden.told = cache(lambda *told: hidden.reading(dict(told), said.keys() - dict(told).keys()))
        return hidden

    def _printed(self, board):
        tally = next((change.tally for change in self.changes if change.tally), None)
        return PlainBoard.of(board, self.variants, Setting(self.referee, tally, self.region_numbers))

    def rulings(self, b, attempt):
        if not self.changes:
            return self.referee.rules(b, attempt)
        return self._with_numbers(b, attempt) if self.meanings else self._as_printed(b, attempt)

    def _as_printed(self, b, attempt):
        for ruling in self.referee.rules(b, attempt):
            if ruling[0] not in self.drops:
                yield ruling
        for rules in self.added:
            yield from rules(b, attempt)

    def _holds(self, b, attempt):
        return all(kept for _, kept in self._as_printed(b, attempt))

    def _with_numbers(self, b, attempt):
        """The rules hold for some true numbers, and the printed ones stand for those as the variants say."""
        rulings = []
        for ruling in self._as_printed(b, attempt):
            rulings.append(ruling)
            yield ruling
        if not all(kept for _, kept in rulings):
            return
        nearest = [("true numbers", False)]
        for clues in product(*(self._tellings(b, i, attempt) for i in b.said)):
            rulings = [ruling for meaning in self.meanings for ruling in meaning(b, clues)]
            if not all(kept for _, kept in rulings):
                nearest = rulings
            elif self._holds(b.told(*zip(b.said, (str(clue.true) for clue in clues), strict=True)), attempt):
                nearest = rulings
                break
        yield from nearest

    def _tellings(self, b, i, attempt):
        mark, truths = b.said[i], self._true_values(b, i, attempt)
        if mark.text.isdigit():
            return [Told(mark, int(mark.text), true) for true in truths]
        if len(self.meanings) == 1:
            return [Told(mark, true, true) for true in truths]
        # Another variant says how a letter's number differs from the truth.
        return [Told(mark, stated, true) for true in truths for stated in range(max(true, len(b.said)) + 2)]

    def _true_values(self, b, i, attempt):
        """Those that fit while the other numbers are unknown. Large ones are tried if no small one fits."""
        small = len(b.cells) + 3
        for values in (range(small), range(small, _LARGEST_NUMBER + 1)):
            if found := [value for value in values if self._holds(b.told((i, str(value))), attempt)]:
                return found
        return []

    def broken(self, b, attempt):
        return sorted({name for name, kept in self.rulings(b, attempt) if not kept})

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
        decisive = [n for n, near in nearly_right.items() if any(self.marks(b, a) not in right for a in near)]
        for attempt in right.values():
            own = (rules for rules in self.tested if rules not in self.meanings)
            self.tested_names.update(name for rules in own for name, _ in rules(b, attempt))
            if self.drops:
                decisive += [f"without {name}" for name, kept in self.referee.rules(b, attempt) if not kept]
        return set(right), decisive

    def prepare(self, random, board):
        """A dealt board with its numbers filled in and the variants' marks added, or None."""
        for change in self.changes:
            if change is not self._host and (extra := _own_marks(change)):
                board = board.but(marks=(*board.marks, *extra(random, self._printed(board).grid)))
        if any(mark.text == "$" for mark in board.marks):
            board = self._read_off_an_answer(random, board)
        for change in self.changes[::-1]:
            if board and change.adapt:
                board = board.but(marks=change.adapt(random, self._printed(board)))
        return board

    def _read_off_an_answer(self, random, board):
        assert not isinstance(self.attempts, Near), "A `$` needs attempts that do not depend on the solver."
        wanted = [i for i, mark in enumerate(board.marks) if mark.text == "$"]
        b = self._printed(board).reading(dict.fromkeys(wanted, "?"))
        attempts = list(self.attempts(b))
        random.shuffle(attempts)
        answer = next((attempt for attempt in attempts if self._holds(b, attempt)), None)
        if answer is None:
            return None
        for i in wanted:
            readings = (b.reading({i: str(value)}) for value in range(_LARGEST_NUMBER + 1))
            if (b := next((each for each in readings if self._holds(each, answer)), None)) is None:
                return None
        return board.but(marks=b.marks)


def _own_marks(change):
    """What a variant adds to the boards of the genres that it lists, for use on those of others."""
    dealers = (each for genre in change.genres for each in change.boards_for(genre))
    return next((each.extra for each in dealers if isinstance(each, Scatter) and each.extra), None)
