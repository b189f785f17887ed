from tests.harness import Referee, Scatter, fillings, mark
from tests.referees.objects.slant import mirrors


def beam(b, slopes, door):
    """Where it leaves, and the mirrors that it hits. A falling mirror has slope 1, a rising one -1."""
    (r, c), hits = door, []
    down, right = (r < 0) - (r >= b.height), (c < 0) - (c >= b.width)
    while (cell := (r := r + down, c := c + right)) in b.cells:
        if cell in slopes:
            hits.append(cell)
            down, right = right * slopes[cell], down * slopes[cell]
    return cell, hits


def rules(b, slopes):
    doors = {m.at: m.text for m in b.of_kind("text")}
    beams = {door: beam(b, slopes, door) for door in doors}
    yield "one in each", all(len(region & slopes.keys()) == 1 for region in b.regions)
    yield "same letter", all(doors.get(out, " ")[0] == doors[door][0] for door, (out, _) in beams.items())
    yield "reflections", all(doors[door][1:] in ("", str(len(hits))) for door, (_, hits) in beams.items())
    yield "all hit", slopes.keys() == {cell for _, hits in beams.values() for cell in hits}


def attempts(b):
    for slopes in fillings(dict.fromkeys(b.cells, (0, 1, -1))):
        yield {cell: slope for cell, slope in slopes.items() if slope}


def letters(random, grid):
    doors = random.sample(
        [(r, c) for r in (-1, 2) for c in range(3)] + [(r, c) for r in (0, 1) for c in (-1, 3)], 4
    )
    texts = "A", "A" + random.choice(["", "1", "2", "3"]), "B", "B"
    return [mark("text", at=door, text=text) for door, text in zip(doors, texts, strict=True)]


def answer(b, slopes):
    return mirrors(*([cell for cell in slopes if slopes[cell] == slope] for slope in (1, -1)))


REFEREE = Referee(rules, attempts, Scatter((2, 3), regions=(2, 4), extra=letters), answer=answer)
