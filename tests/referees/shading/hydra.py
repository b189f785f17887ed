from tests.harness import Referee, Scatter, ends_of, no_contact, no_cycle, route, shadings


def rules(b, shaded):
    yield "ends", ends_of(b, shaded) == b.texts.keys()
    yield "connected", b.connected(shaded)
    yield from no_cycle(b, shaded)
    yield from no_contact(b, shaded)
    root = min(b.numbers, key=b.numbers.get)
    yield "length", all(len(route(b, root, at, shaded)) in (0, n) for at, n in b.numbers.items())


REFEREE = Referee(
    rules, shadings, Scatter((3, 3), lambda random: ["1", *random.choices("456???", k=random.randint(1, 2))])
)
