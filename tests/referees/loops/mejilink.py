from tests.harness import Referee, Scatter, draw, fences, mark


def rules(b, loop):
    yield "one loop", loop.one_loop
    yield "on printed edges", loop.edges <= b.borders
    for region in b.regions:
        outline = {side for cell in region for side in b.sides[cell] if len(b.cells_at[side] & region) == 1}
        yield "unused edges", len(outline - loop.edges) == len(region)


def outline(random, grid):
    return [mark("border", at=edge) for edge in sorted(grid.outline) if random.random() < 0.95]


OUTLINE = [(y, x) for y in (-0.5, 2.5) for x in range(2)] + [(y, x) for y in range(3) for x in (-0.5, 1.5)]
REFEREE = Referee(
    rules,
    fences,
    Scatter((2, 3), regions=(2, 4), extra=outline),
    draw(regions="a b;c c;d e", at=dict.fromkeys(OUTLINE, "|")),
)
