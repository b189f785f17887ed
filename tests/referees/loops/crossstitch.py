from collections import Counter, defaultdict

from tests.harness import Referee, Scatter, components, symbols


def ends(b, stitch):
    cell, way = stitch
    return b.step(cell, way, 0.5), b.step(cell, way, -0.5)


def stitchings(b):
    """Every set of diagonals with an even count at each vertex is a sum of diamonds round edges."""
    diamonds = [
        {(cell, "up-left" if (cell[0] < r) != (cell[1] < c) else "up-right") for cell in b.cells_at[r, c]}
        for r, c in sorted(b.vertices)
        if len(b.cells_at[r, c]) == 4
    ]
    found = [frozenset()]
    for diamond in diamonds:
        found += [stitches ^ diamond for stitches in found]
    return found


def rules(b, stitches):
    yield "no black cell", all(cell in b.white for cell, _ in stitches)
    links = defaultdict(list)
    for x, y in (ends(b, stitch) for stitch in stitches):
        links[x].append(y)
        links[y].append(x)
    yield "two loops", all(len(to) == 2 for to in links.values()) and len(components(links, links.get)) == 2
    crossed = {cell for cell, count in Counter(cell for cell, _ in stitches).items() if count == 2}
    yield "crossings apart", b.apart(crossed)
    for clue in b.of_kind("text"):
        count = len(
            crossed.intersection(b.seen(clue.at, clue.direction, b.white))
            if clue.direction
            else b.corners[clue.at].intersection(links)
        )
        yield f"arrow: {bool(clue.direction)}", count > 0 if clue.text == "?" else count == int(clue.text)


def answer(b, stitches):
    return [found for cell, way in stitches for found in symbols([cell], "diagonal", direction=way)]


REFEREE = Referee(rules, stitchings, Scatter((4, 4), "#1 #2 #? #0> #1v #?< #1>", (1, 2)), answer=answer)
