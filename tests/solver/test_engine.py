import os
import subprocess
import sys
from itertools import count

import pytest

from ingest.genres import find_genre
from ingest.notation.sketch import sketch
from ingest.solver.clues import Clues
from ingest.solver.engine import solutions, solve

ROW = Clues(sketch(". . ."))


def test_helper_atoms_make_no_second_solution():
    def rules(p, clues):
        shaded = p.choices(clues.grid.cells)
        p.choices(range(5))
        p.count(shaded.values(), 3)
        p.show_shade(shaded)

    verdict = solve(rules, ROW, timeout=60)
    assert (verdict.status, len(verdict.solution)) == ("unique", 3)


def test_multiple_shows_where_the_solutions_differ():
    def rules(p, clues):
        either = p.choice()
        p.show_shade({(0, 0): either, (0, 1): p.true, (0, 2): -either})

    verdict = solve(rules, ROW, timeout=60)
    assert (verdict.status, verdict.differences) == ("multiple", ((0, 0), (0, 2)))
    both = {tuple(mark.at for mark in marks) for marks in (verdict.solution, verdict.alternative)}
    assert both == {((0, 0), (0, 1)), ((0, 1), (0, 2))}


def test_unsolvable_names_only_the_clues_in_conflict():
    board = sketch("""
        3 . . . 1
        . . . . .
        . 0 . . 2
    """)
    verdict = find_genre("minesweeper").judge(board, (), timeout=60)
    assert (verdict.status, verdict.conflict) == ("unsolvable", ((0, 0), (2, 1)))


def test_no_clue_is_blamed_when_the_rules_fail_without_any():
    def rules(p, clues):
        for _ in p.each({(0, 0): 1}):
            p.require(p.choice())
        p.forbid()

    verdict = solve(rules, ROW, timeout=60)
    assert (verdict.status, verdict.conflict) == ("unsolvable", None)


def endless_atoms(p, clues):
    p.choices(count())


def endless_rules(p, clues):
    atom = p.choice()
    while True:
        p.forbid(atom, -atom)


def too_many_pigeons(p, clues):
    nests = [list(p.choices(range(30)).values()) for _ in range(31)]
    for pigeon in nests:
        p.require(*pigeon)
    for nest in zip(*nests, strict=True):
        p.count(nest, 0, 1)


@pytest.mark.parametrize("rules", [endless_atoms, endless_rules, too_many_pigeons])
def test_the_timeout_ends_building_and_searching(rules):
    verdict = solve(rules, ROW, timeout=0.1)
    assert (verdict.status, verdict.reason) == ("timeout", "No answer in 0.1 s. Raise --timeout.")


def test_another_process_gives_the_same_verdicts_and_loads_clingo_only_to_solve():
    # With half of its clues an example has many solutions, so any order taken from a hash would show.
    script = """if True:
        import sys
        from ingest.genres import all_genres
        genres = all_genres()
        assert "clingo" not in sys.modules
        for genre in genres:
            board = genre.example()
            marks = board.of_kind("border") + [m for m in board.marks if m.kind != "border"][::2]
            print(genre.judge(board.but(marks=marks), (), 60).model_dump_json())
    """
    first, second = (
        subprocess.run(
            [sys.executable, "-c", script],
            env={**os.environ, "PYTHONHASHSEED": seed},
            capture_output=True,
            check=True,
        ).stdout
        for seed in "12"
    )
    assert b'"multiple"' in first
    assert first == second


def test_an_atom_that_no_rule_mentions_is_false():
    def rules(p, clues):
        # This count makes clingo add atoms of its own, after the highest that it has seen in a rule.
        lits = p.choices((0, col) for col in range(8))
        p.count(lits.values(), 0, 1)
        p.show_shade(lits)
        p.show_shade({(1, col): p.atom() for col in range(20)})

    found = sorted([mark.at for mark in marks] for marks in solutions(rules, ROW, timeout=60))
    assert found == [[], *([(0, col)] for col in range(8))]
