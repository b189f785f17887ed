from tests.harness import Referee, Scatter
from tests.referees.loops._lines import door_paths, two_doors


def rules(b, path):
    yield "one path", path.one_path
    yield "every crystal", path.visited.issuperset(b.circles)
    yield "no 2x2", b.no_2x2(path.visited)


REFEREE = Referee(rules, door_paths, Scatter((3, 4), "*", (1, 3), extra=two_doors))
