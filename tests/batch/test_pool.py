import subprocess
import sys
import time
from contextlib import closing, suppress
from functools import partial
from operator import neg
from pathlib import Path

import psutil
import pytest

from ingest.batch.messages import pack, unpack
from ingest.batch.pool import Pool
from ingest.batch.task import Limits
from ingest.model.board import Mark
from tests.batch import tasks

ROOMY = Limits(seconds=120)


def outcomes(todo, jobs=1, limits=ROOMY):
    with closing(Pool(jobs, limits)) as pool:
        return [getattr(outcome, "code", outcome) for _, outcome in sorted(pool.run(todo))]


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def has_ended(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def test_a_task_that_goes_wrong_costs_only_itself():
    todo = [partial(tasks.answer, 1), tasks.crash, tasks.fail, tasks.hog, partial(tasks.answer, 2)]
    found = outcomes(todo, limits=Limits(seconds=120, memory_mb=200))
    assert found == [1, "worker-crashed", "internal-error", "memory-limit", 2]


def test_the_time_limit_is_for_one_step_and_not_for_a_whole_task():
    with closing(Pool(1, ROOMY)) as pool:
        list(pool.run([partial(tasks.answer, "started, however busy the machine")]))
        pool._limits = Limits(seconds=1.5)
        [(_, long), (_, stuck)] = pool.run([partial(tasks.slow_steps, 8), tasks.hang])
    assert (long, stuck.code) == (8, "time-limit")


def test_one_task_is_shared_between_workers_and_keeps_its_order(tmp_path):
    assert outcomes([partial(tasks.shared, tmp_path, neg, range(9))], jobs=2) == [[-n for n in range(9)]]


@pytest.mark.parametrize(
    ("work", "code"), [(tasks.crash_on_one, "worker-crashed"), (tasks.fail, "internal-error")]
)
def test_a_helper_that_goes_wrong_costs_the_task_that_it_helped(work, code, tmp_path):
    todo = [partial(tasks.shared, tmp_path, work, range(4)), partial(tasks.answer, 5)]
    assert outcomes(todo, jobs=2) == [code, 5]


def test_tasks_are_drawn_only_as_there_is_room_and_leaving_early_ends_the_workers():
    before = set(psutil.Process().children())
    todo = iter([partial(tasks.answer, 1), tasks.hang, tasks.hang])
    with closing(Pool(1, ROOMY)) as pool:
        assert next(pool.run(todo)) == (0, 1)
    assert len(list(todo)) == 1
    assert set(psutil.Process().children()) <= before


def test_workers_die_with_their_parent(tmp_path):
    note = tmp_path / "pid"
    script = (
        "import sys, functools; from ingest.batch.pool import Pool, Limits; from tests.batch import tasks;"
        "list(Pool(1, Limits(600)).run([functools.partial(tasks.announce_and_hang, sys.argv[1])]))"
    )
    with subprocess.Popen([sys.executable, "-c", script, note], cwd=Path(__file__).parents[2]) as parent:
        try:
            wait_for(lambda: note.exists() and note.read_text())
            worker = psutil.Process(int(note.read_text()))
        finally:
            parent.kill()
    wait_for(lambda: has_ended(worker))


def test_marks_arrive_whole_and_shared():
    marks = [Mark(kind="text", at=(1, 0.5), text="7") for _ in range(2)] + [Mark(kind="new", glow=3)]
    arrived = unpack(pack(marks))
    assert arrived == marks
    assert arrived[0] is arrived[1]
