from tests.harness import Referee, Scatter, ends_of, no_contact, shadings, snake


def rules(b, shaded):
    yield "count", b.line_counts(shaded)
    yield "circles", shaded.issuperset(b.circles)
    yield from snake(b, shaded)
    yield from no_contact(b, shaded)
    yield "ends", all((at in ends_of(b, shaded)) == (colour == "black") for at, colour in b.circles.items())


REFEREE = Referee(rules, shadings, Scatter((3, 3), "o * _", (0, 2), outside=". . . . . 2 3"))
