from itertools import chain

from tests.harness import Referee, Scatter, draw, shadings, symbols


def rules(b, stars):
    aimed = [stars.intersection(b.ahead(at, m.direction)) for at, m in b.symbols.items()]
    yield "empty cells", stars.isdisjoint(b.symbols)
    yield "one star ahead", all(len(ahead) == 1 for ahead in aimed)
    yield "one arrow each", sorted(chain(*aimed)) == sorted(stars)
    yield "count", b.line_counts(stars)


ARROWS = ":arrow> :arrowv :arrow< :arrow/down-right :arrow/up-left _"
REFEREE = Referee(
    rules,
    shadings,
    Scatter((3, 3), ARROWS, outside=". . . . . 0 1"),
    draw(":arrow> :arrowv .;. . ."),
    answer=lambda b, stars: symbols(stars, "star"),
)
