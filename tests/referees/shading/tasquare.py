from tests.harness import Referee, Scatter, clues_stay_white, is_square, shadings


def rules(b, shaded):
    yield from clues_stay_white(b, shaded)
    yield "squares", all(map(is_square, b.groups(shaded)))
    yield "total", b.counts(lambda at: sum(len(group) for group in b.groups(shaded) if b.beside(at) & group))
    yield "blank", all(b.beside(at) & shaded for at in b.texts.keys() - b.numbers.keys() - b.unread)
    yield "white connected", b.connected(b.cells - shaded)


REFEREE = Referee(rules, shadings, Scatter((3, 3), "1 2 4 5 ? _"))
