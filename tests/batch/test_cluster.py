import json
import sys
from contextlib import closing
from functools import partial

import pytest
from distributed import LocalCluster

from ingest.batch.cluster import Cluster
from ingest.batch.task import Limits
from tests.batch import tasks
from tests.cli.running import BROKEN, MULTIPLE, UNIQUE, invoke


@pytest.fixture(scope="module")
def address():
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "scheduler_port": 0}
    with LocalCluster(n_workers=1, threads_per_worker=2, processes=True, **options) as cluster:
        yield cluster.scheduler_address


def test_a_cluster_gives_the_same_bytes_as_this_machine(address, tmp_path):
    (tmp_path / "links.txt").write_text(f"{MULTIPLE}\n{BROKEN}")
    arguments = "extract", UNIQUE, tmp_path / "links.txt", "--json"
    remote = invoke(*arguments, "--scheduler", address).stdout
    assert remote == invoke(*arguments).stdout
    assert len(json.loads(remote)["puzzles"]) == 2


def test_a_crash_on_the_cluster_costs_one_task(address):
    todo = [tasks.crash, *(partial(tasks.answer, number) for number in range(6))]
    with closing(Cluster(address, Limits(120))) as cluster:
        crashed, *rest = (outcome for _, outcome in sorted(cluster.run(todo)))
    assert (crashed.code, rest) == ("worker-crashed", list(range(6)))


def test_workers_of_another_version_are_refused(address, monkeypatch):
    monkeypatch.setattr("ingest.batch.cluster.version", lambda: "0.0.1")
    [problem] = json.loads(invoke("extract", UNIQUE, "--json", "--scheduler", address).stdout)["problems"]
    assert problem["code"] == "cluster-failed"


def test_without_dask_the_message_says_what_to_install(address, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    result = invoke("extract", UNIQUE, "--scheduler", address)
    assert (result.exit_code, "dask[distributed]" in result.stderr) == (1, True)


def test_an_address_that_makes_no_sense_is_a_problem():
    result = invoke("extract", UNIQUE, "--json", "--scheduler", "nonsense://")
    assert json.loads(result.stdout)["problems"][0]["code"] == "no-scheduler"


def test_a_tls_address_without_certificates_is_the_users_setting(address):
    result = invoke("extract", UNIQUE, "--json", "--scheduler", address.replace("tcp:", "tls:"))
    [problem] = json.loads(result.stdout)["problems"]
    assert (problem["code"], "certificates" in problem["message"]) == ("no-scheduler", True)
