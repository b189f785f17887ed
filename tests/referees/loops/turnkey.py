from tests.harness import Referee, Scatter, line_sets


def rules(b, lines):
    yield "one clue each", all(len(path.intersection(b.texts)) == 1 for path in lines.networks)
    yield "from the clue", lines.ends.issuperset(b.texts)
    yield "three cells", all(len(path) > 2 for path in lines.networks)
    yield "turns", b.counts(lambda at: len(lines.turns.intersection(lines.follow(at))))


REFEREE = Referee(rules, lambda b: line_sets(b, (1, 2)), Scatter((3, 3), "0 1 2 3 ?"))
