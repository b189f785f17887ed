"""Any input gives a board or a coded problem. FUZZ_ROUNDS=50000 makes a longer run."""

import json
import os
import random

import pytest

from ingest.genres import find_genre
from ingest.links.puzzlink import encode_puzzlink
from ingest.links.sudokupad import lz
from ingest.pipeline.job import Input, Options
from ingest.pipeline.layouts import puzzlink_layouts
from ingest.pipeline.link_list import read_links
from tests.links.samples import PENPA, PUZZLINK, SUDOKUPAD

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "200"))
SCRAPS = [
    *"0123456789afgz.-+=%@/?&#: \n\t,;\"'<\\é\x00",
    "//",
    "%2F",
    "%0A",
    "v:/",
    "99",
    "&amp;",
    "&#xD800;",
]
ODD_VALUES = [
    None,
    True,
    0,
    -1,
    10**30,
    1e308,
    0.25,
    "",
    " ",
    "x",
    "R0C99",
    "#12345",
    "\ud800",
    [],
    {},
    [[]],
    [{}],
]

FPUZZLES = {
    "size": 2,
    "grid": [[{"value": 1, "given": True}, {"c": "#f00"}], [{"region": 0}, {"givenPencilMarks": [1]}]],
    "ruleset": "Rules",
    "solution": [1, 2, 2, 1],
    "diagonal+": True,
    "negative": ["xv"],
    "killercage": [{"cells": ["R1C1"], "value": "1"}],
    "arrow": [{"cells": ["R1C1"], "lines": [["R1C1", "R2C2"]]}],
    "quadruple": [{"cells": ["R1C1", "R2C2"], "values": [1, 2]}],
    "circle": [{"cells": ["R1C1"], "baseC": "#FFFFFF", "value": "a"}],
    "littlekillersum": [{"cell": "R0C0", "direction": "DR", "value": "2"}],
}
SCL = {
    "cells": [[{"value": 1}, {}], [{}, {"pencilMarks": [1]}]],
    "regions": [[[0, 0], [0, 1]], [[1, 0], [1, 1]]],
    "cages": [{"value": "title: A"}, {"cells": [[0, 0]], "value": 3}],
    "lines": [{"wayPoints": [[0.5, 0.5], [1.5, 1.5]], "color": "#ccc"}],
    "overlays": [{"center": [1, 1], "width": 1, "height": 1, "text": "x", "backgroundColor": "#000"}],
    "metadata": {"rules": ["Rules"], "solution": "1221"},
    "global": ["antiking"],
}


def garble(text, chance):
    for _ in range(chance.randint(1, 4)):
        start = chance.randrange(len(text) + 1)
        text = text[:start] + chance.choice([*SCRAPS, ""]) + text[start + chance.choice([0, 1, 1, 9]) :]
    return text


def twist(value, chance):
    """The same JSON with one value, at any depth, replaced."""
    if not (value and isinstance(value, dict | list)) or chance.random() < 0.1:
        return chance.choice(ODD_VALUES)
    changed = value.copy()
    key = chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
    changed[key] = twist(value[key], chance)
    return changed


def puzzlink(chance):
    genre, layout = chance.choice(list(puzzlink_layouts().values()))
    host, _, query = encode_puzzlink(find_genre(genre).example(), (), layout).partition("?")
    return f"{host}?{garble(query, chance)}"


def sudoku_json(chance):
    form, content = chance.choice([("fpuzzles", FPUZZLES), ("scl", SCL)])
    text = json.dumps(twist(content, chance))
    return f"https://sudokupad.app/{form}" + lz.pack(garble(text, chance) if chance.random() < 0.3 else text)


def pasted(chance):
    link = chance.choice([PENPA, PUZZLINK, SUDOKUPAD, "https://sudokupad.app/scf" + "o" * 14 + "xta*"])
    return garble(f"Genre,Link\nAkari,{link}\n", chance)


@pytest.mark.parametrize("make", [puzzlink, sudoku_json, pasted])
def test_damage_gives_a_board_or_a_coded_problem(make):
    outcomes = set()
    for seed in range(ROUNDS):
        chance = random.Random(seed)
        text = make(chance)
        document = read_links(Input(chance.choice(["a.txt", "a.csv"]), text.encode()), Options(verify=False))
        assert "internal-error" not in document.to_json(), (text, document.problems)
        assert document.puzzles or document.problems
        outcomes.add(bool(document.puzzles))
    assert outcomes == {True, False}
