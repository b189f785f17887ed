from tests.harness import Referee, Scatter, distinct, paths
from tests.referees.loops._lines import Deal


def rules(b, path):
    yield "just the white cells", path.visited == b.white
    yield "one path", path.one_path
    yield "unequal", all(distinct(path.arms(at).values()) for at in path.turns)


REFEREE = Referee(rules, lambda b: paths(b, b.texts), Scatter((3, 4), Deal("S G", "# .", 2)))
