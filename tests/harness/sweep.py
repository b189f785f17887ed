"""The long run: every genre, plain and with each variant and tiling that the product takes for it."""

import argparse
import sys
import traceback
from collections import Counter
from itertools import combinations
from random import Random

from ingest.genres import find_genre, genre_ids
from ingest.model.errors import Invalid, Unsupported
from tests.harness.boards import blank
from tests.harness.compare import Comparison, solver_answers

_TILINGS = ("hex", "tri")
_DEALS_FOR_EACH_BOARD = 30


def takes_tiling(genre, tiling):
    try:
        solver_answers(genre, blank(3, 4, tiling).but(params=find_genre(genre).example().params), most=1)
    except Unsupported:
        return False
    except Invalid:
        pass
    return True


def changes_of(genre, pairs):
    """Nothing, each variant and tiling alone, and some pairs of them."""
    singles = [*find_genre(genre).variants, *(tiling for tiling in _TILINGS if takes_tiling(genre, tiling))]
    twos = [two for two in combinations(singles, 2) if not set(two) <= {*_TILINGS, "toroidal"}]
    return [(), *((name,) for name in singles), *Random(genre).sample(twos, min(pairs, len(twos)))]


def outcome(genre, changes, boards):
    """A word for how the comparison went, and the details."""
    tiling = next((name for name in changes if name in _TILINGS), "square")
    try:
        comparison = Comparison(genre, [name for name in changes if name != tiling], tiling, spare=boards + 1)
        comparison.run(boards, seed="sweep", patience=0, deals=_DEALS_FOR_EACH_BOARD)
    except AssertionError as error:
        return "DISAGREE", str(error).removeprefix(" ".join([genre, *changes]) + ": ")
    except Exception:  # One broken referee must not end the run.
        return "CRASH", traceback.format_exc(limit=-2)
    counts = f"{comparison.solvable} boards with a solution, {comparison.unsolvable} without"
    if comparison.unsupported:
        return "unsupported", next(iter(comparison.refusals)).removeprefix("Unsupported: ")
    # A board without a solution proves something too, if only the variant's rule leaves it none.
    if comparison.solvable or (comparison.judge.added and not comparison.idle_rules):
        return "agree", counts
    return "untried", "; ".join([counts, *(why for why, _ in comparison.refusals.most_common(1))])


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.harness.sweep", description=__doc__)
    parser.add_argument("genres", nargs="*", help="all, unless given")
    parser.add_argument("--only", nargs="+", help="variants, hex, tri or plain")
    parser.add_argument("--boards", type=int, default=10, help="boards with a solution for each")
    parser.add_argument("--pairs", type=int, help="pairs of variants for each genre; as many as boards")
    options = parser.parse_args()
    outcomes = Counter()
    for genre in options.genres or genre_ids():
        for changes in changes_of(genre, options.boards if options.pairs is None else options.pairs):
            if not options.only or set(changes or ["plain"]) <= set(options.only):
                word, details = outcome(genre, changes, options.boards)
                outcomes[word] += 1
                print(f"{word} {' '.join([genre, *changes])}: {details}", flush=True)
    print(", ".join(f"{word} {count}" for word, count in sorted(outcomes.items())))
    sys.exit(bool(outcomes["DISAGREE"] or outcomes["CRASH"]))


if __name__ == "__main__":
    main()
