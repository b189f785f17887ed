"""Run tasks on a Dask cluster. Inputs and results travel with the tasks, so no disk is shared."""

import logging
import threading
import warnings
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, TypeVar

from ingest._version import version
from ingest.batch.messages import pack, unpack
from ingest.batch.pool import Pool
from ingest.batch.task import Failure, Limits, Task
from ingest.model.errors import InputError

R = TypeVar("R")

_CONNECT_SECONDS = 10
_TASKS_A_THREAD = 2  # one in hand and one waiting; more would only hold files in memory

_local = threading.local()


class Cluster:
    def __init__(self, address: str, limits: Limits) -> None:
        try:
            import distributed
        except ImportError:
            raise InputError(
                "dask-missing", "--scheduler needs Dask: pip install 'dask[distributed]'."
            ) from None
        self._dask: Any = distributed
        self._limits = limits
        logging.getLogger("distributed").setLevel(logging.CRITICAL)  # it logs tracebacks for what we report
        try:
            self._client = self._dask.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            message = f"No Dask scheduler answers at {address} ({error}). Check the address, such as tcp://HOST:8786."
            raise InputError("no-scheduler", message) from None
        except (RuntimeError, TypeError):
            if not address.startswith(("tls://", "wss://")):
                raise
            message = f"{address} needs certificates. Name them in Dask's settings, as distributed.comm.tls."
            raise InputError("no-scheduler", message) from None

    def run(self, tasks: Iterable[Task[R]]) -> Iterator[tuple[int, R | Failure]]:
        todo = enumerate(tasks)
        numbers: dict[Any, int] = {}
        finishing = self._dask.as_completed(loop=self._client.loop)
        while True:
            for number, task in islice(todo, max(self._room() - len(numbers), 0)):
                future = self._submit(task)
                numbers[future] = number
                finishing.add(future)
            if not numbers:
                return
            future = next(finishing)
            yield numbers.pop(future), _outcome(future)

    def close(self) -> None:
        self._client.close()

    def _room(self) -> int:
        if self._client.status != "running":
            raise InputError(
                "no-scheduler", "The Dask scheduler has gone. Start it and run the command again."
            )
        return _TASKS_A_THREAD * max(sum(self._client.nthreads().values()), 1)

    def _submit(self, task: Task[R]) -> Any:
        with warnings.catch_warnings():
            # Scattering the file instead, as Dask advises, would lose it with the worker that holds it.
            warnings.filterwarnings("ignore", "Sending large graph")
            return self._client.submit(_run_remotely, pack(task), self._limits, version(), pure=False)


def _outcome(future: Any) -> Any:
    try:
        return unpack(future.result())
    except Exception as error:
        cause = f"The cluster could not run it ({type(error).__name__}: {str(error)[:200]})."
        return Failure("cluster-failed", f"{cause} Check that every worker has puzzle-ingest {version()}.")


def _run_remotely(task: bytes, limits: Limits, wanted_version: str) -> bytes:
    """Dask can't stop a thread, so each of its threads hands its task to a worker process of ours."""
    if version() != wanted_version:
        raise RuntimeError(f"a worker has version {version()}")
    if getattr(_local, "limits", None) != limits:
        if hasattr(_local, "pool"):
            _local.pool.close()
        _local.pool, _local.limits = Pool(1, limits), limits
    [(_, outcome)] = _local.pool.run([unpack(task)])
    return pack(outcome)
