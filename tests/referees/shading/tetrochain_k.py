from tests.harness import Referee, Scatter, majority_dots, shadings, tetromino_chain


def rules(b, shaded):
    yield from majority_dots(b, shaded)
    yield from tetromino_chain(b, shaded)


REFEREE = Referee(rules, shadings, Scatter((3, 4), "o * @", (0, 2), on="cells inner-edges inner-vertices"))
