"""A grid and what the booklet says of it, before it is read as a genre."""

from dataclasses import dataclass, replace
from typing import Any

from ingest.checks.likeness import Face
from ingest.genres import Genre, find_genre
from ingest.model.document import Puzzle
from ingest.model.drawing import Drawing
from ingest.pipeline.job import Options


@dataclass(frozen=True)
class Draft:
    drawing: Drawing
    puzzle: Puzzle
    role_is_stated: bool = False

    @property
    def page(self) -> int:
        return (self.puzzle.source and self.puzzle.source.page) or 1

    def face(self) -> Face:
        return Face(self.drawing.board, {reading.at for reading in self.drawing.unsure})

    def genre(self, options: Options) -> Genre | None:
        return find_genre(options.genre or self.puzzle.genre)

    def but(self, **changes: object) -> "Draft":
        """With these fields of the puzzle changed."""
        return replace(self, puzzle=self.puzzle.model_copy(update=changes))

    def with_params(self, params: dict[str, Any]) -> "Draft":
        """What stands beside a grid speaks of that grid; the rules may speak of several."""
        if not params:
            return self
        board = self.drawing.board.but(params={**self.drawing.board.params, **params})
        return replace(self.but(board=board), drawing=replace(self.drawing, board=board))
