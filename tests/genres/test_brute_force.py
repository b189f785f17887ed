"""Every genre and variant against its referee. `-k nurikabe` runs one; `make brute-force` runs far more."""

import re

import pytest

from ingest.genres import genre_ids
from ingest.variants import variant_ids
from tests.harness.compare import Comparison
from tests.harness.referee import FOLDER, find_referee, referee_files


@pytest.mark.parametrize("genre", sorted({*genre_ids(), *referee_files()}))
def test_genre(genre):
    Comparison(genre).check()


@pytest.mark.parametrize("variant", sorted({*variant_ids(), *referee_files(variants=True)}))
def test_variant(variant):
    genres = find_referee(variant, variant=True).genres
    assert genres
    for genre in genres:
        Comparison(genre, [variant]).check(boards=2 if len(genres) > 1 else 4)


@pytest.mark.parametrize("tiling", ["hex", "tri"])
@pytest.mark.parametrize(
    "genre", ["nurikabe", "slitherlink", "tapa", "yajilin", "fillomino", "cave", "simple-loop"]
)
def test_tiling(genre, tiling):
    Comparison(genre, tiling=tiling).check(boards=2)


@pytest.mark.parametrize(
    "name",
    [
        "akari anti-knight liar square",
        "nurikabe cipher knapp-daneben square",
        "nurikabe cipher liar square",
        "nurikabe knapp-daneben toroidal square",
        "masyu fill-grid toroidal square",
        "masyu short hex",
        "slitherlink liar hex",
        "heyawake connected dominoes square",
        "fillomino max-three tri",
    ],
)
def test_combination(name):
    genre, *variants, tiling = name.split()
    assert Comparison(genre, variants, tiling).run(boards=2, patience=0)


def test_referees_take_nothing_from_the_product():
    borrowing = re.compile(r"^\s*(from|import) ingest", re.MULTILINE)
    assert [path.name for path in FOLDER.rglob("*.py") if borrowing.search(path.read_text("utf-8"))] == []
