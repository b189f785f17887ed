"""Grids that a person adds: missed ones, the parts of one that was two, or the whole of two that were one."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import dist

from ingest.archive.anchors import covers
from ingest.archive.crops import crop_all, cuts_of
from ingest.archive.deciding import add_grids, now
from ingest.archive.decision import CREDITS, NOT_APPROVED, PICTURE_ONLY, Decision, has_cells
from ingest.archive.entry import UNREAD
from ingest.archive.filters import Filters
from ingest.archive.held import Held, HeldProblem
from ingest.archive.judging import as_its_genre
from ingest.archive.sourcefile import Crop
from ingest.archive.store import Archive
from ingest.curation.blank import checked_size
from ingest.curation.links import linked_puzzle, with_linked_board
from ingest.curation.originals import original
from ingest.geometry import Box
from ingest.model.board import Board
from ingest.model.claims import Claims
from ingest.model.document import Document, Problem, Puzzle, Source
from ingest.model.errors import InputError
from ingest.pipeline.job import Options
from ingest.pipeline.outline import Outline, Size, corners_of
from ingest.pipeline.verify import verify_puzzle

_WORDS = (*CREDITS, "genre", "genre_basis", "variants", "heading", "rules", "role", "links")


@dataclass(frozen=True)
class Adding:
    """To one source. An added grid takes the place and the words of whatever it lies on."""

    archive: Archive
    key: str
    options: Options

    def from_box(
        self, page: int, box: Box, size: Size | None, unread: HeldProblem | None = None
    ) -> list[str]:
        return self._read(
            page, [Outline(corners_of(Source(bbox=_upright(box))), size and checked_size(size))], unread
        )

    def from_link(self, page: int | None, link: str, unread: HeldProblem | None = None) -> list[str]:
        grid = self._placeholder(page, unread, Board())
        linked = linked_puzzle(
            link, grid.genre, grid.variants, resolve=self.options.resolve, timeout=self.options.timeout
        )
        own = {name: getattr(linked, name) for name in _WORDS if getattr(grid, name) is None}
        grid = grid.but(**own, board=linked.board)
        return self._add([(grid, with_linked_board(Decision(), grid, linked))], unread)

    def blank(self, page: int | None, box: Box | None, board: Board, unread: HeldProblem | None) -> list[str]:
        grid = self._placeholder(page, unread, board)
        if box and grid.source:
            place = grid.source.but(bbox=_upright(box))
            before, beneath = self._beneath(place)
            unread = unread or beneath
            words = (before or self._placeholder(page, unread, board)).model_dump(include=set(_WORDS))
            grid = grid.but(**words, source=place)
        grid, _ = as_its_genre(grid)  # on hexagons, "Cave (Hexagonal)" is no variant
        return self._add(
            [(grid.but(doubts=[NOT_APPROVED if has_cells(board) else PICTURE_ONLY]), Decision())], unread
        )

    def split(self, held: Held, row: int | None, column: int | None) -> list[str]:
        """After this row or column, counted from 1."""
        page, whole, (rows, cols) = _outline_of(held)
        after, most = (row, rows) if column is None else (column, cols)
        if (row is None) == (column is None) or after is None or not 1 <= after < most:
            message = (
                f"Give the one row or column that the first part ends with. The grid is {rows} by {cols}."
            )
            raise InputError("no-such-place", message)
        if column is None:
            parts = [whole.part(0, 0, after, cols), whole.part(after, 0, rows, cols)]
        else:
            parts = [whole.part(0, 0, rows, after), whole.part(0, after, rows, cols)]
        return self._read(page, parts, None)

    def join(self, parts: Sequence[Held]) -> list[str]:
        outlines = [_outline_of(held) for held in parts]
        if len(parts) < 2 or len({(held.source_key, held.source.page) for held in parts}) > 1:
            raise InputError("no-such-place", "Joining takes two or more grids of one page.")
        page, first, (_, cols) = outlines[0]
        pitch = dist(*first.corners[:2]) / cols
        xs, ys = zip(*(corner for _, outline, _ in outlines for corner in outline.corners), strict=True)
        size = round((max(ys) - min(ys)) / pitch), round((max(xs) - min(xs)) / pitch)
        whole = corners_of(Source(bbox=(min(xs), min(ys), max(xs), max(ys))))
        is_upright = not any(held.source.corners for held in parts)
        return self._read(page, [Outline(whole, checked_size(size), is_exact=is_upright)], None)

    def _read(self, page: int, outlines: Sequence[Outline], unread: HeldProblem | None) -> list[str]:
        from ingest.pipeline.box import read_outlines
        from ingest.pipeline.puzzle import make_puzzle

        with original(self.archive, self.key) as source:
            drafts = read_outlines(source, self.options.password, page, outlines)
        grids = []
        for draft in drafts:
            before, beneath = self._beneath(draft.source)
            unread = unread or beneath
            claims = _claims_of(before or self._placeholder(page, unread, Board()))
            grid = make_puzzle(replace(draft, claims=claims, role=claims.role or "puzzle"), self.options)
            grids.append((grid.but(doubts=(*grid.doubts, NOT_APPROVED)), Decision()))
        return self._add(grids, unread)

    def _beneath(self, place: Source) -> tuple[Puzzle | None, HeldProblem | None]:
        """Where a page has one unread puzzle that is not placed, a new grid is taken to be that one."""
        here = Filters(source_keys=frozenset([self.key]), pages=frozenset([place.page or 0]))
        grid = next(
            (each for each in self.archive.puzzles(here) if each.source and covers(place, each.source)), None
        )
        unread = [
            each
            for each in self.archive.held_problems(here)
            if each.state == "open" and each.problem.code in UNREAD
        ]
        only = unread[0] if len(unread) == 1 and not grid and not unread[0].source.bbox else None
        return grid, next((each for each in unread if covers(place, each.source)), only)

    def _placeholder(self, page: int | None, unread: HeldProblem | None, board: Board) -> Puzzle:
        """With what the words say of the puzzle that was not read."""
        provenance = self.archive.provenances()[self.key]
        source = Source(input=provenance.input, sha256=provenance.sha256, page=page)
        if unread is None:
            return Puzzle(board=board, source=source)
        said = unread.problem.model_dump(include=set(_WORDS))
        place = unread.source.model_dump(include={"page", "bbox", "sheet", "line", "columns"})
        return Puzzle(
            **said, genre_basis=unread.problem.genre and "heading", board=board, source=source.but(**place)
        )

    def _add(self, grids: Sequence[tuple[Puzzle, Decision]], unread: HeldProblem | None) -> list[str]:
        named = []
        for number, (grid, decision) in enumerate(grids):
            # Not from its place, which it may share with the grid that it replaces.
            grid = grid.but(id=hashlib.sha256(f"{self.key} {now()} {number}".encode()).hexdigest()[:16])
            grid = grid if grid.verdict else verify_puzzle(grid, self.options.timeout)
            named.append((grid, decision.judged(grid, self.options.timeout)))
        solving: Problem | None = unread.problem if unread else None
        add_grids(self.archive, self.key, named, self._crops([grid for grid, _ in named]), solving)
        return [grid.id or "" for grid, _ in named]

    def _crops(self, grids: Sequence[Puzzle]) -> dict[str, Crop]:
        if not self.archive.folder.original_file(self.key):
            return {}
        with original(self.archive, self.key) as source:
            return crop_all(source.data, self.options.password, cuts_of(Document(puzzles=tuple(grids))))


def _claims_of(puzzle: Puzzle) -> Claims:
    words = {name: value for name in _WORDS if (value := getattr(puzzle, name)) is not None}
    if puzzle.genre_basis == "guess":
        words |= {"genre": None, "genre_basis": None}
    return Claims(**words, params=puzzle.board.params)


def _outline_of(held: Held) -> tuple[int, Outline, Size]:
    source, board = held.source, held.reading.board
    if not (source.page and source.bbox and board.rows and board.cols):
        raise InputError("no-such-place", f"{held.id} is not a grid of squares on a page.")
    return (
        source.page,
        Outline(corners_of(source), (board.rows, board.cols), is_exact=True),
        (board.rows, board.cols),
    )


def _upright(box: Box) -> Box:
    return min(box[::2]), min(box[1::2]), max(box[::2]), max(box[1::2])
