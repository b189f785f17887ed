from tests.harness import Referee, Scatter, slides


def rules(b, moves):
    yield "distance", b.counts(moves.steps.get)
    yield "symmetry", moves.final == {(b.height - 1 - r, b.width - 1 - c) for r, c in moves.final}
    yield "tracks apart", moves.apart


REFEREE = Referee(rules, lambda b: slides(b, b.texts, overlap=True), Scatter((3, 4), "? ? ? 0 1 2 _", (2, 3)))
