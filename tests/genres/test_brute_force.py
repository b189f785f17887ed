"""Every genre and variant against its referee. `-k nurikabe` runs one; `make brute-force` runs far more."""

import re

import pytest

from ingest.genres import genre_ids
from tests.harness.compare import Comparison
from tests.harness.referee import FOLDER, find_referee, referee_files


@pytest.mark.parametrize("genre", sorted({*genre_ids(), *referee_files()}))
def test_genre(genre):
    Comparison(genre).check()


@pytest.mark.parametrize("variant", sorted(referee_files(variants=True)))
def test_variant(variant):
    genres = find_referee(variant, variant=True).genres
    assert genres
    for genre in genres:
        Comparison(genre, [variant]).check()


def test_referees_take_nothing_from_the_product():
    borrowing = re.compile(r"^\s*(from|import) ingest", re.MULTILINE)
    assert [path.name for path in FOLDER.rglob("*.py") if borrowing.search(path.read_text("utf-8"))] == []
