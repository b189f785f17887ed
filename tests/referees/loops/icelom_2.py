from tests.harness import Referee, Scatter
from tests.referees.loops._lines import Deal, door_paths, two_doors
from tests.referees.loops.icelom import ordered_path


def rules(b, path):
    yield from ordered_path(b, path)
    yield "every patch", all(patch & path.visited for patch in b.groups(b.shades))


REFEREE = Referee(
    rules, door_paths, Scatter((3, 4), Deal("1 2 ~", "~ ~ 3 ? ~?"), extra=two_doors), closed=lambda b: ()
)
