from tests.harness import Referee, Scatter, slides


def rules(b, moves):
    def adds_up(at, total):
        inside = [start for start, end in moves.ends.items() if end in b.group(at, b.shades)]
        least = sum(b.numbers.get(start, 1) for start in inside)
        return least == total if b.numbers.keys() >= set(inside) else least <= total

    yield "in pots", moves.final <= b.shades.keys()
    yield "every pot", all(pot & moves.final for pot in b.groups(b.shades))
    yield "sum", all(adds_up(at, total) for at, total in b.numbers.items() if at not in b.circles)


def tokens(random):
    return [
        "%",
        "%",
        random.choice(["%", "%1", "%2", "%3"]),
        *random.choices([":circle,1", ":circle,2", ":circle", "%:circle,1"], k=3),
    ]


REFEREE = Referee(rules, lambda b: slides(b, b.circles), Scatter((3, 4), tokens))
