from tests.harness import Referee, Scatter, shadings, symbols


def rules(b, bulbs):
    yield "walls stay clear", bulbs <= b.white
    yield "count", b.counts(lambda wall: len(b.beside(wall) & bulbs))
    yield "unseen", all(b.view(bulb, b.white) & bulbs == {bulb} for bulb in bulbs)
    yield "lit", all(b.view(cell, b.white) & bulbs for cell in b.white)


REFEREE = Referee(
    rules,
    shadings,
    Scatter((3, 4), "# #0 #1 #1 #2 #? _", (2, 3)),
    answer=lambda b, bulbs: symbols(bulbs, "circle"),
)
