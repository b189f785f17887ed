"""A link that a person attaches to a puzzle."""

from ingest.archive.deciding import decide
from ingest.archive.decision import Decision
from ingest.archive.held import Held
from ingest.archive.judging import as_its_genre
from ingest.archive.store import Archive
from ingest.model.document import Problem, Puzzle, Source
from ingest.model.doubts import ABOUT_WORDING
from ingest.model.errors import InputError
from ingest.pipeline.job import Input, Options


def linked_puzzle(
    text: str, genre: str | None, variants: tuple[str, ...], *, resolve: bool, timeout: float
) -> Puzzle:
    """The one link in a pasted text. Where it does not say what it is, it is read as `genre`."""
    from ingest.pipeline.link_list import links_in, read_link

    entries = links_in(Input("link", text.encode(errors="replace")))
    if len(entries) > 1:
        raise InputError("bad-link", f"That is {len(entries)} links. Give one.")
    options = Options(verify=genre is None, resolve=resolve, timeout=timeout)
    linked = read_link(entries[0].url, Source(), options)
    if isinstance(linked, Problem):
        raise InputError(linked.code, linked.message)
    if genre is None or linked.genre_basis == "link":
        return linked
    named = {*variants, *(linked.variants if linked.genre == genre else ())}
    return as_its_genre(linked.but(genre=genre, variants=sorted(named)), keep_variants=True)[0]


def url_of(linked: Puzzle) -> str:
    return (linked.source and linked.source.url) or ""


def with_linked_board(decision: Decision, puzzle: Puzzle, linked: Puzzle) -> Decision:
    """A link is exact, so its board needs no approval. The page's words still hold, with their doubts."""
    same_genre = linked.genre == puzzle.genre
    variants = (*linked.variants, *(puzzle.variants if same_genre else ()))
    of_words = [doubt for doubt in puzzle.doubts if doubt.code in ABOUT_WORDING]
    doubts = tuple(dict.fromkeys((*of_words, *linked.doubts)))
    decision = decision.with_board(linked.but(role=puzzle.role, variants=variants), doubts)
    return decision.but(links=tuple(dict.fromkeys((*decision.links, url_of(linked)))))


def attach(
    archive: Archive, puzzle_id: str, link: str, *, as_board: bool, resolve: bool, timeout: float
) -> list[str]:
    puzzle = archive.get(puzzle_id).puzzle
    linked = linked_puzzle(link, puzzle.genre, puzzle.variants, resolve=resolve, timeout=timeout)

    def attaching(held: Held) -> Decision:
        decision = held.decision
        if as_board:
            return with_linked_board(decision, held.puzzle, linked)
        if held.puzzle.genre is None and linked.genre and linked.genre_basis != "guess":
            decision = decision.but(
                details=decision.details | {"genre": linked.genre, "variants": [*linked.variants]}
            )
        return decision.but(witnesses=tuple(dict.fromkeys((*decision.witnesses, url_of(linked)))))

    return decide(archive, [puzzle_id], attaching, timeout)
