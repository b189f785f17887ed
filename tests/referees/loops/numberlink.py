from tests.harness import Referee, Scatter, draw, paths


def rules(b, links):
    yield "equal numbers", all(b.texts.get(strand[0]) == b.texts.get(strand[-1]) for strand in links.strands)
    yield "no loops", not links.has_cycle


def tokens(random):
    return [*random.choice(["AABB", "AABB", "AABBCC"]), *"_" * random.randrange(3)]


REFEREE = Referee(
    rules,
    lambda b: paths(b, b.texts),
    Scatter((3, 4), tokens),
    Scatter((4, 4), tokens),
    Scatter((4, 5), tokens),
    draw("1 1 _ . .;_ _ _ . ."),
    every_solution=False,
)
