"""A board and its marks."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, SerializeAsAny, field_validator

from ingest.geometry import Cell, Grid, Point, Tiling, Topology
from ingest.model.limits import MAX_MARKS, MAX_SIDE


def _tidy(point: Point) -> Point:
    row, col = point
    return row if row % 1 else int(row), col if col % 1 else int(col)


# Whole coordinates are ints, so that they print as `1` and can index a list.
Position = Annotated[Point, AfterValidator(_tidy), SerializeAsAny()]


class Record(BaseModel):
    """Immutable, and keeps the fields that it does not know."""

    model_config = ConfigDict(extra="allow", frozen=True, allow_inf_nan=False, defer_build=True)

    def but(self, **changes: Any) -> Self:
        """A copy with these fields changed."""
        return type(self).model_validate({**self.__dict__, **(self.model_extra or {}), **changes})


class Mark(Record):
    """One thing drawn on a board. `at` is `[row, col]`; a half lies on an edge."""

    kind: str
    at: Position | None = None
    text: str | None = None
    shape: str | None = None
    color: str | None = None
    direction: str | None = None
    slot: str | None = None
    points: tuple[Position, ...] | None = None
    cells: tuple[Position, ...] | None = None
    style: str | None = None
    meaning: str | None = None

    @property
    def spot(self) -> Point:
        """Where the mark is, or starts."""
        return self.at or (self.points or self.cells or ((0, 0),))[0]


# Marks are most of a document and few of them differ, so wherever they come in bulk they are made here.
shared_mark: Callable[..., Mark] = lru_cache(maxsize=30_000)(Mark)


def _order(mark: Mark) -> tuple[object, ...]:
    fields = vars(mark)  # twice as quick as a model's attributes
    return (
        fields["kind"],
        fields["at"] or mark.spot,
        fields["text"] or "",
        fields["shape"] or "",
        fields["color"] or "",
        fields["direction"] or "",
        fields["slot"] or "",
        fields["points"] or fields["cells"] or (),
        fields["style"] or "",
        fields["meaning"] or "",
    )


def sort_marks(marks: Iterable[Mark]) -> tuple[Mark, ...]:
    return tuple(sorted(marks, key=_order))


Marks = Annotated[tuple[Mark, ...], Field(max_length=MAX_MARKS), AfterValidator(sort_marks)]
Side = Annotated[int, Field(ge=1, le=MAX_SIDE)]


class Tile(Record):
    """A cell of a tiling other than squares, as drawn: `[y, x]` in units of the cell size."""

    at: Position
    corners: tuple[Position, ...]


@lru_cache(maxsize=8)
def _tiling(name: str, tiles: tuple[Tile, ...], holes: tuple[Cell, ...]) -> Tiling:
    return Tiling(name, {tile.at: tile.corners for tile in tiles}).without(holes)


class Board(Record):
    """The playing area and what is printed on it and beside it."""

    grid: str = "square"
    rows: Side | None = None
    cols: Side | None = None
    cells: tuple[Tile, ...] | None = None
    holes: tuple[Cell, ...] = Field((), exclude_if=lambda holes: not holes)
    marks: Marks = ()
    ignored: Marks = Field((), exclude_if=lambda marks: not marks)
    params: dict[str, Any] = Field({}, exclude_if=lambda params: not params)

    @field_validator("grid", "holes", "marks", "ignored", "params", mode="before")
    @classmethod
    def _null_is_absent(cls, value: Any, info: Any) -> Any:
        return cls.model_fields[info.field_name].default if value is None else value

    @field_validator("holes")
    @classmethod
    def _sort_holes(cls, holes: tuple[Cell, ...]) -> tuple[Cell, ...]:
        return tuple(sorted(set(holes)))

    def geometry(self) -> Grid:
        """The square grid; it has no cells on another tiling."""
        return Grid(self.rows or 0, self.cols or 0, frozenset(self.holes))

    def topology(self) -> Topology:
        """How the cells lie, on any tiling."""
        return self.geometry() if self.grid == "square" else _tiling(self.grid, self.cells or (), self.holes)

    def of_kind(self, kind: str) -> list[Mark]:
        return [mark for mark in self.marks if mark.kind == kind]
