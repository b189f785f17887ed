"""Workers with time and memory limits. One that hangs or crashes costs the task in its hands and no other.

A free worker takes the next task. When none is left it helps with the items that a running task spreads, so
one long PDF uses every core. The usual pools can't do that: their tasks can't hand work back to the pool.
"""

import queue
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, TypeVar

from ingest.batch.messages import Finished, Gathered, Message, Offer, Start, Take, Took, pack, unpack
from ingest.batch.process import Inbox, WorkerProcess
from ingest.batch.task import Failure, Limits, Task

R = TypeVar("R")

_WATCH_SECONDS = 0.2
# Starting a helper costs about this much, so items that are done sooner get none.
_WORTH_A_HELPER_SECONDS = 0.4


@dataclass(eq=False)
class _Batch:
    """The items that a task is spreading."""

    packed: bytes | None
    size: int
    waiting: deque[int]
    done: int = 0
    results: dict[int, bytes] = field(default_factory=dict)
    holders: set[WorkerProcess] = field(default_factory=set)
    began: float = field(default_factory=time.monotonic)


@dataclass(eq=False)
class _Running:
    number: int
    owner: WorkerProcess
    batch: _Batch | None = None
    owner_waits: bool = False  # for its helpers, whose time is counted instead


class Pool:
    """Workers start when there is work for them, and stay until `close`."""

    def __init__(self, jobs: int, limits: Limits, on_step: Callable[[int, int], None] | None = None) -> None:
        """`on_step` hears how many of a task's items are done, and of how many."""
        self._jobs = jobs
        self._limits = limits
        self._on_step = on_step
        self._inbox: Inbox = queue.SimpleQueue()
        self._free: list[WorkerProcess] = []
        self._busy: dict[WorkerProcess, _Running] = {}
        self._finished: deque[tuple[int, Any]] = deque()
        self._watched = time.monotonic()

    def run(self, tasks: Iterable[Task[R]]) -> Iterator[tuple[int, R | Failure]]:
        todo = enumerate(tasks)
        try:
            while True:
                self._assign(todo)
                while self._finished:
                    yield self._finished.popleft()
                if not self._busy:
                    return
                with suppress(queue.Empty):
                    self._hear(*self._inbox.get(timeout=_WATCH_SECONDS))
                self._enforce_limits()
        finally:
            while self._busy:
                self._busy.popitem()[0].kill()

    def close(self) -> None:
        while self._free or self._busy:
            (self._free.pop() if self._free else self._busy.popitem()[0]).kill()

    def _assign(self, todo: Iterator[tuple[int, Task[R]]]) -> None:
        while len(self._busy) < self._jobs:
            if drawn := next(todo, None):
                number, task = drawn
                worker = self._free_worker()
                self._busy[worker] = _Running(number, worker)
                worker.tell(Start(pack(task)))
            elif not self._send_help():
                return

    def _send_help(self) -> bool:
        for running in self._busy.values():
            batch = running.batch
            if batch and batch.packed and batch.waiting and (self._free or _worth_a_helper(batch)):
                helper = self._free_worker()
                self._busy[helper] = running
                helper.tell(Take(batch.waiting.popleft(), None if helper in batch.holders else batch.packed))
                self._forget_batches(helper)
                batch.holders.add(helper)
                return True
        return False

    def _forget_batches(self, worker: WorkerProcess) -> None:
        """A worker remembers only the last batch that it was sent."""
        for running in self._busy.values():
            if running.batch:
                running.batch.holders.discard(worker)

    def _free_worker(self) -> WorkerProcess:
        return self._free.pop() if self._free else WorkerProcess(self._inbox, alone=self._jobs == 1)

    def _release(self, worker: WorkerProcess) -> None:
        del self._busy[worker]
        self._free.append(worker)

    def _hear(self, worker: WorkerProcess, message: Message | None) -> None:
        running = self._busy.get(worker)
        if running is None:
            if worker in self._free:  # it died at rest
                self._free.remove(worker)
                worker.kill()
            return
        match message:
            case Offer(packed, size):
                running.batch = _Batch(packed, size, deque(range(size)))
                running.owner_waits = True
                self._move_on(running)
            case Took(item, result):
                assert running.batch
                running.batch.done += 1
                if result is None:
                    running.owner_waits = True
                else:
                    running.batch.results[item] = result
                    self._release(worker)
                self._move_on(running)
            case Finished(outcome):
                self._release(worker)
                self._finished.append((running.number, unpack(outcome)))
            case None:
                cause = f"The worker that was reading it died (status {worker.kill()}). It may be damaged."
                self._fail(running, Failure("worker-crashed", cause))

    def _move_on(self, running: _Running) -> None:
        batch = running.batch
        assert batch
        if self._on_step:
            self._on_step(batch.done, batch.size)
        if running.owner_waits and batch.waiting:
            running.owner_waits = False
            running.owner.tell(Take(batch.waiting.popleft()))
        elif batch.done == batch.size:
            running.owner_waits, running.batch = False, None
            running.owner.tell(Gathered(batch.results))

    def _enforce_limits(self) -> None:
        if time.monotonic() - self._watched < _WATCH_SECONDS:
            return
        self._watched = time.monotonic()
        for worker, running in list(self._busy.items()):
            if worker in self._busy and (failure := self._excess(worker, running)):
                self._fail(running, failure)

    def _excess(self, worker: WorkerProcess, running: _Running) -> Failure | None:
        seconds, memory_mb = self._limits.seconds, self._limits.memory_mb
        if worker.memory_mb() > memory_mb:
            return Failure(
                "memory-limit", f"It needed more than {memory_mb} MB. Raise --memory, or split it."
            )
        waits = worker is running.owner and running.owner_waits
        # While the caller was away, an answer may have come that is yet to be heard.
        if not waits and worker.silent_seconds() > seconds and self._inbox.empty():
            return Failure("time-limit", f"No progress in {seconds:g} s. Raise --timeout, or pass --pages.")
        return None

    def _fail(self, running: _Running, failure: Failure) -> None:
        for worker in [worker for worker, task in self._busy.items() if task is running]:
            del self._busy[worker]
            worker.kill()
        self._finished.append((running.number, failure))


def _worth_a_helper(batch: _Batch) -> bool:
    """Judged by the pace so far; an item that is still in hand has taken at least this long."""
    pace = (time.monotonic() - batch.began) / (batch.done + 1)
    return pace * len(batch.waiting) > _WORTH_A_HELPER_SECONDS
