"""Share out what a section says of its puzzles or of its example, once it is known which grid is which."""

import re
from collections.abc import Mapping
from dataclasses import replace

from ingest.layout.boxes import centre, distance, holds
from ingest.layout.page_layout import PlacedGrid
from ingest.layout.section import Section, in_reading_order
from ingest.layout.urls import PrintedLink
from ingest.model.claims import Claims, Role
from ingest.text.booklet import BookletWords
from ingest.text.heading import find_credit
from ingest.text.language import any_of, fold

_LINK_CAPTION = re.compile(r"(?i)penpa|puzz\.link|sudokupad|online|solve it|^\W*link")


def share_out(words: BookletWords, roles: Mapping[PlacedGrid, Role]) -> dict[PlacedGrid, Claims]:
    """For the grids that have a role."""
    shared: dict[PlacedGrid, Claims] = {}
    for section in words.layout.sections:
        claims = {grid: words.of_grid[grid] for grid in in_reading_order(section.grids) if grid in roles}
        for share in (_share_numbers, _share_links, _share_key, _credit_example):
            claims |= share(section, claims, roles)
        shared |= claims
    return shared


def _share_numbers(
    section: Section, claims: Mapping[PlacedGrid, Claims], roles: Mapping[PlacedGrid, Role]
) -> dict[PlacedGrid, Claims]:
    """Labels and points that the heading lists go to its puzzles, if it lists as many as there are."""
    heading = section.heading
    main = [grid for grid in claims if roles[grid] == "puzzle"]
    if heading is None or not (main or all(roles[grid] == "solution" for grid in claims)):
        return {}
    main = main or list(claims)
    listed = [
        p.points * len(main) if p.is_each and len(p.points) == 1 else p.points
        for p in (heading, *section.phrases)
        if p is heading or not p.labels
    ]
    points = next((points for points in listed if len(points) == len(main)), ())
    labels = heading.labels if len(heading.labels) == len(main) else ()
    shared = {}
    for index, grid in enumerate(main):
        own = claims[grid]
        place = labels.index(own.label) if own.label in labels else index
        shared[grid] = replace(
            own,
            label=own.label or (labels[place] if labels else None),
            points=points[place] if own.points is None and points else own.points,
        )
    return shared


def _share_key(
    section: Section, claims: Mapping[PlacedGrid, Claims], roles: Mapping[PlacedGrid, Role]
) -> dict[PlacedGrid, Claims]:
    keyed = next((phrase for phrase in (section.heading, *section.phrases) if phrase and phrase.key), None)
    if keyed is None or len(claims) > 3:
        return {}
    is_for_puzzle = len(claims) == 1 and keyed.role != "example"
    return {
        grid: replace(own, printed_key=own.printed_key or keyed.key)
        for grid, own in claims.items()
        if roles[grid] != "puzzle" or is_for_puzzle
    }


def _credit_example(
    section: Section, claims: Mapping[PlacedGrid, Claims], roles: Mapping[PlacedGrid, Role]
) -> dict[PlacedGrid, Claims]:
    """With "Example by Setter B", the example and its solution have a setter of their own."""
    lines = [
        *(link.example_line for _, link in section.links if link.example_line),
        *(phrase.line for phrase in section.phrases),
        *(line for paragraph in section.paragraphs for line in paragraph.lines),
    ]
    starts = re.compile(rf"\W*{any_of('example')}")
    credits = (find_credit(line.text) for line in lines if starts.match(fold(line.text)))
    author = next(filter(None, credits), None)
    examples = [grid for grid in claims if roles[grid] == "example"]
    sizes = {(grid.rows, grid.cols) for grid in examples}
    solved = [grid for grid in claims if roles[grid] == "solution" and (grid.rows, grid.cols) in sizes]
    return {grid: replace(claims[grid], author=author) for grid in examples + solved} if author else {}


def _share_links(
    section: Section, claims: Mapping[PlacedGrid, Claims], roles: Mapping[PlacedGrid, Role]
) -> dict[PlacedGrid, Claims]:
    in_talk = {line for p in section.paragraphs if len(p.lines) > 1 for line in p.lines}
    shared = dict(claims)
    for page, link in section.links:
        is_caption = link.line is None or link.line not in in_talk or _LINK_CAPTION.search(link.line.text)
        if is_caption and (grid := _owner(page, link, {grid: roles[grid] for grid in claims})):
            shared[grid] = replace(shared[grid], links=tuple(dict.fromkeys((*shared[grid].links, link.url))))
    return shared


def _owner(page: int, link: PrintedLink, roles: Mapping[PlacedGrid, Role]) -> PlacedGrid | None:
    for grid in roles:
        if grid.page == page and holds(grid.box, centre(link.box)):
            return grid
    for role in ("example",) if link.example_line else ("puzzle", "example", "solution"):
        if grids := [grid for grid in roles if roles[grid] == role]:
            if here := [grid for grid in grids if grid.page == page]:
                return min(here, key=lambda grid: distance(grid.box, link.box))
            return grids[0] if len(grids) == 1 else None
    return None
