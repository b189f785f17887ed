"""A genre's referee and those of its variants, put together."""

from functools import cache
from itertools import product
from typing import NamedTuple

from ingest.genres import find_genre
from ingest.model.board import Board
from ingest.variants import find_variant
from tests.harness.boards import Scatter
from tests.harness.clues import PlainBoard, Setting, number
from tests.harness.drawing import LineSet
from tests.harness.near import Near, Written
from tests.harness.pieces import Moves, Partition
from tests.harness.referee import find_referee, referee_files

_LARGEST_NUMBER = 99
_PARTS = {"Cells": frozenset, "Digits": dict, "Division": Partition, "Lines": LineSet, "Walks": Moves}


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
        # Sudoku's variants take every mark for their own, which on another genre's boards is not so.
        folders = {referee_files(variants=True)[name].parent.name for name in variants}
        self._are_guests = folders == {"sudoku"} and not self._host
        self._brought = set()  # the marks that variants added to the board last dealt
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
        """A variant's rules may take it for granted that the genre's hold."""
        all_kept = True
        for name, kept in self.referee.rules(self._views(b)[0], attempt):
            if name not in self.drops:
                all_kept &= bool(kept)
                yield name, kept
        if all_kept:
            yield from self._added_rulings(b, attempt)

    def _added_rulings(self, b, attempt):
        for variant, change in zip(self.variants, self.changes, strict=True):
            if change.rules:
                yield from change.rules(self._views(b)[1], self._part_for(variant, b, attempt))

    def _views(self, b):
        """The genre's board and the variants'. Neither sees the marks that are clues only of the other."""
        if "views" not in vars(b):
            b.views = b, b
            if self._are_guests:
                genres = b.with_marks(mark for mark in b.marks if mark not in self._brought)
                brought = [mark for mark in b.marks if mark in self._brought or mark.kind == "border"]
                b.views = genres, b.with_marks(brought)
                b.views[1].shaded_in = genres.shaded_in
        return b.views

    def _part_for(self, variant, b, attempt):
        """The attempt as the variant speaks of it: one of its parts, or the numbers that it writes."""
        wanted = _kinds_of_attempt(variant)
        if frozenset in wanted and self.referee.shaded:
            return attempt
        for part in (attempt, *attempt) if type(attempt) is tuple else (attempt,):
            if isinstance(part, wanted):
                return part
        if dict in wanted and not self.referee.shaded and "text" in find_genre(self.genre).answer:
            givens = {at: n for at, n in self._views(b)[0].numbers.items() if at in b.white}
            written = {m.at: number(m.text) for m in self.answer(b, attempt) if m.kind == "text"}
            return dict.fromkeys(b.cells) | givens | written
        return attempt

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
            own = self._added_rulings(b, attempt) if self.changes else self.referee.rules(b, attempt)
            self.tested_names.update(name for name, _ in own)
            if self.drops:
                decisive += [f"without {name}" for name, kept in self.referee.rules(b, attempt) if not kept]
        return set(right), decisive

    def prepare(self, random, board):
        """A dealt board with its numbers filled in and the variants' marks added, or None."""
        self._brought = set()
        for change in self.changes:
            if change is not self._host and (extra := _own_marks(change, self.genre)):
                brought = list(extra(random, self._printed(board).grid))
                self._brought = set(brought).union(self._brought).difference(board.marks)
                board = board.but(marks=(*board.marks, *brought))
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


@cache
def _kinds_of_attempt(variant):
    kinds = [kind for change in find_variant(variant).changes for kind in getattr(change, "kinds", ())]
    return tuple(_PARTS[base.__name__] for kind in kinds for base in kind.__mro__ if base.__name__ in _PARTS)


def _own_marks(change, guest):
    """What a variant adds to the boards of the genres that it lists, for use on those of others."""
    most_alike = sorted(change.genres, key=lambda genre: find_genre(genre).answer != find_genre(guest).answer)
    dealers = (each for genre in most_alike for each in change.boards_for(genre))
    return next((each.extra for each in dealers if isinstance(each, Scatter) and each.extra), None)
