"""What can be seen along a row or column."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

from ingest.geometry import Cell, Point
from ingest.model.errors import Invalid
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits
from ingest.solver.program import Lit, Program


def sees(
    p: Program,
    rays: Iterable[Sequence[Cell]],
    clear: Mapping[Cell, Lit],
    count: int,
    when: Iterable[Lit] = (),
) -> None:
    """So many cells in all lie along the rays before the first of each that is not clear."""
    seen: dict[Cell, list[Lit]] = {}
    for ray in rays:
        so_far = p.true
        for cell in ray[: count + 1]:  # one too many is enough to break the rule
            so_far = p.all_of((so_far, clear[cell]))
            seen.setdefault(cell, []).append(so_far)
    p.count((ways[0] if len(ways) == 1 else p.any_of(ways) for ways in seen.values()), count, when=when)


def numbers_see(p: Program, clues: Clues, clear: Mapping[Cell, Lit]) -> None:
    """A number counts the clear cells in sight in its row and column, its own included."""
    for cell, number in p.each(clues.numbers):
        sees(p, clues.grid.rays(cell), clear, number - 1)


def runs(p: Program, line: Sequence[Lit], lengths: Sequence[int | None]) -> None:
    """The true literals form runs of these lengths, in this order. None is any length."""
    shortest = [length or 1 for length in lengths]
    slack = len(line) + 1 - sum(shortest) - len(shortest)
    if slack < 0:
        p.forbid()
        return

    def threshold(earliest: int) -> list[Lit]:
        """For each place, that something has happened by then, which it does within the slack."""
        open_places = list(p.choices(range(slack)).values())
        for before, after in pairwise(open_places):
            p.forbid(before, -after)
        return [p.false] * earliest + open_places + [p.true] * (len(line) + 1 - earliest - slack)

    covers: list[list[Lit]] = [[] for _ in line]
    earliest, may_begin = 0, [p.true] * (len(line) + 1)
    for length, least in zip(lengths, shortest, strict=True):
        begun = threshold(earliest)
        ended = [p.false] * length + begun if length else threshold(earliest + 1)
        for place in range(earliest, earliest + slack + least):
            p.forbid(begun[place], -may_begin[place])
            if not length:
                p.forbid(-begun[place], ended[place + 1])
            covers[place].append(p.all_of((begun[place], -ended[place])))
            p.forbid(begun[place], -ended[place], -line[place])
        earliest, may_begin = earliest + least + 1, [p.false, *ended]
    for lit, covering in zip(line, covers, strict=True):
        p.require(-lit, *covering)


def longest_so_far(p: Program, line: Sequence[Lit]) -> list[Lit]:
    """For each place, that a run of true literals ends there which is longer than all before it."""
    records = []
    run: list[Lit] = []  # that the open run has 1, 2, ... cells or more
    before: list[Lit] = []  # likewise for any run that ended earlier
    for lit, following in pairwise([*line, p.false]):
        before = [*(p.any_of(lits) for lits in zip(before, run, strict=True)), p.false]
        run = [p.all_of((lit, shorter)) for shorter in (p.true, *run)]
        beats = (p.all_of((long, -matched, -following)) for long, matched in zip(run, before, strict=True))
        records.append(p.any_of(beats))
    return records


def runs_as_stacked(p: Program, at: Point, line: Sequence[Lit], texts: Sequence[str]) -> None:
    """A stack of outside clues gives the line's runs in order. A `?` is any run, and a lone 0 is none."""
    lengths = [None if text == "?" else int(text) for text in texts]
    if 0 in lengths and len(lengths) > 1:
        raise Invalid(f"The clues at {list(at)} have a 0 among other numbers.")
    runs(p, line, [] if lengths == [0] else lengths)


def first_seen_is(p: Program, letters: Digits[str], line: Sequence[Cell], first: str) -> None:
    """With the empty cells left out, the line begins with this letter."""
    passed: list[Lit] = []
    for cell in line:
        passed.append(letters.holds(cell, first))
        for other, lit in letters[cell].items():
            if other != first:
                p.require(-lit, *passed)
    p.require(*passed)
