from tests.harness import Referee, Scatter, slides


def rules(b, moves):
    bare = [(at, way, number) for at, way, number in b.arrows if at not in moves.final]
    yield "count", all(len(moves.final.intersection(b.ahead(at, way))) == n for at, way, n in bare)
    yield "infinity", all(at in moves.final for at, text in b.texts.items() if text == "∞")


def tokens(random):
    return [
        ":square",
        ":square",
        *random.choices(["0>", "1<", "1v", "2>", "1^", "∞>", "?>", "_", ":square,1>"], k=3),
    ]


REFEREE = Referee(rules, lambda b: slides(b, b.symbols), Scatter((3, 4), tokens))
