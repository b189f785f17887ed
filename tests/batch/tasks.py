"""Tasks that behave, and tasks that don't. Workers import them from here."""

import os
import time
from functools import partial
from pathlib import Path


def answer(value, spread):
    print("a library that talks on stdout")
    return value


def crash(_):
    os._exit(9)


def hang(_):
    time.sleep(3600)


def hog(_):
    kept = b"x" * 400_000_000
    hang(kept)


def fail(_):
    raise KeyError("lost")


def announce_and_hang(path, spread):
    Path(path).write_text(str(os.getpid()))
    hang(spread)


def _meet(folder, then, item):
    """No item ends until two processes have one, so the work must be shared."""
    Path(folder, str(os.getpid())).touch()
    while len(list(Path(folder).iterdir())) < 2:
        time.sleep(0.01)
    return then(item)


def shared(folder, work, items, spread):
    return list(spread(partial(_meet, folder, work), items))


def crash_on_one(item):
    return crash(item) if item == 1 else item


def slow_steps(count, spread):
    return len(list(spread(time.sleep, [0.25] * count)))
