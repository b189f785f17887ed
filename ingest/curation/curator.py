"""The public way to change an archive."""

import os
from dataclasses import replace
from pathlib import Path

from ingest.archive import deciding
from ingest.archive.held import HeldProblem
from ingest.archive.store import Archive
from ingest.batch.options import checked_timeout
from ingest.batch.recheck import recheck
from ingest.batch.run import Watcher, Workers
from ingest.curation import confirming, links
from ingest.curation.blank import blank_board
from ingest.curation.details import read_details
from ingest.curation.grids import Adding
from ingest.curation.originals import source_called
from ingest.curation.saving import approval
from ingest.curation.setters import puzzles_by
from ingest.model.document import Problem, Puzzle
from ingest.model.errors import InputError
from ingest.pipeline.job import DEFAULT_TIMEOUT, Options

_SHORTEST_ID = 6


class Curator:
    """Each method is one action, which `undo` takes back, and gives the ids that it changed or made.

    The start of an id will do. What can't be done raises InputError, and changes nothing.
    """

    def __init__(
        self,
        archive: str | os.PathLike[str],
        *,
        timeout: float = DEFAULT_TIMEOUT,
        password: str | None = None,
    ) -> None:
        """`password` opens the archive's copies of locked PDFs."""
        self._archive = Archive(Path(archive))
        self._timeout = checked_timeout(timeout)
        self._options = Options(timeout=timeout, password=password)

    def problems(self) -> dict[str, Problem]:
        """Those that are neither solved nor dismissed, by id."""
        return {held.id: held.problem for held in self._archive.held_problems() if held.state == "open"}

    def edit(self, *ids: str, **details: object) -> list[str]:
        """Set any of label, title, author, date, points, genre, variants and role. None takes one away."""
        changes = read_details(details)
        return deciding.decide(
            self._archive,
            ids,
            lambda held: held.decision.but(details=held.decision.details | changes),
            self._timeout,
        )

    def merge_setters(self, *spellings: str, into: str) -> list[str]:
        return self.edit(
            *(each for name in spellings for each in puzzles_by(self._archive, name)), author=into
        )

    def confirm(self, puzzle_id: str) -> list[str]:
        """Its guessed genre and its doubted wordings, for all the puzzles that share them."""
        return confirming.confirm(self._archive, puzzle_id, self._timeout)

    def approve(self, *puzzles: str | Puzzle) -> list[str]:
        """Vouch for boards: by id as they stand, or as edited copies that still have their `id`."""
        edited = {puzzle.id or "": puzzle for puzzle in puzzles if isinstance(puzzle, Puzzle)}
        if "" in edited:
            raise InputError(
                "no-such-puzzle", "A puzzle to approve needs its `id`. Start from the archive's copy."
            )
        ids = [*edited, *(puzzle for puzzle in puzzles if isinstance(puzzle, str))]
        return deciding.decide(
            self._archive, ids, lambda held: approval(held, edited.get(held.id, held.puzzle)), self._timeout
        )

    def reject(self, *ids: str) -> list[str]:
        """Mark grids "not a puzzle"."""
        return deciding.decide(
            self._archive, ids, lambda held: held.decision.but(not_a_puzzle=True), self._timeout
        )

    def dismiss(self, *ids: str) -> list[str]:
        """Take problems, or puzzles that are to stay as they are, out of the queue."""
        return deciding.dismiss(self._archive, ids)

    def add(
        self,
        where: str,
        *,
        page: int | None = None,
        box: tuple[float, float, float, float] | None = None,
        size: tuple[int, int] | None = None,
        grid: str | None = None,
        link: str | None = None,
        resolve: bool = False,
    ) -> list[str]:
        """Add a puzzle that was missed: what is drawn in a box, a link, or a blank board of this `grid`.

        `where` is the id of the problem that this solves, or the name of a source.
        """
        unread = next((held for held in self._archive.held_problems() if _names(where, held)), None)
        key = unread.source_key if unread else source_called(self._archive, where)
        adding = Adding(self._archive, key, replace(self._options, resolve=resolve))
        page = page or (unread.source.page if unread else None)
        if link:
            return adding.from_link(page, link, unread)
        box = box or (unread.source.bbox if unread else None)
        if box and not grid:
            return adding.from_box(page or 1, box, size, unread)
        if size or grid:
            return adding.blank(page or (box and 1), box, blank_board(grid or "square", size), unread)
        raise InputError(
            "nothing-to-add", "Give the box round the grid, its link, or a size for a blank board."
        )

    def split(self, puzzle_id: str, *, row: int | None = None, column: int | None = None) -> list[str]:
        """Read a grid again as two, the first of which ends with this row or column, counted from 1."""
        held = self._archive.get(puzzle_id)
        return Adding(self._archive, held.source_key, self._options).split(held, row, column)

    def join(self, first: str, *others: str) -> list[str]:
        """Read grids of one page again as one."""
        parts = self._archive.get_all([first, *others])
        return Adding(self._archive, parts[0].source_key, self._options).join(parts)

    def attach(
        self, puzzle_id: str, link: str, *, as_board: bool = False, resolve: bool = False
    ) -> list[str]:
        """As a witness, the link is compared with the board. `resolve` lets a short link be followed."""
        return links.attach(
            self._archive, puzzle_id, link, as_board=as_board, resolve=resolve, timeout=self._timeout
        )

    def verify(self) -> list[str]:
        """Solve the stored boards under this release's rules. Gives the ids that are newly verified."""
        return recheck(self._archive, self._timeout, Workers(), Watcher()).gained

    def undo(self, *ids: str) -> list[str]:
        """Take back the latest decision about each, or with no ids the latest action."""
        return deciding.undo(self._archive, ids)

    def redo(self, *ids: str) -> list[str]:
        return deciding.redo(self._archive, ids)


def _names(start: str, held: HeldProblem) -> bool:
    """A few digits could as well be a part of a source's name."""
    return len(start) >= _SHORTEST_ID and held.id.startswith(start)
