from itertools import groupby, pairwise

from tests.harness import Referee, Scatter, components, draw, heading, line_sets


def arms(b, drawn):
    """Each line from each of its circles, going straight on at crossings."""
    for start in sorted(b.texts.keys() & drawn.visited):
        for cell in sorted(drawn.joined(start)):
            line = [start, cell]
            while line[-1] not in b.texts:
                onward = sorted(set(drawn.joined(line[-1])) - {line[-2]})
                line.append(onward[0] if len(onward) == 1 else b.step(line[-1], heading(*line[-2:])))
            yield line


def network(b, drawn):
    yield "count", b.counts(drawn.degree)
    found = list(arms(b, drawn))
    yield "from circles", {b.edge(*pair) for line in found for pair in pairwise(line)} == set(drawn.edges)
    yield "one turn", all(len(list(groupby(heading(*pair) for pair in pairwise(line)))) < 3 for line in found)
    yield "connected", len(components(b.texts, lambda at: [line[-1] for line in found if line[0] == at])) < 2


def rules(b, drawn):
    yield "no crossing", all(drawn.degree(cell) < 4 for cell in drawn.visited - b.texts.keys())
    yield from network(b, drawn)


def attempts(b):
    return line_sets(b, (0, 2, 4), dict.fromkeys(b.texts, range(5)))


BOARDS = Scatter((3, 3), "1 2 2 3 ? ? _", (3, 4)), draw("? 2 .;2 . 1;. 1 ."), draw("? . .;. . .;. . .")
REFEREE = Referee(rules, attempts, *BOARDS)
