"""The command line: one module a command."""

import atexit
import gc
import io
import os
import sys
from glob import glob
from itertools import pairwise

from ingest.batch.task import ONE_THREAD, describe_bug
from ingest.model.errors import InputError

_CLOSED_PIPE = 141  # as a shell reports SIGPIPE
_INTERRUPTED = 130


def main() -> None:
    """Run a command. Whatever happens, the user gets a sentence and an exit status, never a traceback."""
    os.environ.update(ONE_THREAD)
    gc.set_threshold(200_000)  # marks are many, small and free of cycles
    # Looking for plugins, and collecting garbage on the way out, are a good part of a short run.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        try:
            from ingest.cli.app import app

            app(args=_arguments(), prog_name="puzzle-ingest")
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
    except BrokenPipeError:
        _drop_stdout()
        sys.exit(_CLOSED_PIPE)
    except InputError as error:
        _fail(error.message)
    except OSError as error:
        _drop_stdout()
        _fail(f"{error.filename or 'The output'} can't be used: {error.strerror or error}.")
    except Exception as error:
        _fail(describe_bug(error))


def _arguments() -> list[str]:
    """Windows leaves wildcards to the program. Typer would expand them, and `$` and `~` in a password too."""
    if sys.platform != "win32":
        return sys.argv[1:]
    arguments = []
    for before, argument in pairwise(["", *sys.argv[1:]]):
        is_pattern = not (before == "--password" or argument.startswith("-") or os.path.lexists(argument))
        names = glob(os.path.expanduser(argument), recursive=True) if is_pattern else []  # noqa: PTH111, PTH207
        arguments += sorted(names) or [argument]
    return arguments


def _drop_stdout() -> None:
    """Python flushes once more as it exits, and would complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _fail(message: str) -> None:
    from ingest.cli.terminal import note

    for line in f"Error: {message}".splitlines():
        note(line)
    sys.exit(1)
