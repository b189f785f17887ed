from dataclasses import replace

import pytest

from ingest.batch import parts, read
from ingest.batch.inputs import Given
from ingest.batch.messages import pack
from ingest.batch.pool import Pool
from ingest.batch.run import Watcher, Workers, extract_all
from ingest.batch.task import InProcess
from ingest.pipeline.job import Options
from tests.batch import tasks

AKARI = "https://puzz.link/p?akari/3/3/j4j"
LIST = Given("links.txt", "\n".join([AKARI, AKARI, f"{AKARI}1234", *[AKARI] * 4]).encode())


def extract():
    return extract_all([LIST], Options(verify=False), Workers(), Watcher())


@pytest.fixture
def in_threes(monkeypatch):
    monkeypatch.setattr(parts, "LINKS_A_PART", 3)


def test_a_list_read_in_parts_gives_the_same_bytes(monkeypatch):
    whole = extract()
    monkeypatch.setattr(parts, "LINKS_A_PART", 3)
    assert [part.links for part in parts.split(LIST.load(), Options())] == [3, 3, 1]
    assert b"".join(extract().json_pieces()).decode() == whole.to_json()


@pytest.mark.parametrize(
    ("options", "workers", "wanted"),
    [
        (Options(verify=False), Workers(jobs=2), False),
        (Options(verify=False), Workers(jobs=2, memory_mb=500), True),
        (Options(), Workers(jobs=2), True),
    ],
)
def test_a_short_list_needs_a_worker_only_to_be_solved_or_held_to_a_limit(
    options, workers, wanted, monkeypatch
):
    pools = []
    monkeypatch.setattr(Pool, "run", lambda pool, todo: pools.append(pool) or InProcess().run(todo))
    assert len(extract_all([LIST], options, workers, Watcher()).puzzles) == 6
    assert bool(pools) == wanted


def test_a_part_that_fails_costs_only_its_own_lines_and_says_which(monkeypatch, in_threes):
    first, second, third = parts.split(LIST.load(), Options(verify=False))
    monkeypatch.setattr(read, "split", lambda *_: [first, replace(second, packed=pack(tasks.fail)), third])
    document = extract()
    assert [puzzle.source.line for puzzle in document.puzzles] == [1, 2, 7]
    lost = document.problems[-1]
    assert (lost.code, lost.source.line) == ("internal-error", 4)
    assert lost.message.startswith("3 links from this line on were not read.")
