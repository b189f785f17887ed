from tests.harness import Referee, Scatter, divisions


def rules(b, regions):
    yield "whole pieces", regions.borders <= b.borders


REFEREE = Referee(rules, lambda b: divisions(b, [4]), Scatter((3, 4), regions=(7, 9)))
