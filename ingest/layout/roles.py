"""Puzzle, example or solution, as far as words and placement tell."""

import re
from collections.abc import Collection, Mapping, Sequence
from itertools import combinations

from ingest.layout.boxes import distance, height, width
from ingest.layout.leaves import Figure, Leaf
from ingest.layout.phrases import Phrase
from ingest.layout.sections import Section
from ingest.layout.sheet import Role

_INSTRUCTIONS = re.compile(r"(?i)\binstructions? (?:booklet|manual)\b|\brules and examples\b")


def stated_role(section: Section, leaf: Leaf) -> Role | None:
    """What the headings over a section, or the running header, call all its grids."""
    for holder in section.lineage():
        heading = holder.heading
        # Fresh rules are past the solutions to the genre before them.
        if heading and (holder is section or (holder.is_part and not section.rules)):
            if heading.role and not (heading.role == "example" and holder.rules):
                return heading.role
            if heading.name.lower() in ("answer key", "answer keys"):
                return "solution"
    return next((phrase.role for phrase in leaf.furniture if phrase.role == "solution"), None)


def booklet_role(leaves: Sequence[Leaf]) -> Role:
    """What the first page says the whole booklet holds."""
    for leaf in leaves[:1]:
        titles = [phrase for phrase in leaf.phrases if phrase.line.style.size > 1.4 * leaf.body.size]
        if not leaf.figures and any(phrase.role == "solution" for phrase in titles):
            return "solution"
        titles = [phrase for phrase in leaf.phrases if phrase.line.style.outranks(leaf.body)]
        titles += [phrase for phrase in leaf.phrases if _INSTRUCTIONS.fullmatch(phrase.line.text)]
        is_mixed = any(
            phrase.points and len(phrase.labels) == 1
            for later in leaves
            if later.figures
            for phrase in later.phrases
            if not phrase.is_telling
        )
        if not is_mixed and any(_INSTRUCTIONS.search(p.line.text) for p in (*titles, *leaf.furniture)):
            return "example"
    return "puzzle"


def find_recaps(sections: Sequence[Section]) -> set[Section]:
    """Sections at the back that only name again several genres whose grids came before."""
    taught = [section for section in sections if section.heading and section.rules and section.figures]
    names = {section.heading.named or section.heading.name for section in taught if section.heading}
    again = {
        section: heading.named or heading.name
        for section in sections
        if (heading := section.heading) and section.figures and taught and section.page > taught[-1].page
        if (heading.named or heading.name) in names and not any(p.points for p in (heading, *section.phrases))
    }

    def is_recap(section: Section) -> bool:
        # Numbered grids, one genre to a page, are the puzzles that follow a chapter of examples.
        is_numbered = any(phrase and phrase.labels for phrase in (section.heading, *section.phrases))
        return (
            len({name for other, name in again.items() if other.page == section.page or not is_numbered}) > 1
        )

    return set(filter(is_recap, again))


def placed_roles(
    section: Section, stated: Mapping[Figure, Role], numbered: Collection[Figure], in_instructions: bool
) -> dict[Figure, Role]:
    """Roles for the grids that no word speaks for. `numbered` are those with a label or points."""
    loose = [figure for figure in section.figures if figure not in stated and figure not in numbered]
    roles: dict[Figure, Role] = {}
    for figure in loose:
        for other, role in stated.items():
            if role == "example" and other in section.figures and _are_twins(other, figure):
                roles[figure] = "solution"
            elif role == "solution" and other in section.figures and _are_twins(figure, other):
                has_more = len(section.figures) > 2 or in_instructions
                roles |= {figure: "example"} if has_more and "example" not in stated.values() else {}
    loose = [figure for figure in loose if figure not in roles]
    if roles or not section.heading:
        return roles

    twins = [pair for a, b in combinations(loose, 2) for pair in ((a, b), (b, a)) if _are_twins(*pair)]
    others = [figure for figure in section.figures if figure not in (twins[0] if twins else loose)]
    promised = _promised(section)
    if in_instructions and section.rules:
        solutions = {second for first, second in twins if not any(first is later for _, later in twins)}
        solutions = solutions or set(loose[1:] if len(loose) == 2 and section.rules else ())
        return {figure: "solution" if figure in solutions else "example" for figure in loose}
    if len(twins) == 1 and promised != len(section.figures) and (section.rules or others):
        first, second = twins[0]
        if all(figure in numbered or width(figure.box) > 1.1 * width(first.box) for figure in others):
            return {first: "example", second: "solution"}
    if len(loose) == 1 and section.rules:
        is_first = bool(others) and all(_area(loose[0]) < _area(figure) for figure in others)
        links_example = bool(section.links) and all(link.example_line for _, link in section.links)
        if ((promised > 1 or links_example) and not others) or (
            is_first and section.figures[0] is loose[0] and promised <= len(others)
        ):
            return {loose[0]: "example"}
    return {}


def _promised(section: Section) -> int:
    """How many puzzles the heading counts: "5 + 6 + 9 Points", "1.4 - 1.6"."""
    phrases: list[Phrase] = [section.heading, *section.phrases] if section.heading else []
    return max((max(len(p.points), len(p.labels) if p is section.heading else 0) for p in phrases), default=0)


def _area(figure: Figure) -> float:
    return width(figure.box) * height(figure.box)


def _are_twins(first: Figure, second: Figure) -> bool:
    """Alike in size, the second just right of the first or under it."""
    a, b = first.box, second.box
    is_alike = (first.grid.rows, first.grid.cols) == (second.grid.rows, second.grid.cols)
    is_right = b[0] > a[2] - first.grid.cell and abs(a[1] - b[1]) < height(a) / 2
    is_under = b[1] > a[3] - first.grid.cell and abs(a[0] - b[0]) < width(a) / 2
    return (
        first.page == second.page
        and is_alike
        and 0.75 < width(a) / max(1, width(b)) < 1.33
        and (is_right or is_under)
        and distance(a, b) < 2 * width(a)
    )
