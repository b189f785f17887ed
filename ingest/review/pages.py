"""An archive's sources: how far each has come, and its pages with their grids outlined."""

from dataclasses import replace
from io import BytesIO
from typing import Any

from ingest.archive.crops import whole_page
from ingest.archive.entry import Tally
from ingest.archive.filters import Filters
from ingest.archive.store import Archive
from ingest.curation.originals import original
from ingest.geometry import Box
from ingest.model.errors import InputError
from ingest.pipeline.outline import corners_of
from ingest.review.queue import problem_row, queue, row

_LONGEST_SIDE = 2000  # pixels


def sources_view(archive: Archive, filters: Filters) -> dict[str, Any]:
    sources, tallies = archive.provenances(), archive.tallies(filters)
    total = Tally(*map(sum, zip(*tallies.values(), strict=True))) if tallies else Tally.of(())
    rows = [
        {
            "key": key,
            "name": sources[key].input,
            "hasPages": bool(archive.folder.original_file(key)),
            **tally.progress(),
        }
        for key, tally in tallies.items()
    ]
    return {"sources": rows, "total": total.progress()}


def page_picture(archive: Archive, key: str, number: int, password: str | None) -> tuple[bytes, Box, int]:
    """A JPEG, what it covers, and the source's count of pages."""
    from ingest.pages.source import open_pages

    with original(archive, key) as source, open_pages(source.data, password) as pages:
        if not 1 <= number <= pages.count:
            raise InputError("no-such-page", f"{source.name} ends at page {pages.count}.")
        (image, box), count = whole_page(pages, number), pages.count
    image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    jpeg = BytesIO()
    image.save(jpeg, "JPEG", quality=88)
    return jpeg.getvalue(), box, count


def page_outlines(archive: Archive, key: str, number: int) -> list[dict[str, Any]]:
    """Its puzzles and problems as rows of the queue, with their corners where those are known."""
    here = replace(Filters(), source_keys=frozenset([key]), pages=frozenset([number]))
    grids = archive.get_all(entry.id for entry in queue(archive, here, ""))
    problems = [held for held in archive.held_problems(here) if held.state != "solved" and held.source.page]
    rows = [
        *((row(held.entry), held.source) for held in grids),
        *((problem_row(held), held.source) for held in problems),
    ]
    return [shown | {"corners": corners_of(source) if source.bbox else None} for shown, source in rows]
