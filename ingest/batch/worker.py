"""The program that a worker runs: orders arrive on stdin and answers leave on stdout."""

import ctypes
import gc
import os
import queue
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from typing import IO, Any, TypeVar

from ingest.batch.messages import (
    Finished,
    Gathered,
    Message,
    Offer,
    Start,
    Take,
    Took,
    pack,
    receive,
    send,
    unpack,
)
from ingest.batch.task import Failure, Task

T = TypeVar("T")
R = TypeVar("R")


class _Worker:
    def __init__(self, orders: IO[bytes], answers: IO[bytes], alone: bool) -> None:
        self._orders: queue.SimpleQueue[Message] = queue.SimpleQueue()
        self._answers = answers
        self._alone = alone
        threading.Thread(target=self._listen, args=(orders,), daemon=True).start()

    def _listen(self, orders: IO[bytes]) -> None:
        for order in receive(orders):
            self._orders.put(order)
            del order  # it may hold a whole file
        os._exit(0)  # the pool has gone, so nobody wants the work in hand

    def serve(self) -> None:
        batch: Any = None
        while True:
            match self._next_order():
                case Take(item, packed):
                    batch = unpack(packed) if packed else batch
                    work, items = batch
                    send(self._answers, Took(item, pack(_attempt(work, items[item]))))
                case task:
                    batch = work = items = None
                    send(self._answers, Finished(self._run(task)))

    def _next_order(self) -> Any:
        """A task comes unpacked, so that its file is in memory once."""
        order = self._orders.get()
        return _attempt(unpack, order.task) if isinstance(order, Start) else order

    def _run(self, task: Task[Any] | Exception) -> bytes:
        try:
            return pack(_raise_or_return(task)(self._spread))
        except Exception as error:
            return pack(Failure.of(error))

    def _spread(self, work: Callable[[T], R], items: Sequence[T], /) -> Iterator[R]:
        shared = not self._alone and len(items) > 1
        send(self._answers, Offer(pack((work, items)) if shared else None, len(items)))
        # Results wait packed, at a small part of their size, while the next pages take their room.
        results: dict[int, bytes | Exception] = {}
        while isinstance(order := self._orders.get(), Take):
            results[order.item] = _attempt(lambda item: pack(work(item)), items[order.item])
            send(self._answers, Took(order.item))
        assert isinstance(order, Gathered)
        results |= order.results
        _return_freed_memory()
        return (_raise_or_return(unpack(_raise_or_return(results.pop(item)))) for item in range(len(items)))


def _return_freed_memory() -> None:
    """glibc keeps the room of freed pixels for the next page, and Python's objects can't use it."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


def _attempt(work: Callable[[T], R], item: T) -> R | Exception:
    try:
        return work(item)
    except Exception as error:
        return error


def _raise_or_return(result: R | Exception) -> R:
    if isinstance(result, Exception):
        raise result
    return result


def main(alone: bool) -> None:
    # The pipes move aside, so that a library that prints, or a program that one starts, can't disturb them.
    orders, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    gc.set_threshold(200_000)  # marks are many, small and free of cycles
    _Worker(orders, answers, alone).serve()
