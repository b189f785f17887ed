from itertools import pairwise

from tests.harness import Referee, Scatter, draw, slides


def rules(b, moves):
    yield "in nests", moves.final <= b.shades.keys()
    yield "first nest cell", all(b.white.issuperset(track[:-1]) for track in moves.tracks.values())
    for nest in b.groups(b.shades):
        birds = sorted(b.circles[start] for start, end in moves.ends.items() if end in nest)
        yield "pairs", birds in ([], ["black", "white"])
    for bird, track in moves.tracks.items():
        crossed = any(b.edge(*pair) in b.borders for pair in pairwise(track))
        yield b.circles[bird], crossed == (b.circles[bird] == "white")


REFEREE = Referee(
    rules,
    lambda b: slides(b, b.circles, bends=True),
    Scatter((3, 3), lambda _: "o*%%%", borders=3),
    draw("% o;% .", at={(0, 0.5): "|"}),
)
