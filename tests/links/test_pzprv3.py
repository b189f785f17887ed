from urllib.parse import quote

import pytest

from ingest.pipeline.job import Input, Options
from ingest.pipeline.link_list import read_links


def outcome(text):
    document = read_links(Input("link", text.encode()), Options(verify=False))
    (only,) = [puzzle.fingerprint for puzzle in document.puzzles] + [p.code for p in document.problems]
    return only


@pytest.mark.parametrize("escape", [quote, str])
@pytest.mark.parametrize(
    ("file", "body"),
    [
        ("nurikabe/2/3/2 # . /+ - 12 /", "nurikabe/3/2/2i.c"),
        ("lightup/2/3/. 2 # /- . . /", "akari/3/2/g7.h"),
        ("mashu/2/3/1 . . /. . 2 /0 0 /0 1 /0 0 0 /", "masyu/3/2/92"),
        ("yajirin/2/3/4,1 . . /. . 0,- /. . . /. . . /", "yajilin/3/2/41d0."),
        ("heyawake/2/2/2/0 1 /0 1 /. 1 /. . /. . /. . /", "heyawake/2/2/o0g1"),
        ("sudoku/4/1 . . . /. . . . /. . . . /. . . 4 /", "sudoku/4/4/1t4"),
    ],
)
def test_a_saved_file_gives_the_puzzle_of_its_usual_address(file, body, escape):
    usual = outcome(f"https://puzz.link/p?{body}")
    assert usual.startswith("v1:")
    assert outcome(f"Try https://puzz.link/p?type=editor&pzprv3/{escape(file)} today") == usual


@pytest.mark.parametrize(
    ("file", "code"),
    [
        ("nurikabe/2/3/2 . . /. .", "damaged-link"),
        ("nurikabe/1/2/2 x /", "damaged-link"),
        ("nurikabe/", "truncated-link"),
        ("nurikabe/999/2/", "too-large"),
        ("tapa/1/2/1,1 . /", "unsupported-genre"),
    ],
)
def test_a_file_that_cannot_be_read_says_why(file, code):
    assert outcome(f"https://puzz.link/p?pzprv3/{quote(file)}") == code
