"""Puzzle, example or solution, as far as the words and a grid's place tell."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import combinations

from ingest.layout.boxes import distance, height, width
from ingest.layout.page_layout import PlacedGrid
from ingest.layout.reader import Phrase
from ingest.layout.section import Section, in_reading_order
from ingest.model.claims import Role
from ingest.text.booklet import BookletWords


def placed_roles(words: BookletWords) -> dict[PlacedGrid, Role]:
    recaps = _recaps(words.layout.sections)
    roles: dict[PlacedGrid, Role] = {}
    for section in words.layout.sections:
        claims = {grid: words.of_grid[grid] for grid in section.grids}
        stated = {grid: said.role for grid, said in claims.items() if said.role}
        numbered = [grid for grid, said in claims.items() if said.label or said.points is not None]
        usual: Role = "solution" if section in recaps else "puzzle"
        roles |= dict.fromkeys(claims, usual)
        roles |= _in_section(section, stated, numbered, words.holds_mostly == "example") | stated
    return roles


def small_examples(
    words: BookletWords, roles: Mapping[PlacedGrid, Role]
) -> Iterator[tuple[PlacedGrid, list[PlacedGrid]]]:
    """Each puzzle that is printed with a small example, and those small grids in reading order."""
    sections = {s: [grid for grid in s.grids if grid in roles] for s in words.layout.sections if s.has_rules}
    patterns = [sorted(roles[grid] for grid in grids) for grids in sections.values() if len(grids) > 1]
    is_custom = patterns.count(["example", "puzzle", "solution"]) > max(1, len(patterns) / 2)
    for section, grids in sections.items():
        says = [words.of_grid[grid] for grid in grids]
        if len(grids) < 2 or _promised(section) > 1 or any(c.role or c.label or c.points for c in says):
            continue
        *small, main = sorted(grids, key=_area)
        has_example = is_custom or any(link.example_line for _, link in section.links)
        # With no solution beside it, a grid must be much smaller not to be a second puzzle.
        largest = (0.7 if len(small) > 1 else 0.45) * _area(main)
        if has_example and not section.is_pack and _area(small[-1]) < largest:
            yield main, in_reading_order([grid for grid in grids if grid in small])


def _recaps(sections: Sequence[Section]) -> set[Section]:
    """Sections at the back that only name again several genres whose grids came before."""
    taught = [section for section in sections if section.heading and section.has_rules and section.grids]
    names = {_name(section.heading) for section in taught if section.heading}
    again = {
        section: _name(heading)
        for section in sections
        if (heading := section.heading) and section.grids and taught and section.page > taught[-1].page
        if _name(heading) in names and not any(p.points for p in (heading, *section.phrases))
    }

    def is_recap(section: Section) -> bool:
        # Numbered grids, one genre to a page, are the puzzles that follow a chapter of examples.
        is_numbered = any(phrase and phrase.labels for phrase in (section.heading, *section.phrases))
        return (
            len({name for other, name in again.items() if other.page == section.page or not is_numbered}) > 1
        )

    return set(filter(is_recap, again))


def _name(heading: Phrase) -> str:
    return heading.named.genre if heading.named else heading.name


def _in_section(
    section: Section,
    stated: Mapping[PlacedGrid, Role],
    numbered: Collection[PlacedGrid],
    in_instructions: bool,
) -> dict[PlacedGrid, Role]:
    """Roles for the grids that no word speaks for. `numbered` are those with a label or points."""
    loose = [grid for grid in section.grids if grid not in stated and grid not in numbered]
    roles: dict[PlacedGrid, Role] = {}
    for grid in loose:
        for other, role in stated.items():
            if role == "example" and other in section.grids and _are_twins(other, grid):
                roles[grid] = "solution"
            elif role == "solution" and other in section.grids and _are_twins(grid, other):
                has_more = len(section.grids) > 2 or in_instructions
                roles |= {grid: "example"} if has_more and "example" not in stated.values() else {}
    loose = [grid for grid in loose if grid not in roles]
    if roles or not section.heading:
        return roles

    twins = [pair for a, b in combinations(loose, 2) for pair in ((a, b), (b, a)) if _are_twins(*pair)]
    others = [grid for grid in section.grids if grid not in (twins[0] if twins else loose)]
    promised = _promised(section)
    if in_instructions and section.has_rules:
        solutions = {second for first, second in twins if not any(first is later for _, later in twins)}
        solutions = solutions or set(loose[1:] if len(loose) == 2 and section.has_rules else ())
        return {grid: "solution" if grid in solutions else "example" for grid in loose}
    if len(twins) == 1 and promised != len(section.grids) and (section.has_rules or others):
        first, second = twins[0]
        if all(grid in numbered or width(grid.box) > 1.1 * width(first.box) for grid in others):
            return {first: "example", second: "solution"}
    if len(loose) == 1 and section.has_rules:
        is_first = bool(others) and all(_area(loose[0]) < _area(grid) for grid in others)
        links_example = bool(section.links) and all(link.example_line for _, link in section.links)
        if ((promised > 1 or links_example) and not others) or (
            is_first and section.grids[0] is loose[0] and promised <= len(others)
        ):
            return {loose[0]: "example"}
    return {}


def _promised(section: Section) -> int:
    """How many puzzles the heading counts: "5 + 6 + 9 Points", "1.4 - 1.6"."""
    phrases: list[Phrase] = [section.heading, *section.phrases] if section.heading else []
    return max((max(len(p.points), len(p.labels) if p is section.heading else 0) for p in phrases), default=0)


def _area(grid: PlacedGrid) -> float:
    return width(grid.box) * height(grid.box)


def _are_twins(first: PlacedGrid, second: PlacedGrid) -> bool:
    """Alike in size, the second just right of the first or under it."""
    a, b = first.box, second.box
    is_alike = (first.rows, first.cols) == (second.rows, second.cols)
    is_right = b[0] > a[2] - first.cell and abs(a[1] - b[1]) < height(a) / 2
    is_under = b[1] > a[3] - first.cell and abs(a[0] - b[0]) < width(a) / 2
    return (
        first.page == second.page
        and is_alike
        and 0.75 < width(a) / max(1, width(b)) < 1.33
        and (is_right or is_under)
        and distance(a, b) < 2 * width(a)
    )
