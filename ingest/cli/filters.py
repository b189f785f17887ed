"""The options that choose puzzles from an archive."""

import functools
import inspect
import re
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

from ingest.archive.filters import MAY_LACK, ROLES, VERDICTS, Filters
from ingest.cli.options import complete_genre, parse_pages
from ingest.text.option import read_option

ArchivePath = Annotated[Path, typer.Argument(metavar="ARCHIVE", help="The archive's folder.")]


def _filters(
    genre: Annotated[
        list[str] | None,
        typer.Option(metavar="ID", autocompletion=complete_genre, help="Of this genre, or of `none`."),
    ] = None,
    verdict: Annotated[
        list[str] | None,
        typer.Option(
            metavar="V", autocompletion=lambda: list(VERDICTS), help=f"One of {', '.join(VERDICTS)}."
        ),
    ] = None,
    size: Annotated[
        list[str] | None, typer.Option(metavar="RxC", help="With these rows and columns.")
    ] = None,
    role: Annotated[list[str] | None, typer.Option(metavar="R", help=f"One of {', '.join(ROLES)}.")] = None,
    source: Annotated[str | None, typer.Option(metavar="TEXT", help="With this in the input's name.")] = None,
    author: Annotated[
        str | None,
        typer.Option("--author", "--setter", metavar="TEXT", help="With this in the setter's name."),
    ] = None,
    text: Annotated[
        str | None,
        typer.Option("--text", metavar="TEXT", help="With this in the label, title, rules or row."),
    ] = None,
    pages: Annotated[str | None, typer.Option(metavar="2,4-6", help="On these pages.")] = None,
    date: Annotated[
        list[str] | None, typer.Option(metavar="DAY", help="Of this day, month or year, such as 2024-03.")
    ] = None,
    doubt: Annotated[list[str] | None, typer.Option(metavar="CODE", help="With this doubt.")] = None,
    lacking: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="With no genre, setter, date, label or title.")
    ] = None,
    duplicates: Annotated[
        bool, typer.Option("--duplicates", help="Only puzzles that are there more than once, grouped.")
    ] = False,
) -> Filters:
    return Filters(
        genres=tuple(map(_genre, _split(genre))),
        verdicts=_among(VERDICTS, _split(verdict), "--verdict"),
        sizes=tuple(map(parse_size, _split(size))),
        roles=_among(ROLES, _split(role), "--role"),
        source=source,
        author=author,
        text=text,
        pages=parse_pages(pages),
        dates=tuple(_split(date)),
        doubts=tuple(_split(doubt)),
        lacking=_among(
            MAY_LACK, ["author" if name == "setter" else name for name in _split(lacking)], "--lacking"
        ),
        duplicates=duplicates,
    )


def with_filters(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command the filter options, which reach it as its keyword argument `filters`."""
    shared = inspect.signature(_filters).parameters
    own = [
        parameter
        for parameter in inspect.signature(command).parameters.values()
        if parameter.name != "filters"
    ]
    parameters = [
        parameter.replace(kind=inspect.Parameter.KEYWORD_ONLY) for parameter in (*own, *shared.values())
    ]

    @functools.wraps(command)
    def filtered(**given: Any) -> None:
        filters = _filters(**{name: given.pop(name) for name in shared})
        command(filters=filters, **given)

    filtered.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    filtered.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return filtered


def _split(values: list[str] | None) -> list[str]:
    """An option may be repeated, or hold several values between commas."""
    return [part.strip().lower() for value in values or () for part in value.split(",")]


def _genre(name: str) -> str:
    return read_option(name).genre


def _among(known: tuple[str, ...], values: list[str], option: str) -> tuple[str, ...]:
    for value in values:
        if value not in known:
            raise typer.BadParameter(f"{value!r} is not one of {', '.join(known)}.", param_hint=option)
    return tuple(values)


def parse_size(text: str) -> tuple[int, int]:
    if not (found := re.fullmatch(r"([0-9]{1,4})(?: ?[x×] ?([0-9]{1,4}))?", text)):
        raise typer.BadParameter(f"{text!r} is not rows by columns, such as 10x12.", param_hint="--size")
    return int(found[1]), int(found[2] or found[1])
