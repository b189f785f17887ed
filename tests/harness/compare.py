"""The solver's solutions against the attempts that a referee accepts. Only this file uses the solver."""

import inspect
import re
from collections import Counter
from contextlib import closing
from functools import cached_property
from itertools import islice
from random import Random

from ingest.genres import find_genre
from ingest.model.errors import Invalid, Unsupported
from tests.harness.answers import plain_mark
from tests.harness.boards import Example, Scatter
from tests.harness.clues import PlainBoard
from tests.harness.judging import Judge
from tests.harness.near import Near, Written
from tests.harness.pictures import picture, source

_MOST_SOLUTIONS = 400
_MOST_SOLUTIONS_TO_VARY = 30
_DEALS_FOR_EACH_BOARD = 150
_MOST_BOARDS_FOR_A_RULE = 25
_REFUSALS_TO_GIVE_UP = 20


def solver_answers(genre, board, variants=(), most=None):
    """Each solution as a sorted tuple of plain marks."""
    b = PlainBoard.of(board, variants)
    with closing(find_genre(genre).solutions(board, variants, timeout=60)) as search:
        return [tuple(sorted(plain_mark(b, mark) for mark in marks)) for marks in islice(search, most)]


class Comparison:
    """One genre, with its variants, on one tiling. Any disagreement raises an `AssertionError`."""

    def __init__(self, genre, variants=(), tiling="square", spare=2):
        """`spare` is how many boards to compare, at least, among those that the solver calls unsolvable."""
        self.genre, self.variants, self.spare = genre, tuple(variants), spare
        self.tiling = "torus" if "toroidal" in variants and tiling == "square" else tiling
        self.name = " ".join([genre, *variants, *[tiling] * (tiling != "square")])
        self.judge = Judge(genre, self.variants, any(t.of_region for t in find_genre(genre).form.texts))
        self.solvable = self.unsolvable = 0
        self.refusals = Counter()  # why the solver would not take dealt boards
        self.witness = {}  # for a rule, a board where some attempt breaks it and no other

    def run(self, boards=4, seed=0, patience=_MOST_BOARDS_FOR_A_RULE, deals=_DEALS_FOR_EACH_BOARD):
        """Compare until that many dealt boards had solutions, and some more while a rule is idle."""
        for board in self.judge.drawn if self.tiling == "square" else ():
            self.compare(board)
        wanted = self.solvable + boards * bool(self._dealers)
        for board in self.deal(seed, deals * boards):
            self.try_dealt(board)
            if self.unsupported:
                break
            if self.solvable >= wanted and (self.solvable >= wanted + patience or not self.idle_rules):
                break
        return self.solvable >= max(wanted, 1)

    def check(self, boards=4):
        """The quick run, which also demands that the comparison could have failed."""
        enough = self.run(boards)
        refused = "".join(f"\nRefused {n} times: {why}" for why, n in self.refusals.most_common(3))
        assert enough, f"{self.name}: too few boards have a solution.{refused}"
        assert not self.idle_rules, (
            f"{self.name}: the solver could lack the rules {self.idle_rules} unnoticed, as no attempt breaks "
            f"only one of them. `python -m tests.harness {self.name}` looks for boards."
        )

    @property
    def unsupported(self):
        """The solver has refused many boards as having no meaning, and taken none."""
        refused = sum(count for why, count in self.refusals.items() if why.startswith("Unsupported"))
        return (
            refused >= _REFUSALS_TO_GIVE_UP
            and refused == self.refusals.total()
            and not self.solvable + self.unsolvable
        )

    @property
    def idle_rules(self):
        """Those under test that have not yet been the only rule that an attempt breaks."""
        if self.tiling != "square" and not self.variants:
            return []
        written = (re.findall(r'yield\s\(?\s*"(.+?)",', inspect.getsource(f)) for f in self.judge.tested)
        return sorted(self.judge.tested_names.union(*written) - self.witness.keys())

    @property
    def _dealers(self):
        if self.tiling == "square":
            return self.judge.dealers + [lambda random: random.choice(self.judge.borrowed)] * bool(
                self.judge.borrowed
            )
        return [each for each in self.judge.dealers if isinstance(each, Scatter) and not each.base]

    @cached_property
    def _draws_lines(self):
        """Whether the genre's lines join cells."""
        return "line" in find_genre(self.genre).answer

    def _size(self, random, rows, cols):
        """One that has about as many attempts on this tiling as the given one has on squares."""
        if self._draws_lines:
            return random.choice(
                {"hex": [(3, 4), (4, 3)], "tri": [(2, 7), (3, 7), (4, 7)], "torus": [(3, 3), (3, 4)]}[
                    self.tiling
                ]
            )
        if self.tiling == "tri" and rows * cols == 12 and "shade" in find_genre(self.genre).answer:
            return random.choice([(2, 6), (3, 4), (3, 5)])  # the last has a triangle with all twelve round it
        if self.tiling == "tri" and (rows * cols < 12 or random.random() < 0.5):
            return 2, -(-rows * cols // 2)
        return rows, cols

    def deal(self, seed, count):
        dealers = self._dealers
        for i in range(count if dealers else 0):
            random, dealer = Random(f"{self.name} {seed} {i}"), dealers[i % len(dealers)]
            if isinstance(dealer, Example):
                board = dealer.thin(random, find_genre(self.genre).example())
            elif self.tiling == "square":
                board = dealer(random)
            else:
                board = dealer(random, self.tiling, self._size(random, *dealer.size))
            if board := board and self.judge.prepare(random, board):
                yield board

    def try_dealt(self, board, every=False):
        """Most random boards have no solution, and only some of those are worth the brute force."""
        most = _MOST_SOLUTIONS_TO_VARY if isinstance(self.judge.attempts, Near) else _MOST_SOLUTIONS
        try:
            found = solver_answers(self.genre, board, self.variants, most + 1)
        except (Invalid, Unsupported) as error:
            self.refusals[f"{type(error).__name__}: {error}"] += 1
            return
        if len(found) > most:
            self.refusals[f"It has over {most} solutions."] += 1
        elif found or every or self.unsolvable < self.spare + self.solvable // 2:
            self.compare(board, found)

    def compare(self, board, found=None):
        """Returns the number of solutions."""
        written, board = (board.answers, board.board) if isinstance(board, Written) else (None, board)
        b = self.judge.plain(board)
        if isinstance(self.judge.attempts, Near) and not written:
            found = solver_answers(self.genre, board, self.variants) if found is None else found
            attempts = self.judge.attempts.around(b, found)
        else:
            attempts = [answer(b) for answer in written] if written else self.judge.attempts(b)
        attempts = list(attempts)
        right, nearly_right = self.judge.sort(b, attempts, self.witness)
        if found is None:
            found = solver_answers(self.genre, board, self.variants, len(right) + 1)
        if fault := self._fault(b, attempts, right, found):
            printed = picture(PlainBoard.of(board, self.variants))
            raise AssertionError(f"{self.name}: {fault}\non the board {source(board)}\n{printed}")
        self.witness |= dict.fromkeys(nearly_right, board)
        self.solvable += bool(right)
        self.unsolvable += not right
        return len(right)

    def _fault(self, b, attempts, right, found):
        for answer, times in Counter(found).items():
            if answer not in right:
                tried = (attempt for attempt in attempts if self.judge.marks(b, attempt) == answer)
                broken = min((self.judge.broken(b, attempt) for attempt in tried), key=len, default=None)
                why = (
                    f"breaks {broken}" if broken else f"is no attempt's answer. Its first marks: {answer[:2]}"
                )
                return f"the solver gives a solution that {why}\n{picture(b, answer)}"
            if times > 1:
                return f"the solver gives a solution {times} times\n{picture(b, answer)}"
        enough = len(right) if self.judge.every_solution else min(len(right), 2)
        if len(found) < enough:
            missed = min(right.difference(found))
            return (
                f"the solver finds {len(found)} of {len(right)} solutions, and misses\n{picture(b, missed)}"
            )
        return None
