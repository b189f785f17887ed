from tests.harness import Referee, Scatter, shadings, texts, wall


def rules(b, numbered):
    yield "givens are numbered", numbered.issuperset(b.texts)
    yield from counted(b, numbered)


def counted(b, numbered):
    yield "count", b.region_counts(numbered)
    yield from wall(b, numbered)
    yield "one or more", all(region & numbered for region in b.regions)
    value = values(b, numbered)
    yield "unlike", all(value[x] != value[y] for x, y in b.across if {x, y} <= numbered)


def values(b, numbered):
    return {cell: len(b.region[cell] & numbered) for cell in numbered}


def answer(b, numbered):
    return texts(values(b, numbered) | dict.fromkeys(b.texts))


REFEREE = Referee(rules, shadings, Scatter((3, 4), "1 2 3 ? _", regions=3), answer=answer)
