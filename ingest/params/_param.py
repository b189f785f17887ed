"""What a param's file declares."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, Generic, NamedTuple, TypeVar

from pydantic import Field, StrictInt, TypeAdapter, ValidationError

from ingest.model.board import Board
from ingest.model.errors import Invalid
from ingest.model.legend import LegendItem
from ingest.model.limits import MAX_SIDE
from ingest.params._links import InLink

T = TypeVar("T")

LARGEST = MAX_SIDE**2
Positive = Annotated[StrictInt, Field(ge=1, le=LARGEST)]
Filled = Annotated[list[T], Field(min_length=1)]


class Finding(NamedTuple):
    value: Any  # None if the items only show what leaving the param out means
    items: Sequence[LegendItem]  # those that it explains
    needs_genre: bool = False  # in another genre they could mean something else


def nothing(*_: object) -> tuple[()]:
    return ()


@dataclass(frozen=True, kw_only=True)
class Param(Generic[T]):
    """`T` is the value as `board.params` holds it."""

    name: str
    example: T

    # Checked
    schema: Any  # the type that pydantic holds a value to
    must: str  # the same in words, to follow "params.NAME must"
    faults: Callable[[T], Iterable[str]] = nothing  # what else is wrong with it, as sentences

    # Read
    stated: Callable[[str], Iterable[T]] = nothing  # each value that a heading or the rules give
    read: Callable[[Sequence[LegendItem]], Iterable[Finding]] = nothing  # from a page or a drawing
    is_unmistakable: bool = False  # whether to read it with no genre to ask for it
    link: InLink | None = None  # in a puzz.link body

    # Drawn, in a way that `read` reads back
    draw: Callable[[T], Iterable[LegendItem]]

    # Typed in review, if there is a shorter way than JSON. `parse` gives None for other text.
    spell: Callable[[T], str] = str
    parse: Callable[[str], T | None] = lambda _: None
    if_absent: str | None = None  # what it means to leave it out, where that has a meaning

    # Assumed, when the source does not give it
    usual: Callable[[Board], Sequence[T]] = nothing  # the values to try, in order
    rivals: Callable[[Board, T], Sequence[T] | None] = lambda *_: None  # those that stand for all others

    # Fingerprinted and compared: one form for all the ways to write a value. Never change a released one.
    canonical: Callable[[T], Any] = lambda value: value

    @cached_property
    def _adapter(self) -> TypeAdapter[T]:
        return TypeAdapter(self.schema)

    def check(self, value: object) -> T:
        """The value as rules may rely on it. Raises Invalid."""
        if value is None:
            raise Invalid(f"The board has no params.{self.name}. Add what is printed beside the grid.")
        try:
            checked = self._adapter.validate_python(value)
        except ValidationError:
            raise Invalid(f"params.{self.name} must {self.must}.") from None
        for fault in self.faults(checked):
            raise Invalid(fault)
        return checked

    def fits(self, value: object) -> bool:
        try:
            self.check(value)
        except Invalid:
            return False
        return True
