from tests.harness import Referee, Scatter, paths


def rules(b, paths):
    yield "every cell", paths.visited == b.cells
    ends = [{strand[0], strand[-1]} for strand in paths.strands]
    yield (
        "number to star",
        all(len(pair & b.numbers.keys()) == len(pair & b.symbols.keys()) == 1 for pair in ends),
    )
    for strand in paths.strands:
        longest = max(len(run) - 1 for run in paths.segments if run[0] in strand)
        yield "longest", all(b.numbers[at] == longest for at in strand if at in b.numbers)


def ends(random):
    return [token for _ in range(random.randint(1, 2)) for token in (random.choice("1223"), ":star")]


REFEREE = Referee(rules, lambda b: paths(b, [*b.numbers, *b.symbols]), Scatter((3, 4), ends))
