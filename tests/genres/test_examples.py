"""What every genre's file must get right."""

import re
from collections import Counter

import pytest

from ingest.genres import all_genres, find_genre, genre_ids
from ingest.model.board import Board

every_genre = pytest.mark.parametrize("genre", all_genres(), ids=genre_ids())


@every_genre
def test_the_example_has_one_solution_of_the_declared_kinds(genre):
    verdict = genre.judge(genre.example(), (), timeout=60)
    assert verdict.status == "unique", verdict.reason
    assert {mark.shape or mark.kind for mark in verdict.solution} == set(genre.answer)


@every_genre
@pytest.mark.parametrize(("rows", "cols", "holes"), [(1, 1, ()), (1, 3, ()), (3, 2, ()), (3, 3, [(1, 1)])])
def test_a_blank_grid_does_not_break_the_rules_code(genre, rows, cols, holes):
    blank = Board(rows=rows, cols=cols, holes=holes, params=genre.example().params)
    verdict = genre.judge(blank, (), timeout=60)
    assert verdict.status not in ("error", "timeout"), verdict.reason


@pytest.mark.parametrize(
    ("genre", "name"),
    [pytest.param(g, name, id=f"{g.id} {name}") for g in all_genres() for name in g.form.params],
)
@pytest.mark.parametrize("junk", ["", -1, 1.5, True, [[]], [{}], [None], {"a": 1}, 10**12, [10**12]])
def test_malformed_params_are_refused(genre, name, junk):
    example = genre.example()
    verdict = genre.judge(example.but(params={**example.params, name: junk}), (), timeout=60)
    assert verdict.status == "invalid"
    assert name in verdict.reason


def test_a_genre_is_in_the_file_of_its_id():
    assert tuple(genre.id for genre in all_genres()) == genre_ids()


@pytest.mark.parametrize("field", ["names", "tags"])
def test_no_name_means_two_genres(field):
    spellings = ({re.sub(r"\W", "", name.casefold()) for name in getattr(g, field)} for g in all_genres())
    uses = Counter(name for names in spellings for name in names)
    # Nawabari is printed under its English meaning, which is another genre's own name.
    assert {name for name, count in uses.items() if count > 1} <= {"territory"}


@pytest.mark.parametrize("name", [None, "", "no-such-genre", "_genre", "star_battle"])
def test_only_an_id_finds_a_genre(name):
    assert find_genre(name) is None
