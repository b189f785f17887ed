"""All that a page or a link gives of one grid. A Puzzle is made from it."""

from dataclasses import dataclass, replace
from typing import Any

from ingest.model.board import Mark
from ingest.model.claims import Claims, Role
from ingest.model.document import Source
from ingest.model.drawing import Drawing


@dataclass(frozen=True)
class Draft:
    drawing: Drawing
    source: Source
    claims: Claims
    role: Role = "puzzle"  # as `identify` has decided it
    printed_solution: tuple[Mark, ...] | None = None

    @property
    def page(self) -> int:
        return self.source.page or 1

    def claiming(self, **changes: Any) -> "Draft":
        return replace(self, claims=replace(self.claims, **changes))

    def with_params(self, params: dict[str, Any]) -> "Draft":
        """What stands beside a grid speaks of that grid; the rules may speak of several."""
        if not params:
            return self
        board = self.drawing.board.but(params={**self.drawing.board.params, **params})
        return replace(self, drawing=replace(self.drawing, board=board))
