from enum import StrEnum
from typing import Annotated

import typer

from ingest.cli.options import Genre, Jobs, Resolve
from ingest.model.errors import InputError
from ingest.pipeline.job import Options


class Site(StrEnum):
    PENPA = "penpa"
    PUZZLINK = "puzzlink"
    SUDOKUPAD = "sudokupad"


def convert(
    links: Annotated[
        list[str], typer.Argument(metavar="LINK...", help="Links, files of links, or - for stdin.")
    ],
    to: Annotated[Site, typer.Option(case_sensitive=False, help="The kind of link to write.")],
    genre: Genre = None,
    resolve: Resolve = False,
    jobs: Jobs = None,
) -> None:
    """Turn a link into a link for another site. One that would lose something is refused.

    \b
    Examples:
      puzzle-ingest convert 'https://puzz.link/p?akari/3/3/j4j' --to penpa
      puzzle-ingest convert links.txt --to puzzlink --genre masyu
    """
    from ingest.batch.inputs import find_inputs
    from ingest.batch.run import Watcher, Workers, extract_all
    from ingest.batch.task import usable_cores
    from ingest.cli.report import print_problems
    from ingest.cli.terminal import print_data
    from ingest.model.document import Problem, Source
    from ingest.pipeline.convert import to_link

    # Solving names the genre of a link that does not, and gives Penpa its answer check.
    options = Options(genre=genre, resolve=resolve)
    workers = Workers(jobs=jobs or usable_cores())
    document = extract_all(find_inputs(links).inputs, options, workers, Watcher())
    problems = list(document.problems)
    for puzzle in (puzzle for puzzle in document.puzzles if puzzle.role != "solution"):
        try:
            print_data(to_link(puzzle, to.value))
        except InputError as error:
            problems.append(Problem.of(error, puzzle.source or Source()))
    print_problems(problems)
    raise typer.Exit(1 if problems else 0)
