"""An f-puzzles link keeps the variant ids and the fingerprint that version 1.0 gave it."""

import json

import pytest

from ingest.links.sudokupad import lz
from ingest.model.document import Source
from ingest.pipeline.job import Options
from ingest.pipeline.link import puzzle_from_link
from ingest.pipeline.verify import verify_puzzle
from ingest.text.option import read_option

PILL = {"cells": ["R1C1", "R1C2"], "lines": [["R1C2", "R1C3", "R2C3", "R2C2", "R2C1", "R3C1"]]}


def read(**keys):
    content = json.dumps({"size": 4, "grid": [[{}] * 4] * 4, **keys})
    return puzzle_from_link("https://f-puzzles.com/?load=" + lz.pack(content), Source(), Options())


@pytest.mark.parametrize(
    ("keys", "variant", "status", "fingerprint"),
    [
        ({"fogofwar": ["R1C1"]}, "fogofwar", "multiple", "v1:f5173929b7e52e0569ed6d9ed0892a8d"),
        (
            {"regionsum": [{"lines": [["R1C1", "R1C2", "R1C3"]]}]},
            "regionsum",
            "multiple",
            "v1:7ded548d397e1e9e204aa17e670897c5",
        ),
        (
            {"negative": ["difference"]},
            "negative-difference",
            "unsolvable",
            "v1:09487e869e572db74b14f3ff5dfc5d64",
        ),
        ({"arrow": [PILL]}, "arrow", "multiple", "v1:43d76ef20a6216965fae410a7092b3e9"),
    ],
)
def test_a_key_keeps_its_id_and_fingerprint(keys, variant, status, fingerprint):
    puzzle = verify_puzzle(read(**keys), 10)
    assert (puzzle.variants, puzzle.verdict.status, puzzle.fingerprint) == ((variant,), status, fingerprint)
    assert read_option(f"sudoku ({variant})").variants == (variant,)


def test_the_rules_may_state_a_rare_key_in_its_usual_words():
    rules = "Box borders cut a blue line into segments with the same sum."
    puzzle = read(regionsum=[{"lines": [["R1C1", "R1C2", "R1C3"]]}], ruleset=rules)
    assert (puzzle.variants, puzzle.doubts) == (("regionsum",), ())
