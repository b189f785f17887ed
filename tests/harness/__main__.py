"""`python -m tests.harness GENRE [VARIANT...] [hex|tri]`: compare at length, and find boards to keep."""

import argparse
import sys
import time

from tests.harness.compare import Comparison
from tests.harness.pictures import source


def boards_to_keep(comparison, deals):
    """Boards for the rules that the quick run leaves idle, or comes to only after many boards."""
    found = []
    for board in comparison.deal("search", deals):
        idle = set(comparison.idle_rules)
        if not idle:
            break
        comparison.try_dealt(board, every=True)
        if settled := idle - set(comparison.idle_rules):
            found.append(f"    {source(board)},  # {', '.join(sorted(settled))}")
    return found


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.harness", description=__doc__)
    parser.add_argument("genre")
    parser.add_argument("changes", nargs="*", help="variants, and hex or tri")
    parser.add_argument("--boards", type=int, default=20, help="further boards with a solution to compare")
    parser.add_argument("--deals", type=int, default=500, help="boards to search for an idle rule")
    options = parser.parse_args()
    tiling = next((name for name in options.changes if name in ("hex", "tri")), "square")
    named = options.genre, [name for name in options.changes if name != tiling], tiling

    quick, start = Comparison(*named), time.process_time()
    quick.run(patience=0)
    print(f"{quick.name}: {quick.solvable} boards with a solution and {quick.unsolvable} without, ", end="")
    print(f"{time.process_time() - start:.2f} s of CPU")
    for why, count in quick.refusals.most_common(3):
        print(f"Refused {count} times: {why}")
    if kept := boards_to_keep(quick, options.deals):
        print("Add to the referee's boards:", *kept, sep="\n")
    if quick.idle_rules:
        sys.exit(f"No attempt breaks only: {', '.join(quick.idle_rules)}. Draw a board for each.")
    quick.run(options.boards, seed=1)
    print(f"They agree on {quick.solvable + quick.unsolvable} boards.")


if __name__ == "__main__":
    try:
        main()
    except AssertionError as error:
        sys.exit(str(error))
