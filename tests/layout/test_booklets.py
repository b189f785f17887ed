"""Whole booklets in two common layouts."""

import pytest

from ingest.model.document import Publication
from tests.layout.typeset import BULBS, LOOP, SHADE, Typeset, captions, read, told

KEY = "For each marked row, give the lengths of its runs."


def instruction_booklet(captions_below):
    front = Typeset().heading(80, "Autumn Contest", size=26).line(50, 130, "12th - 15th March 2021")
    front.line(50, 150, "Authors: Setter A and Setter B").heading(200, "Contest Rules")
    front.prose(230, "You must enter the marked rows of each grid before the time is up.")
    front.line(50, 300, "Genre", bold=True).line(300, 300, "Points", bold=True)
    for row, name in enumerate(("Akari", "Icebarn", "Masyu")):
        front.line(50, 315 + 15 * row, name).line(300, 315 + 15 * row, "5 + 6 + 9")
    pages = [front]
    for number, (name, rules) in enumerate((("Akari", BULBS), ("Icebarn", SHADE), ("Masyu", LOOP)), 1):
        page = (
            Typeset(number + 1).heading(60, f"Genre {number}: {name}").heading(60, "5 + 6 + 9 Points", x=400)
        )
        page.prose(95, rules).grid(240, 150).line(200, 300, f"Penpa: https://example.org/{number}")
        page.prose(330, f"Answer Key: {KEY}")
        pages.append(
            page.prose(370, "History: It came from Sudoku, where you must fill a grid, and from Cave.")
        )
    back = Typeset(5)
    for index, name in enumerate(("Akari", "Icebarn", "Masyu")):
        x, y = 80 + index % 2 * 260, 100 + index // 2 * 180
        back.grid(x, y).line(x, y + (130 if captions_below else -20), f"{name} Answer Key: 2{index}, 31")
    return [*pages, back]


@pytest.mark.parametrize("captions_below", [True, False])
def test_instruction_booklet(captions_below):
    pages = instruction_booklet(captions_below)
    assert told("genre variants role label points printed_key", *pages) == [
        ("akari", (), "example", None, None, None),
        ("icebarn", (), "example", None, None, None),
        ("masyu", (), "example", None, None, None),
        ("akari", (), "solution", None, None, "20, 31"),
        ("icebarn", (), "solution", None, None, "21, 31"),
        ("masyu", (), "solution", None, None, "22, 31"),
    ]
    first = captions(*pages)[0]
    assert (first.rules, first.key_instructions, first.links) == (BULBS, KEY, ("https://example.org/1",))
    assert read(*pages).publication == Publication(
        title="Autumn Contest", authors=("Setter A", "Setter B"), date="12th - 15th March 2021"
    )


def puzzle_book(title_size, captions_below):
    cover = Typeset().grid(250, 100, 4).heading(300, "A Book of Novelties", size=28)
    cover.line(50, 700, "© 2020 puzzle-ingest. All rights reserved.")
    pages = [cover]
    for name, titles in (("Turf", ("Happy Face", "Cave Painting")), ("Surf", ("Out of the blue", "Waves"))):
        page = Typeset(len(pages) + 1).heading(60, name)
        page.prose(90, "Background: It borrows from LITS and Akari, where you must shade or light cells.")
        pages.append(page.prose(130, f"Rules: {SHADE}"))
        for number, title in enumerate(titles, 1):
            page.heading(200, f"{number} - {title}", size=title_size).line(50, 220, f"{name} by Setter A")
            page.grid(50, 245, side=200)
            pages.append(page := Typeset(len(pages) + 1))
        pages.pop()
    back = Typeset(len(pages) + 1)
    for index, name in enumerate(("Turf", "Turf", "Surf", "Surf")):
        x, y = 80 + index % 2 * 260, 100 + index // 2 * 180
        back.grid(x, y).line(x + 45, y + (130 if captions_below else -20), name)
    return [*pages, back]


@pytest.mark.parametrize("title_size", [10, 13, 16])
@pytest.mark.parametrize("captions_below", [True, False])
def test_puzzle_book(title_size, captions_below):
    pages = puzzle_book(title_size, captions_below)
    assert told("genre variants role label title author", *pages)[1:] == [
        ("turf", (), "puzzle", "1", "Happy Face", "Setter A"),
        ("turf", (), "puzzle", "2", "Cave Painting", "Setter A"),
        ("surf", (), "puzzle", "1", "Out of the blue", "Setter A"),
        ("surf", (), "puzzle", "2", "Waves", "Setter A"),
        *[(genre, (), "solution", None, None, None) for genre in ("turf", "turf", "surf", "surf")],
    ]
    assert told("rules", *pages)[1:5] == [SHADE] * 4
    assert read(*pages).publication == Publication(
        title="A Book of Novelties", rights="© 2020 puzzle-ingest. All rights reserved."
    )
