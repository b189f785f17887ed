from tests.harness import Referee, Scatter, divisions, shape


def rules(b, regions):
    halves = [(region - b.white, region & b.white) for region in regions]
    yield "one area of each", all(len(b.groups(half)) == 1 for pair in halves for half in pair)
    yield "same shape", all(shape(gray) == shape(white) for gray, white in halves if gray and white)
    yield (
        "size",
        b.counts(lambda at: len(regions.of[at] & b.white if at in b.white else regions.of[at] - b.white)),
    )


def tokens(random):
    return [shade + random.choice(["", "", "", "", "", "1", "2", "?"]) or "." for shade in ["%", ""] * 4]


REFEREE = Referee(rules, divisions, Scatter((2, 4), tokens))
