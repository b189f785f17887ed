"""The commands that give an archive a board which extraction missed."""

import math
from typing import Annotated

import typer

from ingest.cli.curating import OneId, curator_of, report
from ingest.cli.filters import ArchivePath, parse_size
from ingest.cli.options import Resolve, Timeout
from ingest.geometry import Box
from ingest.pipeline.job import DEFAULT_TIMEOUT

Password = Annotated[str | None, typer.Option(metavar="P", help="For the pages of a locked PDF.")]


def add(
    path: ArchivePath,
    where: Annotated[
        str,
        typer.Argument(metavar="PROBLEM|SOURCE", help="The id of the problem to solve, or an input's name."),
    ],
    page: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="The page that the grid is on.")
    ] = None,
    box: Annotated[
        str | None,
        typer.Option(metavar="X0,TOP,X1,BOTTOM", help="Round the grid: points, or a picture's pixels."),
    ] = None,
    size: Annotated[
        str | None,
        typer.Option(metavar="RxC", help="Its rows and columns, if they are not found by themselves."),
    ] = None,
    grid: Annotated[
        str | None,
        typer.Option(
            "--blank",
            metavar="GRID",
            help="An empty board: square, hex, hex-rows, hex-columns, triangles or other.",
        ),
    ] = None,
    link: Annotated[str | None, typer.Option(metavar="URL", help="Take the board from this link.")] = None,
    resolve: Resolve = False,
    password: Password = None,
    timeout: Timeout = DEFAULT_TIMEOUT,
) -> None:
    """Add a puzzle that was missed: read a box of its page, take its link, or start an empty board.

    \b
    Examples:
      puzzle-ingest add archive/ march.pdf --page 7 --box 70,140,285,355
      puzzle-ingest add archive/ 5d0c22e1 --size 10x10
      puzzle-ingest add archive/ 5d0c22e1 --blank hex --size 9x9
      puzzle-ingest add archive/ 5d0c22e1 --link 'https://puzz.link/p?akari/3/3/j4j'
    """
    corners, cells = _parse_box(box) if box else None, parse_size(size) if size else None
    curator = curator_of(path, timeout, password)
    report(
        path,
        curator.add(where, page=page, box=corners, size=cells, grid=grid, link=link, resolve=resolve),
        "added",
    )


def _parse_box(text: str) -> Box:
    try:
        x0, top, x1, bottom = map(float, text.replace(",", " ").split())
        if math.isfinite(x0 + top + x1 + bottom):
            return x0, top, x1, bottom
    except ValueError:
        pass
    raise typer.BadParameter(f"{text!r} is not four numbers, such as 70,140,285,355.", param_hint="--box")


def split(
    path: ArchivePath,
    puzzle_id: OneId,
    row: Annotated[int | None, typer.Option("--after-row", metavar="N", help="Counted from 1.")] = None,
    column: Annotated[int | None, typer.Option("--after-column", metavar="N", help="Counted from 1.")] = None,
    password: Password = None,
    timeout: Timeout = DEFAULT_TIMEOUT,
) -> None:
    """Read one grid again as two."""
    report(path, curator_of(path, timeout, password).split(puzzle_id, row=row, column=column), "added")


def join(
    path: ArchivePath,
    ids: Annotated[list[str], typer.Argument(metavar="ID...", help="Grids of one page.")],
    password: Password = None,
    timeout: Timeout = DEFAULT_TIMEOUT,
) -> None:
    """Read several grids again as one."""
    report(path, curator_of(path, timeout, password).join(*ids), "added")


def attach(
    path: ArchivePath,
    puzzle_id: OneId,
    link: Annotated[str, typer.Argument(metavar="LINK", help="A Penpa, puzz.link or SudokuPad link.")],
    as_board: Annotated[
        bool, typer.Option("--as-board", help="Take the link's board for the puzzle's.")
    ] = False,
    resolve: Resolve = False,
    timeout: Timeout = DEFAULT_TIMEOUT,
) -> None:
    """Attach a link to a puzzle, as a witness that its board is compared with, or as its board."""
    report(path, curator_of(path, timeout).attach(puzzle_id, link, as_board=as_board, resolve=resolve))
