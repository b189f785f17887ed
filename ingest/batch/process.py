"""A worker as its pool sees it: a process to talk to, measure and kill."""

import os
import queue
import subprocess
import sys
import threading
import time
from contextlib import suppress

import psutil

from ingest.batch.messages import Message, receive, send
from ingest.batch.task import ONE_THREAD, TRACEBACK_VARIABLE

# glibc would hand each page-sized array back to the system and fault the next one in: a tenth of the time.
_KEEP_FREED_MEMORY = {"MALLOC_MMAP_THRESHOLD_": str(32 << 20), "MALLOC_TRIM_THRESHOLD_": str(96 << 20)}

Inbox = queue.SimpleQueue[tuple["WorkerProcess", Message | None]]


class WorkerProcess:
    """A fresh interpreter, since PDFium survives neither a fork nor a second thread."""

    def __init__(self, inbox: Inbox, *, alone: bool) -> None:
        """Its messages go to the inbox, followed by None when it has ended."""
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", f"from ingest.batch.worker import main; main(alone={alone})"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=None if os.environ.get(TRACEBACK_VARIABLE) else subprocess.DEVNULL,
            env={**os.environ, **ONE_THREAD, **_KEEP_FREED_MEMORY, "PYTHONPATH": os.pathsep.join(sys.path)},
            # Ctrl-C is for the parent alone, which then ends its workers.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._last_heard = time.monotonic()
        threading.Thread(target=self._listen, args=(inbox,), daemon=True).start()

    def _listen(self, inbox: Inbox) -> None:
        assert self._process.stdout
        with self._process.stdout as answers:
            for message in receive(answers):
                self._last_heard = time.monotonic()
                inbox.put((self, message))
        inbox.put((self, None))

    def tell(self, order: Message) -> None:
        assert self._process.stdin
        self._last_heard = time.monotonic()
        with suppress(OSError):  # it has died, and the inbox is about to say so
            send(self._process.stdin, order)

    def silent_seconds(self) -> float:
        return time.monotonic() - self._last_heard

    def memory_mb(self) -> float:
        try:
            process = psutil.Process(self._process.pid)
            # On Windows, a virtual environment's python.exe only launches the real one.
            family = [process, *process.children()] if psutil.WINDOWS else [process]
            return sum(member.memory_info().rss for member in family) / 1e6
        except psutil.Error:
            return 0

    def kill(self) -> int:
        """End it, with any program that it started, and give its exit status."""
        assert self._process.stdin
        if self._process.poll() is None:
            with suppress(psutil.Error):
                for child in psutil.Process(self._process.pid).children(recursive=True):
                    child.kill()
            self._process.kill()
        with suppress(OSError):
            self._process.stdin.close()
        return self._process.wait()
