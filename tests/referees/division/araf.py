from tests.harness import Referee, Scatter, divisions


def rules(b, regions):
    yield "two clues", all(len(region & b.texts.keys()) == 2 for region in regions)
    for region in regions:
        known = [b.numbers[at] for at in region & b.numbers.keys()]
        if len(region & b.texts.keys()) == 2:
            yield "above the lower", len(known) < 2 or min(known) < len(region)
            yield "below the higher", len(known) < 2 or max(known) > len(region)
            yield "beside a ?", len(known) != 1 or known[0] != len(region)


REFEREE = Referee(rules, divisions, Scatter((3, 3), "1 2 3 4 5 6 8 ?", 4))
