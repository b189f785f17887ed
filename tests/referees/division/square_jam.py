from tests.harness import Referee, Scatter, divisions, extent, is_square


def rules(b, regions):
    yield "squares", all(map(is_square, regions))
    yield "no four corners", all(len({regions.of[cell] for cell in block}) < 4 for block in b.blocks)
    yield "side", b.counts(lambda at: extent(regions.of[at])[0])


REFEREE = Referee(rules, divisions, Scatter((3, 3), "1 2 ? _"))
