from tests.harness import Referee, Scatter, slides


def rules(b, moves):
    yield "distance", b.counts(moves.steps.get)
    yield "one in each", all(sum(end in region for end in moves.ends.values()) == 1 for region in b.regions)
    yield "tracks apart", moves.apart


REFEREE = Referee(
    rules, lambda b: slides(b, b.texts, overlap=True), Scatter((3, 4), "? ? 0 1 2", 3, regions=3)
)
