"""Nothing is lost in silence: a puzzle that is announced and not read is a problem."""

from collections.abc import Collection, Iterable, Sequence

from ingest.model.document import Problem, Source
from ingest.text.announced import Announced

UNREAD = "unread-puzzle"


def with_unread(
    problems: Sequence[Problem], announced: Iterable[Announced], where: Source, passed_over: Collection[int]
) -> list[Problem]:
    """A drawing that could not be read gets the words of its page. `passed_over` pages need no report."""
    found = list(problems)
    failed = {
        problem.source.page for problem in problems if problem.code != UNREAD and not problem.source.url
    }
    nameless = [n for n, problem in enumerate(problems) if problem.code == UNREAD]
    for puzzle in announced:
        claims, pages = puzzle.claims, puzzle.pages
        said = {field: getattr(claims, field) for field in ("heading", "genre", "label", "author", "date")}
        said["variants"] = claims.variants or None
        drawn = [n for n in nameless if problems[n].source.page in pages]
        if drawn:
            nameless.remove(drawn[0])
            found[drawn[0]] = problems[drawn[0]].but(**said)
        elif failed.isdisjoint(pages) and not any(page in passed_over for page in pages):
            name = f"Puzzle {claims.label}" if claims.label else f"“{claims.heading}”"
            message = (
                f"{name} is announced, but its grid was not found. Try a sharper copy, or import its link."
            )
            found.append(Problem(code=UNREAD, source=where.but(page=pages[0]), message=message, **said))
    return found
