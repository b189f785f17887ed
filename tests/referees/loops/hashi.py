from itertools import pairwise, product

from tests.harness import Referee, Scatter, components, distinct, draw, lines


def rules(b, bridges):
    """An attempt gives each span of cells, from island to island, its number of bridges."""
    yield "count", b.counts(lambda at: sum(count for span, count in bridges.items() if at in span))
    yield "two at most", all(count < 3 for count in bridges.values())
    yield "no crossing", distinct(cell for span in bridges for cell in span[1:-1])
    linked = components(
        b.texts, lambda at: [end for span in bridges if at in span for end in (span[0], span[-1])]
    )
    yield "connected", len(linked) == 1


def attempts(b):
    spans = []
    for island, way in product(b.texts, b.forward):
        ray = b.ray(island, way)
        if ends := [i for i, cell in enumerate(ray) if cell in b.texts]:
            spans.append((island, *ray[: ends[0] + 1]))
    for counts in product(range(4), repeat=len(spans)):
        yield {span: count for span, count in zip(spans, counts, strict=True) if count}


def answer(b, bridges):
    return lines(b.edge(*pair) for span, count in bridges.items() for pair in [*pairwise(span)] * count)


REFEREE = Referee(
    rules, attempts, Scatter((3, 3), "1 2 3 ? ? ? _", 5), draw(". ? ?;2 . ?;. ? ."), answer=answer
)
