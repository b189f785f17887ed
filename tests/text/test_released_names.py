"""A name that `--genre` took in a release means the same genre ever after."""

import json
from pathlib import Path

from ingest.text.option import read_option

RELEASED = json.loads((Path(__file__).parents[2] / "fixtures" / "released-names.json").read_bytes())


def test_a_released_name_keeps_its_genre():
    meant = {name: (genre, ()) for genre, names in RELEASED.items() for name in (genre, *names)}
    assert {name: (read_option(name).genre, read_option(name).variants) for name in meant} == meant
