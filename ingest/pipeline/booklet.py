"""From a PDF or a picture to a document."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from ingest.checks.key import check_answer_key
from ingest.genres import genre_names
from ingest.identify.genre import with_option
from ingest.identify.roles import with_roles, without_logos
from ingest.identify.solved import is_solved
from ingest.layout.captions import describe
from ingest.layout.sheet import Description
from ingest.model.claims import Claims
from ingest.model.document import Document, Problem, Publication, Puzzle, Source
from ingest.model.draft import Draft
from ingest.model.errors import InputError
from ingest.pages.source import open_pages
from ingest.pipeline.job import Input, Options, Spread, batched
from ingest.pipeline.page import SeenGrid, SeenPage, see_pages
from ingest.pipeline.page_links import checked_by_links, read_loose_link, sort_links, with_links
from ingest.pipeline.puzzle import make_puzzle
from ingest.pipeline.solutions import pair_solutions

# Enough work to pay for opening the file, and little enough to share a short booklet between two cores.
_PAGES_A_TASK = 2
_MOST_TASKS = 64
_PUZZLES_A_TASK = 4


def read_booklet(source: Input, options: Options, spread: Spread) -> Document:
    numbers = _page_numbers(source, options)
    size = max(_PAGES_A_TASK, len(numbers) // _MOST_TASKS)
    tasks = batched(numbers, size)
    pages = [page for task in spread(partial(see_pages, source, options), tasks) for page in task]
    where = source.where

    description = describe([page.sheet for page in pages], genre_names())
    drafts = without_logos(_drafts(pages, description, options))
    sheets = [page.sheet for page in pages if options.pages is None or page.sheet.number in options.pages]
    drafts = with_roles(drafts, "example" if description.holds_mostly == "example" else "puzzle")
    links = sort_links(sheets, drafts, where, options, spread)
    drafts = [with_links(draft, links.witnesses.get(n, ())) for n, draft in enumerate(drafts)]

    jobs = [(draft, links.witnesses.get(n, [])) for n, draft in enumerate(drafts)]
    made = spread(partial(_make_puzzles, options), batched(jobs, _PUZZLES_A_TASK))
    puzzles = pair_solutions([puzzle for batch in made for puzzle in batch])
    loose = list(spread(partial(read_loose_link, options), links.loose)) if links.loose else []
    puzzles += [outcome for outcome in loose if isinstance(outcome, Puzzle)]
    puzzles.sort(key=lambda puzzle: (puzzle.source or where).page or 0)

    problems = [problem for page in pages for problem in page.problems] + links.problems
    problems += [outcome for outcome in loose if isinstance(outcome, Problem)]
    explained = {problem.source.page for problem in problems}
    problems += [
        _missing(label, where.but(page=n)) for n, label in description.gridless if n not in explained
    ]
    if not puzzles and not problems:
        message = "No puzzle grid was found. Check the file and --pages; --debug DIR shows what was seen."
        problems.append(Problem(code="no-puzzles", source=where, message=message))
    named = description.publication != Publication()
    publications = (description.publication.but(input=source.name),) if named else ()
    return Document(publications=publications, puzzles=tuple(puzzles), problems=tuple(problems))


def _missing(label: str, where: Source) -> Problem:
    message = f"Puzzle {label} is labelled, but its grid was not found. Try a sharper copy of the page."
    return Problem(code="missing-grid", source=where, message=message)


def _page_numbers(source: Input, options: Options) -> list[int]:
    """Pages before the chosen ones count too, for their headings."""
    with open_pages(source.data, options.password) as pages:
        count = pages.count
    if options.pages is None:
        return list(range(1, count + 1))
    if min(options.pages) > count:
        raise InputError("no-such-page", f"The file ends at page {count}. Choose other --pages.")
    return list(range(1, min(max(options.pages), count) + 1))


def _drafts(pages: Sequence[SeenPage], description: Description, options: Options) -> list[Draft]:
    return [
        _draft(grid, with_option(claims, options.genre))
        for page in pages
        for grid, claims in zip(page.grids, description.captions.get(page.sheet.number, ()), strict=True)
    ]


def _draft(grid: SeenGrid, claims: Claims) -> Draft:
    # What stands beside a grid speaks of that grid; the rules may speak of several.
    return Draft(grid.drawing, grid.source, claims).with_params(claims.params | grid.drawing.board.params)


def _make_puzzles(options: Options, jobs: Sequence[tuple[Draft, list[Puzzle]]]) -> list[Puzzle]:
    return [_make_puzzle(draft, witnesses, options) for draft, witnesses in jobs]


def _make_puzzle(draft: Draft, witnesses: Sequence[Puzzle], options: Options) -> Puzzle:
    puzzle = make_puzzle(draft, options)
    if not draft.claims.role_is_stated and puzzle.role != "solution" and is_solved(puzzle):
        return make_puzzle(replace(draft, role="solution"), options)
    return check_answer_key(checked_by_links(puzzle, witnesses, options))
