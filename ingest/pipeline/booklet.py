"""From a PDF or a picture to a document."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from ingest.checks.key import check_answer_key
from ingest.identify.genre import with_genre
from ingest.identify.roles import decide_roles
from ingest.identify.solved import is_solved
from ingest.layout.page_layout import PlacedGrid
from ingest.model.claims import Claims
from ingest.model.document import Document, Problem, Publication, Puzzle
from ingest.model.draft import Draft
from ingest.model.errors import InputError
from ingest.pages.source import open_pages
from ingest.pipeline.identity import occurrence_id
from ingest.pipeline.job import Input, Options, Spread, batched
from ingest.pipeline.page import SeenPage, see_pages
from ingest.pipeline.page_links import checked_by_links, read_loose_link, sort_links, with_links
from ingest.pipeline.puzzle import make_puzzle
from ingest.pipeline.solutions import pair_solutions
from ingest.pipeline.unread import with_unread
from ingest.text.announced import find_unread
from ingest.text.booklet import read_booklet_words
from ingest.text.reader import word_reader
from ingest.text.sharing import share_out

# Enough work to pay for opening the file, and little enough to share a short booklet between two cores.
_PAGES_A_TASK = 2
_MOST_TASKS = 64
_PUZZLES_A_TASK = 4


def read_booklet(source: Input, options: Options, spread: Spread) -> Document:
    where, count = source.where, _page_count(source, options)
    chosen = options.pages or range(1, count + 1)
    # Pages before the chosen ones count too, for their headings.
    numbers = range(1, min(max(chosen), count) + 1)
    tasks = batched(numbers, max(_PAGES_A_TASK, len(numbers) // _MOST_TASKS))
    pages = [page for task in spread(partial(see_pages, source, options), tasks) for page in task]

    words = read_booklet_words([page.words for page in pages], word_reader())
    placed = [grid for page in words.layout.pages for grid in page.grids]
    seen = dict(zip(placed, (grid for page in pages for grid in page.grids), strict=True))

    def draft(grid: PlacedGrid, claims: Claims) -> Draft:
        return Draft(seen[grid].drawing, seen[grid].source, with_genre(claims, options.genre))

    roles = decide_roles(words, {grid: draft(grid, words.of_grid[grid]) for grid in placed})
    claims = share_out(words, roles)
    drafts = [replace(draft(grid, claims[grid]), role=role) for grid, role in roles.items()]
    puzzles, problems = _with_their_links(
        drafts, [p for p in pages if p.words.number in chosen], source, options, spread
    )

    linked = {p.source.page or 0 for p in puzzles if p.source and p.source.url}
    passed_over = {n for n in range(1, count + 1) if n not in chosen} | linked
    # Solving may show that a grid was solved already.
    solved = {puzzle.id for puzzle in puzzles if puzzle.role == "solution"}
    roles |= {grid: "solution" for grid in roles if occurrence_id(seen[grid].source) in solved}
    problems = with_unread(problems, find_unread(words, roles, claims, count), where, passed_over)
    if not puzzles and not problems:
        message = "No puzzle grid was found. Check the file and --pages; --debug DIR shows what was seen."
        problems.append(Problem(code="no-puzzles", source=where, message=message))
    publications = (words.publication.but(input=source.name),) if words.publication != Publication() else ()
    return Document(publications=publications, puzzles=tuple(puzzles), problems=tuple(problems))


def _page_count(source: Input, options: Options) -> int:
    with open_pages(source.data, options.password) as pages:
        if options.pages and min(options.pages) > pages.count:
            raise InputError("no-such-page", f"The file ends at page {pages.count}. Choose other --pages.")
        return pages.count


def _with_their_links(
    drafts: Sequence[Draft], pages: Sequence[SeenPage], source: Input, options: Options, spread: Spread
) -> tuple[list[Puzzle], list[Problem]]:
    """The puzzles of the grids, and of the links that no grid shows."""
    links = sort_links([page.words for page in pages], drafts, source.where, options, spread)
    witnesses = [links.witnesses.get(n, []) for n in range(len(drafts))]
    jobs = [(with_links(draft, own), own) for draft, own in zip(drafts, witnesses, strict=True)]
    made = spread(partial(_make_puzzles, options), batched(jobs, _PUZZLES_A_TASK))
    puzzles = pair_solutions([puzzle for batch in made for puzzle in batch])
    loose = list(spread(partial(read_loose_link, options), links.loose)) if links.loose else []
    puzzles += [outcome for outcome in loose if isinstance(outcome, Puzzle)]
    puzzles.sort(key=lambda puzzle: (puzzle.source or source.where).page or 0)
    problems = [problem for page in pages for problem in page.problems] + links.problems
    return puzzles, problems + [outcome for outcome in loose if isinstance(outcome, Problem)]


def _make_puzzles(options: Options, jobs: Sequence[tuple[Draft, list[Puzzle]]]) -> list[Puzzle]:
    return [_make_puzzle(draft, witnesses, options) for draft, witnesses in jobs]


def _make_puzzle(draft: Draft, witnesses: Sequence[Puzzle], options: Options) -> Puzzle:
    puzzle = make_puzzle(draft, options)
    if not draft.claims.role and puzzle.role != "solution" and is_solved(puzzle):
        return make_puzzle(replace(draft, role="solution"), options)
    return check_answer_key(checked_by_links(puzzle, witnesses, options))
