"""A progress bar and a password prompt, for a person at a terminal."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

import typer

from ingest.batch.run import Watcher
from ingest.cli.terminal import is_terminal, plain


class _Bar(Watcher):
    def __init__(self, verb: str) -> None:
        from rich.console import Console
        from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

        self.progress = Progress(
            TextColumn("{task.description}", markup=False),
            BarColumn(),
            MofNCompleteColumn(),
            TimeElapsedColumn(),
            TextColumn("{task.fields[last]}", markup=False, style="dim"),
            console=Console(stderr=True),
            transient=True,
            refresh_per_second=4,
            redirect_stdout=False,
        )
        self._whole = self.progress.add_task(verb, total=None, last="")
        self._steps = self.progress.add_task("  steps", visible=False, last="")

    def began(self, total: int) -> None:
        self.progress.update(self._whole, total=total)

    def stepped(self, done: int, total: int) -> None:
        self.progress.update(self._steps, completed=done, total=total, visible=done < total)

    def advanced(self, name: str) -> None:
        self.progress.update(self._whole, advance=1, last=plain(name)[-40:])

    def password_for(self, name: str, again: bool) -> str | None:
        if not is_terminal(sys.stdin):
            return None
        self.progress.stop()
        question = f"{'That was wrong. ' if again else ''}Password for {plain(name)} (Enter to skip)"
        password: str = typer.prompt(question, default="", show_default=False, hide_input=True, err=True)
        self.progress.start()
        return password


@contextmanager
def watching(verb: str) -> Iterator[Watcher]:
    """Silent unless stderr is a terminal."""
    if not is_terminal(sys.stderr):
        yield Watcher()
        return
    bar = _Bar(verb)
    with bar.progress:
        yield bar
