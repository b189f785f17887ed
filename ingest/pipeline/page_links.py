"""The puzzle links of a booklet: each is a witness to the grid that it shows, or else a puzzle of its own."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from ingest.checks.likeness import Gallery, SeenBoard, likeness
from ingest.checks.link import check_link
from ingest.checks.pairing import ALIKE, ALIKE_IF_TIED
from ingest.genres import Genre, find_genre
from ingest.layout.page import PageWords
from ingest.layout.urls import printed_text
from ingest.links.address import Kind, kind_of
from ingest.links.find import find_links
from ingest.model.board import Board
from ingest.model.document import Problem, Puzzle, Source
from ingest.model.draft import Draft
from ingest.pipeline.identity import fingerprint
from ingest.pipeline.job import NO_GENRE, Options, Spread
from ingest.pipeline.layouts import puzzlink_layouts
from ingest.pipeline.link_list import read_link


@dataclass(frozen=True)
class BookletLinks:
    witnesses: dict[int, list[Puzzle]] = field(default_factory=lambda: defaultdict(list))  # by draft
    loose: list[Source] = field(default_factory=list)  # links to puzzles that no grid shows
    problems: list[Problem] = field(default_factory=list)


def sort_links(
    words: Sequence[PageWords], drafts: Sequence[Draft], where: Source, options: Options, spread: Spread
) -> BookletLinks:
    """A link goes to the grid with its clues, wherever it is printed. Failing that, to the grid beside it."""
    beside = {url: n for n, draft in enumerate(drafts) for url in draft.claims.links}
    pages: dict[str, int] = {}
    for printed in words:
        pages |= {url: printed.number for url in _addresses(printed) if url not in pages}
    places = list(pages.items())
    sources = [where.but(page=page, url=url) for url, page in places]
    if not sources:
        return BookletLinks()
    decode = partial(read_loose_link, replace(options, verify=False))
    # Without --resolve a short link is no work, and a booklet may have hundreds.
    is_work = options.resolve or any(kind_of(url) is not Kind.SHORT for url, _ in places)
    outcomes = spread(decode, sources) if is_work else map(decode, sources)

    boards = [SeenBoard.of(draft.drawing) for draft in drafts]
    gallery, illustrated = Gallery(boards), {draft.page for draft in drafts}
    found, strangers = BookletLinks(), []
    for (url, page), outcome in zip(places, outcomes, strict=True):
        if isinstance(outcome, Problem):
            is_aside = url in beside or (page in illustrated and kind_of(url) is Kind.SHORT)
            if not is_aside or outcome.code == "unresolved-link":
                found.problems.append(outcome)
        elif (
            owner := _owner(SeenBoard(outcome.board), drafts, boards, gallery, beside.get(url))
        ) is not None:
            found.witnesses[owner].append(outcome)
        else:
            strangers.append((beside.get(url), outcome))
    for neighbour, linked in strangers:
        # A grid's only link is taken to be meant for it, however unlike it is.
        if neighbour is None or neighbour in found.witnesses or _is_aside(linked, drafts[neighbour]):
            found.loose.append(linked.source or where)
        else:
            found.witnesses[neighbour].append(linked)
    return found


def _is_aside(linked: Puzzle, neighbour: Draft) -> bool:
    """The chat may link to other puzzles, a page before the grid and its own link."""
    return len(neighbour.claims.links) > 1 and (linked.source or Source()).page != neighbour.page


def read_loose_link(options: Options, source: Source) -> Puzzle | Problem:
    return read_link(source.url or "", source, options)


def _addresses(printed: PageWords) -> Iterator[str]:
    """From the top of the page down."""
    layouts = puzzlink_layouts()
    for annotation in sorted(printed.links, key=lambda link: (link.box[1], link.box[0])):
        yield from [annotation.url] if kind_of(annotation.url) else []
    # One letter that OCR misreads would make an address another puzzle.
    if not printed.is_scanned and any("/" in word.text for word in printed.words):
        yield from (link.url for link in find_links(printed_text(printed), layouts))


def _owner(
    linked: SeenBoard,
    drafts: Sequence[Draft],
    boards: Sequence[SeenBoard],
    gallery: Gallery,
    beside: int | None,
) -> int | None:
    alike = []
    for n in {*gallery.shortlist(linked), *([] if beside is None else [beside])}:
        is_unsolved = drafts[n].role != "solution"
        share = likeness(linked, boards[n]).share
        if is_unsolved and n != beside:  # a crowded grid shows a sparse one's clues by chance
            share = min(share, likeness(boards[n], linked).share)
        if share >= (ALIKE_IF_TIED if n == beside else ALIKE):
            alike.append((is_unsolved, round(share, 1), n == beside, -n))
    return -max(alike)[-1] if alike else None


def with_links(draft: Draft, witnesses: Sequence[Puzzle]) -> Draft:
    """They go on its record. Where no heading names the genre, one that shows the grid's clues may."""
    sources = [linked.source for linked in witnesses if linked.source]
    links = dict.fromkeys((*draft.claims.links, *(s.short_url or s.url or "" for s in sources)))
    draft = draft.claiming(links=tuple(links))
    for linked in witnesses if draft.claims.genre is None else ():
        if linked.genre and likeness(SeenBoard(linked.board), SeenBoard.of(draft.drawing)).share >= ALIKE:
            variants = (*draft.claims.variants, *linked.variants)
            basis = "tag" if linked.genre_basis == "tag" else "link"
            return draft.claiming(genre=linked.genre, genre_basis=basis, variants=variants)
    return draft


def checked_by_links(puzzle: Puzzle, witnesses: Sequence[Puzzle], options: Options) -> Puzzle:
    """A grid may have a link for each of several sites. Each must agree."""
    if puzzle.role == "solution" or puzzle.board.grid != "square":
        return puzzle
    genre = find_genre(puzzle.genre)
    as_printed = replace(options, verify=False, genre=genre.id if genre else NO_GENRE)
    checked = puzzle
    for witness in witnesses:
        linked = read_loose_link(as_printed, witness.source or Source())
        if isinstance(linked, Puzzle):
            printed = _clues(puzzle.board, genre, puzzle.variants)
            shown = _in_words_of(printed, _clues(linked.board, genre, puzzle.variants), puzzle.genre)
            checked = check_link(puzzle, printed, shown, same_genre=witness.genre == puzzle.genre)
            if checked.checks["link"] == "fail":
                break
    return checked


def _clues(board: Board, genre: Genre | None, variants: Sequence[str]) -> Board:
    """A link may hold key arrows and ornaments too, and draws in colours of its own."""
    if genre is None:
        plain = [mark for mark in board.marks if mark.kind in ("text", "border", "unknown")]
        return board.but(marks=[mark.but(color=None, direction=None) for mark in plain])
    grid, form = board.topology(), genre.form_for(variants, board.grid)
    return board.but(marks=[m for m in board.marks if m.kind == "unknown" or form.accepts(m, grid)])


def _in_words_of(printed: Board, linked: Board, genre: str | None) -> Board:
    """What sources choose freely is no difference: the cell of a region's number, the way a shape lies."""

    def is_same(**left_out: object) -> bool:
        return len({fingerprint(genre, (), board.but(**left_out)) for board in (printed, linked)}) == 1

    return linked.but(
        marks=printed.marks if is_same(params={}) else linked.marks,
        params=printed.params if is_same(marks=()) else linked.params,
    )
