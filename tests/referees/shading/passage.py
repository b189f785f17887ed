from tests.harness import Referee, Scatter, ends_of, no_contact, shadings, snake


def rules(b, shaded):
    yield "ends", ends_of(b, shaded).issuperset(b.circles)
    yield from snake(b, shaded)
    yield from no_contact(b, shaded)
    for at in b.texts:
        through = ({at, b.step(at, way), b.step(at, way, -1)} for way in b.forward)
        yield "straight", any(map(shaded.issuperset, through))
    yield "length", b.counts(lambda at: len(b.view(at, shaded)))


REFEREE = Referee(rules, shadings, Scatter((3, 4), lambda random: ["o", "o", random.choice("34?.")]))
