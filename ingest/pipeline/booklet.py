"""From a PDF or a picture to a document."""

from dataclasses import replace
from functools import partial

from ingest.genres import find_genre, genre_names
from ingest.layout.captions import describe
from ingest.layout.sheet import Caption
from ingest.model.document import AnswerKey, Document, Problem, Publication, Puzzle, Source
from ingest.model.drawing import Drawing
from ingest.model.errors import InputError
from ingest.pages.source import open_pages
from ingest.pipeline.genre import settle
from ingest.pipeline.job import Input, Options, Spread
from ingest.pipeline.page import SeenGrid, look_beside, see_pages
from ingest.vision.beside import READABLE

# Enough work to pay for opening the file, and little enough to share a short booklet between two cores.
_PAGES_A_TASK = 2
_MOST_TASKS = 64
_PUZZLES_A_TASK = 4


def read_booklet(source: Input, options: Options, spread: Spread) -> Document:
    numbers = _page_numbers(source, options)
    size = max(_PAGES_A_TASK, len(numbers) // _MOST_TASKS)
    tasks = [numbers[start : start + size] for start in range(0, len(numbers), size)]
    pages = [page for task in spread(partial(see_pages, source, options), tasks) for page in task]

    description = describe([page.sheet for page in pages], genre_names())
    wants = [
        [_wanted(caption, options) for caption in description.captions.get(page.sheet.number, ())]
        for page in pages
    ]
    needy = [(page, wanted) for page, wanted in zip(pages, wants, strict=True) if any(wanted)]
    again = {page.sheet.number: page for page in spread(partial(look_beside, source, options), needy)}
    pages = [again.get(page.sheet.number, page) for page in pages]
    drafts = [
        _draft(grid, caption)
        for page in pages
        for grid, caption in zip(page.grids, description.captions.get(page.sheet.number, ()), strict=True)
    ]
    batches = [drafts[start : start + _PUZZLES_A_TASK] for start in range(0, len(drafts), _PUZZLES_A_TASK)]
    puzzles = [puzzle for batch in spread(partial(_settle_all, options), batches) for puzzle in batch]

    problems = [problem for page in pages for problem in page.problems]
    if not puzzles and not problems:
        message = "No puzzle grid was found. Check the file and --pages; --debug DIR shows what was seen."
        problems.append(
            Problem(
                code="no-puzzles", source=Source(input=source.name, sha256=source.sha256), message=message
            )
        )
    named = description.publication != Publication()
    publications = (description.publication.but(input=source.name),) if named else ()
    return Document(publications=publications, puzzles=tuple(puzzles), problems=tuple(problems))


def _page_numbers(source: Input, options: Options) -> list[int]:
    """Pages before the chosen ones count too, for their headings."""
    with open_pages(source.data, options.password) as pages:
        count = pages.count
    if options.pages is None:
        return list(range(1, count + 1))
    if min(options.pages) > count:
        raise InputError("no-such-page", f"The file ends at page {count}. Choose other --pages.")
    return list(range(1, min(max(options.pages), count) + 1))


def _wanted(caption: Caption, options: Options) -> frozenset[str]:
    genre = find_genre(options.genre or caption.genre)
    return READABLE.intersection(genre.form.params if genre and caption.role != "solution" else ())


def _draft(grid: SeenGrid, caption: Caption) -> tuple[Drawing, Puzzle]:
    # What stands beside a grid speaks of that grid; the rules may speak of several.
    board = grid.drawing.board.but(params={**caption.params, **grid.drawing.board.params})
    key = AnswerKey(
        instructions=caption.key_instructions, lines=grid.drawing.key_lines, printed=caption.printed_key
    )
    draft = Puzzle(
        genre=caption.genre,
        variants=caption.variants,
        genre_basis=caption.genre_basis,
        role=caption.role,
        heading=caption.heading,
        label=caption.label,
        points=caption.points,
        title=caption.title,
        author=caption.author,
        rules=caption.rules,
        links=caption.links or None,
        source=grid.source,
        board=board,
        answer_key=key if key != AnswerKey() else None,
        doubts=caption.doubts,
    )
    return replace(grid.drawing, board=board), draft


def _settle_all(options: Options, drafts: list[tuple[Drawing, Puzzle]]) -> list[Puzzle]:
    return [settle(drawing, draft, options) for drawing, draft in drafts]
