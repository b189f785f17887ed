"""Pieces that move, on tracks that share no cell."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from itertools import pairwise

from ingest.geometry import Cell, Point, Topology
from ingest.solver.digits import Digits, V
from ingest.solver.program import Lit, Program
from ingest.solver.unknown import Unknown

Track = tuple[Cell, ...]  # from a piece's first place to its last


class Moves(Unknown):
    """Each piece takes one of the tracks that are listed for it."""

    def __init__(self, p: Program, grid: Topology, tracks: Mapping[Cell, Iterable[Track]]) -> None:
        self._p = p
        self.grid = grid
        self.tracks = {start: p.choices(dict.fromkeys(listed)) for start, listed in tracks.items()}
        over: dict[Cell, list[Lit]] = defaultdict(list)
        self.final = {cell: p.atom() for cell in grid.cells}  # that a piece ends there
        for options in self.tracks.values():
            p.count(options.values(), 1)
            for track, taken in options.items():
                p.rule(self.final[track[-1]], taken)
                for cell in track[1:]:
                    over[cell].append(taken)
        for cell, lits in over.items():
            p.count(lits, 0, int(cell not in tracks))

    def only(self, start: Cell, fits: Callable[[Track], bool]) -> None:
        """This piece's track fits."""
        for track, taken in self.tracks[start].items():
            if not fits(track):
                self._p.forbid(taken)

    def show(self) -> None:
        segments: dict[Point, Lit] = defaultdict(self._p.atom)
        for options in self.tracks.values():
            for track, taken in options.items():
                for a, b in pairwise(track):
                    self._p.rule(segments[self.grid.edge(a, b)], taken)
        self._p.show_each(segments, kind="line")


class Walks(Unknown):
    """Each piece stays, or takes any path of steps that are allowed."""

    def __init__(
        self,
        p: Program,
        grid: Topology,
        starts: Collection[Cell],
        may_step: Callable[[Cell, Cell], bool] = lambda *_: True,
    ) -> None:
        self._p = p
        self.grid = grid
        self.starts = starts
        self.steps = {
            a: p.choices(b for b in grid.neighbours(a) if b not in starts and may_step(a, b))
            for a in grid.cells
        }
        self.visits = dict.fromkeys(grid.cells, p.false) | self.onward(dict.fromkeys(starts, p.true))
        self.final: dict[Cell, Lit] = {}  # that a piece ends there
        for cell, steps in self.steps.items():
            p.count([*steps.values(), -self.visits[cell]], 0, 1)
            p.count((self.step(other, cell) for other in grid.neighbours(cell)), 0, 1)
            self.final[cell] = p.all_of((self.visits[cell], *(-lit for lit in steps.values())))

    def step(self, a: Cell, b: Cell) -> Lit:
        return self.steps[a].get(b, self._p.false)

    def _in_reach(self, cells: Iterable[Cell]) -> list[Cell]:
        found = list(cells)
        seen = set(found)
        for cell in found:
            found += [other for other in self.steps[cell] if other not in seen]
            seen.update(self.steps[cell])
        return found

    def onward(self, sources: Mapping[Cell, Lit]) -> dict[Cell, Lit]:
        """That a cell is a source whose condition holds, or comes after one on its track."""
        p = self._p
        after = {cell: p.atom() for cell in self._in_reach(sources)}
        for cell, condition in sources.items():
            p.rule(after[cell], condition)
        for cell, lit in after.items():
            for other, step in self.steps[cell].items():
                p.rule(after[other], lit, step)
        return after

    def carry(self, loads: Mapping[Cell, Collection[V]]) -> Digits[V]:
        """Every piece has one of its values, and so has each cell of its track."""
        p = self._p
        options: dict[Cell, dict[V, None]] = {cell: {} for cell in self.grid.cells}
        for start, values in loads.items():
            for cell in self._in_reach([start]):
                options[cell] |= dict.fromkeys(values)
        carried = Digits(p, options, blank=True)
        for cell, steps in self.steps.items():
            p.same(self.visits[cell], p.any_of(carried[cell].values()))
            for other, step in steps.items():
                for value, lit in carried[other].items():
                    p.same(carried.holds(cell, value), lit, when=[step])
        return carried

    def deliver(self, loads: Mapping[Cell, Collection[V]]) -> dict[Cell, dict[V, Lit]]:
        """For each cell, that a piece of each value ends there."""
        carried = self.carry(loads)
        return {
            cell: {value: self._p.all_of((final, lit)) for value, lit in carried[cell].items()}
            for cell, final in self.final.items()
        }

    def show(self) -> None:
        p, grid = self._p, self.grid
        segments = {grid.edge(a, b): p.any_of((self.step(a, b), self.step(b, a))) for a, b in grid.pairs}
        p.show_each(segments, kind="line")
