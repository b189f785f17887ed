"""What every way of running shares: tasks, their limits and their outcomes."""

import os
import traceback
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Protocol, TypeVar

from ingest.model.errors import InputError
from ingest.pipeline.job import Spread, one_by_one

R = TypeVar("R")

Task = Callable[[Spread], R]  # must survive pickling

DEFAULT_MEMORY_MB = 2_000
TRACEBACK_VARIABLE = "PUZZLE_INGEST_TRACEBACK"

# Work is shared between processes, so threads inside the libraries would only fight over the cores.
ONE_THREAD = dict.fromkeys(
    (
        "OMP_NUM_THREADS",
        "OMP_THREAD_LIMIT",
        "OPENBLAS_NUM_THREADS",
        "MKL_NUM_THREADS",
        "VECLIB_MAXIMUM_THREADS",
        "OPENCV_FOR_THREADS_NUM",
    ),
    "1",
)


@dataclass(frozen=True)
class Limits:
    """What one worker may use. The seconds are for one step, so a long file needs no more."""

    seconds: float
    memory_mb: int = DEFAULT_MEMORY_MB


class Failure(InputError):
    """Stands in for the result of a task that hung, crashed or raised."""

    @classmethod
    def of(cls, error: Exception) -> "Failure":
        if isinstance(error, MemoryError):
            return cls("memory-limit", "The machine ran out of memory. Pass fewer --jobs or --pages.")
        return cls("internal-error", describe_bug(error))


def describe_bug(error: Exception) -> str:
    if os.environ.get(TRACEBACK_VARIABLE):
        return "".join(traceback.format_exception(error))
    return InputError.bug(error).message


class Runner(Protocol):
    def run(self, tasks: Iterable[Task[R]]) -> Iterator[tuple[int, R | Failure]]:
        """Each task's number and outcome, as they finish. A task is drawn only when there is room for it."""


class InProcess:
    """No workers and no limits: for work that is over before a worker would have started."""

    def run(self, tasks: Iterable[Task[R]]) -> Iterator[tuple[int, R | Failure]]:
        for number, task in enumerate(tasks):
            outcome: R | Failure
            try:
                outcome = task(one_by_one)
            except Exception as error:
                outcome = Failure.of(error)
            yield number, outcome


def usable_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1
