from tests.harness import Referee, Scatter, borders, fits, mark, paths, run_lengths


def walls(b, path):
    return b.edges - b.outline - path.edges


def rules(b, path):
    yield "every cell", path.visited == b.cells
    yield "one path", path.one_path
    for axis, length in ((1, b.height), (0, b.width)):
        for place in {m.at[axis] for m in b.of_kind("text") if m.at[axis] > 0}:
            line = [(i, place) if axis else (place, i) for i in range(length)]
            texts = [m.text for m in sorted(b.of_kind("text"), key=lambda m: m.at) if m.at[axis] == place]
            yield "walls", fits(texts, run_lengths(line, walls(b, path)))


def stacks(random, grid):
    above, left = random.choice([0.5, 1.5, 2.5]), random.choice([0.5, 1.5])
    found = [mark("text", at=(-1, above), text=random.choice("012?"))]
    return found + [
        mark("text", at=(left, -1 - i), text=random.choice("112")) for i in range(random.randrange(3))
    ]


REFEREE = Referee(
    rules,
    lambda b: paths(b, b.shades),
    Scatter((3, 4), "%", extra=stacks),
    answer=lambda b, path: borders(walls(b, path)),
)
