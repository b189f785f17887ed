from tests.harness import (
    Referee,
    Scatter,
    borders,
    is_bar,
    placements,
    polyominoes,
    shades,
    subsets,
    symbols,
    unions,
)


def rules(b, attempt):
    pods, beans = attempt
    yield "clues are clear", pods.covered.isdisjoint(b.texts)
    yield "three beans", all(len(pod & beans) == 3 for pod in pods)
    yield "count", b.counts(lambda at: len(b.beside(at) & beans))
    yield "rest connected", b.connected(b.cells - pods.covered)


def attempts(b):
    for pods in placements(b, filter(is_bar, polyominoes(b, (3, 4)))):
        choices = [[inner | {min(pod), max(pod)} for inner in subsets(sorted(pod)[1:-1])] for pod in pods]
        yield from ((pods, beans) for beans in unions(choices))


REFEREE = Referee(
    rules,
    attempts,
    Scatter((3, 4), "0 1 2 ? _"),
    answer=lambda b, a: shades(a[0].covered) + borders(a[0].borders) + symbols(a[1], "circle"),
)
