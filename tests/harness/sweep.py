"""The long run: every genre, plain and with each variant and tiling that the product takes for it."""

import argparse
import sys

from ingest.genres import find_genre, genre_ids
from tests.harness.compare import Comparison


def comparisons(genre, only):
    changes = [
        ((), "square"),
        ((), "hex"),
        ((), "tri"),
        *(((name,), "square") for name in find_genre(genre).variants),
    ]
    for variants, tiling in changes:
        if not only or {*variants, tiling if tiling != "square" or variants else "plain"} & set(only):
            yield genre, variants, tiling


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.harness.sweep", description=__doc__)
    parser.add_argument("genres", nargs="*", help="all, unless given")
    parser.add_argument("--only", nargs="+", help="variants, hex, tri or plain")
    parser.add_argument("--boards", type=int, default=10, help="boards with a solution for each")
    options = parser.parse_args()
    faults = 0
    for genre in options.genres or genre_ids():
        for named in comparisons(genre, options.only):
            try:
                comparison = Comparison(*named)
                comparison.run(options.boards, seed="sweep", patience=0)
                print(
                    f"{comparison.name}: agree on {comparison.solvable} + {comparison.unsolvable}", flush=True
                )
            except AssertionError as error:
                faults += 1
                print(f"DISAGREE {error}", flush=True)
    sys.exit(f"{faults} disagreements" if faults else 0)


if __name__ == "__main__":
    main()
