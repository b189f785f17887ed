from itertools import pairwise

from tests.harness import Referee, Scatter, components, heading, slides


def rules(b, moves):
    def stopped(track):
        onward = b.ways[track[-1]].get(heading(*track[-2:]))
        return not onward or onward[0] in b.borders

    def broken(at):
        return sum(b.edge(*pair) in b.borders for pair in pairwise(moves.tracks[at]))

    yield "moves", all(moves.steps.values())
    yield "stops at a wall", all(stopped(track) for track in moves.tracks.values() if len(track) > 1)
    yield "count", b.counts(broken)
    walls = components(b.borders, lambda edge: [e for e in b.borders if set(b.ends[e]) & set(b.ends[edge])])
    yield "each wall once", all(len(wall.intersection(moves.edges)) == 1 for wall in walls)


REFEREE = Referee(rules, lambda b: slides(b, b.texts), Scatter((3, 4), "? ? 0 1 2", (2, 3), borders=(1, 3)))
