from collections import Counter
from itertools import pairwise, product

from tests.harness import Referee, Scatter, components, distinct, draw, lines, subsets


def straight_links(b, ends):
    """From each end to the next in line."""
    for start, way in product(sorted(ends), b.forward):
        gap = b.seen(start, way, b.cells.difference(ends))
        if len(link := (start, *b.ray(start, way)[: len(gap) + 1])) > len(gap) + 1:
            yield link


def uncrossed(links):
    return distinct(cell for link in links for cell in link[1:-1])


def ends_of(links):
    return Counter(end for link in links for end in (link[0], link[-1]))


def linked(ends, links):
    return components(ends, lambda at: [end for link in links if at in link for end in (link[0], link[-1])])


def attempts(b):
    return subsets(straight_links(b, b.circles))


def answer(b, links):
    return lines(b.edge(*pair) for link in links for pair in pairwise(link))


def rules(b, links):
    yield "one line each", ends_of(links) == dict.fromkeys(b.circles, 1)
    yield "white to black", all(b.circles[link[0]] != b.circles[link[-1]] for link in links)
    yield "no crossing", uncrossed(links)


REFEREE = Referee(
    rules, attempts, Scatter((3, 4), lambda _: "ooo***"), draw(". o .;o . *;. * ."), answer=answer
)
