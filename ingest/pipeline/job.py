"""One unit of work: an input and the options to read it with."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Protocol, TypeVar

from ingest.model.claims import NO_GENRE as NO_GENRE
from ingest.model.document import Source

T = TypeVar("T")
R = TypeVar("R")

DEFAULT_TIMEOUT = 10.0


@dataclass(frozen=True)
class Input:
    """A file's content, or a link given as text."""

    name: str  # never an absolute path
    data: bytes = field(repr=False)

    @cached_property
    def sha256(self) -> str:
        return hashlib.sha256(self.data).hexdigest()

    @property
    def where(self) -> Source:
        return Source(input=self.name, sha256=self.sha256)


@dataclass(frozen=True, kw_only=True)
class Options:
    genre: str | None = None  # a name with its variants, or NO_GENRE for the bare drawing
    verify: bool = True
    pages: frozenset[int] | None = None
    password: str | None = field(default=None, repr=False)
    timeout: float = DEFAULT_TIMEOUT
    resolve: bool = False
    language: str | None = None  # Tesseract's data for scans, such as "deu" or "jpn+eng"
    debug: Path | None = None


class Spread(Protocol):
    """Like `map`, and free to do the items in other processes: the work and the items can be pickled."""

    def __call__(self, work: Callable[[T], R], items: Sequence[T], /) -> Iterable[R]: ...


def one_by_one(work: Callable[[T], R], items: Sequence[T], /) -> Iterable[R]:
    return map(work, items)


def batched(items: Sequence[T], size: int) -> list[Sequence[T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]
