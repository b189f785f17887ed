"""How one genre is written in a puzz.link address."""

from collections.abc import Collection, Mapping

from ingest.model.board import Board
from ingest.model.limits import MAX_SIDE, grid_too_large
from ingest.notation.puzzlink.body import Body, InkedBoard, damaged
from ingest.notation.puzzlink.parts import BodyPart, Chain

UNKNOWN_VARIANT = "unknown"


class Layout:
    """`ids` are puzz.link's names for the genre, the usual one first, with spaces between them.

    `flags` gives the variant that a letter turns on, or None where it changes only the look; `unless`
    gives the variant that holds without its letter, or None for a letter that is written and means nothing;
    `old` gives the body that a letter stands for, and under "" that of a link without letters.
    An id such as `kramma/c` names this genre only with that letter.
    `margin` counts the rows on top and columns on the left that the size in the address leaves out.
    Without `stacks_unknowns` the site can show a `?` among stacked clues, but then accepts no answer.
    """

    def __init__(
        self,
        ids: str,
        *parts: BodyPart,
        flags: Mapping[str, str | None] | None = None,
        unless: Mapping[str, str | None] | None = None,
        old: Mapping[str, BodyPart] | None = None,
        margin: int = 0,
        stacks_unknowns: bool = True,
    ) -> None:
        self.ids = tuple(ids.split())
        self._body = Chain(*parts)
        self._flags = {flag: None for name in self.ids for flag in name.partition("/")[2]} | {**(flags or {})}
        self._unless = unless or {}
        self._old = old or {}
        self._margin = margin
        self.stacks_unknowns = stacks_unknowns

    def variants(self, flags: str) -> set[str]:
        variants = {
            self._flags.get(f, UNKNOWN_VARIANT) for f in flags if f not in {*self._unless, *self._old}
        }
        variants |= {variant for flag, variant in self._unless.items() if flag not in flags}
        return {variant for variant in variants if variant}

    def name(self, variants: Collection[str]) -> tuple[str, str]:
        """The id and the flags to write."""
        name, _, flags = self.ids[0].partition("/")
        flags += "".join(flag for flag, variant in self._flags.items() if variant in variants)
        return name, flags + "".join(
            flag for flag, variant in self._unless.items() if variant not in variants
        )

    def read(self, flags: str, cols: int, rows: int, text: str) -> tuple[Board, bool]:
        """The board, and whether the body had just the data that its size calls for."""
        if min(rows, cols) < 1:
            raise damaged(f"gives a size of {cols} by {rows}")
        if max(rows, cols) + self._margin > MAX_SIDE:
            raise grid_too_large(rows, cols)
        body, inked = Body(text), InkedBoard(rows + self._margin, cols + self._margin)
        next((self._old[flag] for flag in flags or [""] if flag in self._old), self._body).read(body, inked)
        if body.rest.strip("/"):
            raise damaged(f"goes on after its {cols} by {rows} grid is full, with {body.rest[:8]!r}")
        return inked.board(), body.exact

    def write(self, board: Board) -> str:
        """`COLS/ROWS/BODY`."""
        inked = InkedBoard.of(board)
        text = self._body.write(inked)  # on another tiling, this finds the size
        return f"{inked.cols - self._margin}/{inked.rows - self._margin}/{text}"
