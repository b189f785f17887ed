from tests.harness import Referee, Scatter, divisions
from tests.referees.division.fillomino import answer


def rules(b, regions):
    yield "unlike neighbours", all(len(x) != len(y) for x, y in regions.touching)
    yield "on borders", b.texts.keys() - b.cells <= regions.borders
    yield "areas", b.counts(lambda at: sum(len(regions.of[cell]) for cell in b.cells_at[at]))


REFEREE = Referee(
    rules, divisions, Scatter((2, 4), "3 4 5 6 8 ?", (1, 2), on="cells inner-edges"), answer=answer
)
