from tests.harness import Referee, Scatter, shadings


def rules(b, ships):
    lit = {at: {ship for ship in ships if ship[0] == at[0] or ship[1] == at[1]} for at in b.texts}
    yield "ships apart", b.apart(ships, "around")
    yield "off shore", not any(ships & (b.around(at) | {at}) for at in b.texts)
    yield "count", b.counts(lambda at: len(lit[at]))
    yield "all lit", ships == set().union(*lit.values())


REFEREE = Referee(rules, shadings, Scatter((2, 5), "0 1 2 ? _", (1, 2)), Scatter((3, 4), "1 2 ?", 1))
