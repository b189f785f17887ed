"""What a pool and its workers say to each other.

Tasks, items and results travel as bytes that only their last receiver unpacks, so the pool never loads what a
worker needs.
"""

import pickle
from collections.abc import Iterator
from functools import lru_cache
from io import BytesIO
from typing import IO, Any, NamedTuple

from ingest.model.board import Mark


class Start(NamedTuple):
    """To a free worker: run this task."""

    task: bytes


class Offer(NamedTuple):
    """From a task's worker: it has come to work on many items, which others may share."""

    batch: bytes | None  # the work and its items; None when there is nobody to share with
    size: int


class Take(NamedTuple):
    """To any worker: do this item. The batch is sent to each helper once."""

    item: int
    batch: bytes | None = None


class Took(NamedTuple):
    """From any worker: the item is done. The task's own worker keeps its results."""

    item: int
    result: bytes | None = None


class Gathered(NamedTuple):
    """To a task's worker: every item is done, and these are the helpers' results."""

    results: dict[int, bytes]


class Finished(NamedTuple):
    """From a worker: the task's result, or a Failure."""

    outcome: bytes


Message = Start | Offer | Take | Took | Gathered | Finished


class _Packer(pickle.Pickler):
    """Marks are most of a document and few of them differ, so each is rebuilt once and then shared."""

    def reducer_override(self, value: Any) -> Any:
        if type(value) is Mark and not value.model_extra:
            return _mark, tuple(vars(value).values())
        return NotImplemented


@lru_cache(maxsize=50_000)
def _mark(*values: Any) -> Mark:
    return Mark(**{name: v for name, v in zip(Mark.model_fields, values, strict=True) if v is not None})


def pack(value: object) -> bytes:
    packed = BytesIO()
    _Packer(packed, pickle.HIGHEST_PROTOCOL).dump(value)
    return packed.getvalue()


def unpack(packed: bytes) -> Any:
    return pickle.loads(packed)


def send(pipe: IO[bytes], message: Message) -> None:
    pickle.dump(message, pipe, pickle.HIGHEST_PROTOCOL)
    pipe.flush()


def receive(pipe: IO[bytes]) -> Iterator[Message]:
    """Ends when the other side has gone, even in the middle of a message."""
    try:
        while True:
            yield pickle.load(pipe)
    except (EOFError, OSError, pickle.UnpicklingError):
        return
