from tests.harness import (
    Referee,
    Scatter,
    alike,
    apart_across_borders,
    clues_stay_white,
    draw,
    shadings,
    shape,
)


def rules(b, shaded):
    yield from clues_stay_white(b, shaded)
    yield from apart_across_borders(b, shaded)
    for clue in b.of_kind("text"):
        if clue.direction:
            size = len(b.group(b.step(clue.at, clue.direction), shaded))
            yield "size", size > 0 and clue.text in ("?", str(size))
    for region in (region for region in b.regions if region - b.texts.keys()):
        yield "two groups", len(b.groups(region & shaded)) == 2
        yield "clones", alike(map(shape, b.groups(region & shaded)))


REFEREE = Referee(
    rules,
    shadings,
    Scatter((3, 3), "1> 2v 3< ?^ ? _", (0, 1), regions=(1, 2)),
    draw("1> . .;. . .", regions="a b b;b b b"),
)
