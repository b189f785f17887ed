"""What a pool and its workers say to each other.

Tasks, items and results travel as bytes that only their last receiver unpacks, so the pool never loads what a
worker needs.
"""

import copyreg
import pickle
from collections.abc import Iterator
from io import BytesIO
from typing import IO, Any, NamedTuple

from ingest.model.board import Mark, shared_mark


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


def _reduce_mark(mark: Mark) -> Any:
    """Equal marks arrive as one, whichever message brings them."""
    if mark.model_extra:
        return mark.__reduce_ex__(pickle.HIGHEST_PROTOCOL)
    return _mark, ({name: value for name, value in vars(mark).items() if value is not None},)


def _mark(fields: dict[str, Any]) -> Mark:
    return shared_mark(**fields)


def pack(value: object) -> bytes:
    packed = BytesIO()
    packer = pickle.Pickler(packed, pickle.HIGHEST_PROTOCOL)
    packer.dispatch_table = {**copyreg.dispatch_table, Mark: _reduce_mark}
    packer.dump(value)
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
