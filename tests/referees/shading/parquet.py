from tests.harness import (
    Referee,
    components,
    draw,
    no_cycle,
    random_regions,
    shadings,
    square_grid,
    whole_regions,
)


def rules(b, shaded):
    yield from whole_regions(b, shaded)
    bold = {m.at for m in b.of_kind("border") if not m.style}
    for region in components(b.cells, lambda x: [y for y in b.beside(x) if b.edge(x, y) not in bold]):
        yield "one tile", sum(tile <= region & shaded for tile in b.regions) == 1
    yield "connected", b.connected(shaded)
    yield from no_cycle(b, shaded)


def floor(random):
    grid = square_grid(3, 3)
    bold = set(random_regions(random, grid, 4))
    thin = set(random_regions(random, grid, 3)) - bold
    return draw(
        ". . .;. . .;. . .", at=dict.fromkeys(sorted(bold), "|") | dict.fromkeys(sorted(thin), ":border/thin")
    )


REFEREE = Referee(rules, shadings, floor)
