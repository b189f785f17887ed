from itertools import combinations

from tests.harness import Scatter, VariantReferee, fits_any_order


def rules(b, shaded):
    for at, clue in b.all_texts.items():
        lengths = [len(run) for run in b.runs_round(at, b.shaded_in(shaded))]
        yield "all but one", any(fits_any_order(rest, lengths) for rest in combinations(clue, len(clue) - 1))


REFEREE = VariantReferee(
    genres={"tapa": [Scatter((3, 3), "1,2 2,3 1,1,3 3,5", (1, 2))]}, rules=rules, drops=("runs",)
)
