"""The rules once more, written apart from the solver. Each referee yields (rule, whether it is kept)."""

from collections import Counter
from itertools import combinations, groupby, pairwise, permutations, product

from tests.genres.attempts import CORNERS, SIDES, TRIANGLES, around, beside, groups, images, in_sight, outline


def joined(cells):
    return len(groups(cells)) <= 1


def no_2x2(cells):
    return not any({(r + 1, c), (r, c + 1), (r + 1, c + 1)} <= cells for r, c in cells)


def apart(cells, neighbours=beside):
    return not any(neighbours(cell) & cells for cell in cells)


def is_rectangle(cells):
    return len(cells) == len({r for r, _ in cells}) * len({c for _, c in cells})


def area(cell, cells, neighbours=beside):
    return next((group for group in groups(cells, neighbours) if cell in group), set())


def run_lengths(flags):
    return [len(list(run)) for flag, run in groupby(flags) if flag]


def counts(s, measure):
    return all(measure(at) == number for at, number in s.numbers.items())


def line_counts(s, a):
    return all(stack[0] in ("?", str(len(a.on & set(line)))) for line, stack in s.stacks.items())


def view(cell, clear):
    return {cell}.union(*(in_sight(cell, step, clear) for step in SIDES.values()))


def clues_clear(s, a):
    yield "clues stay clear", a.on.isdisjoint(s.texts)


def scattered(a):
    yield "apart", apart(a.on)
    yield "connected", joined(a.off)


def wall(a):
    yield "no 2x2", no_2x2(a.on)
    yield "connected", joined(a.on)


def islands(s, a):
    yield from clues_clear(s, a)
    found = groups(a.off)
    yield "a clue in each", all(island & s.texts.keys() for island in found)
    yield "no second clue", all(len(island & s.texts.keys()) < 2 for island in found)
    yield "size", all(s.numbers.get(at, len(island)) == len(island) for island in found for at in island)


def tetrominoes(s, cells):
    pieces = [region & cells for region in s.regions]
    yield "four a region", all(len(piece) == 4 for piece in pieces)
    yield "in one piece", all(map(joined, pieces))
    touching = ((x, y) for x, y in combinations(pieces, 2) if any(beside(cell) & y for cell in x))
    yield "unlike", all(outline(x) != outline(y) for x, y in touching)


def akari(s, a):
    white = s.cells - s.walls
    yield "walls stay clear", a.on <= white
    yield "count", counts(s, lambda at: len(beside(at) & a.on))
    yield "unseen", all(view(bulb, white) & a.on == {bulb} for bulb in a.on)
    yield "lit", all(view(cell, white) & a.on for cell in white)


def aquarium(s, a):
    yield "count", line_counts(s, a)
    for tank in groups(a.on, s.open_to) if s.variants else [region & a.on for region in s.regions]:
        air = set().union(*(s.open_to(at) if s.variants else s.region[at] for at in tank)) & a.off
        yield "level", all(r < min(tank)[0] for r, _ in air)


def nanro(s, a):
    yield "givens are numbered", a.on.issuperset(s.texts)
    yield from wall(a)
    value = {cell: len(s.region[cell] & a.on) for cell in s.cells}
    yield "one or more", all(value.values())
    yield "count", counts(s, value.get)
    yield "unlike", all(value[x] != value[y] for x in a.on for y in beside(x) & a.on - s.region[x])


def tapa(s, a):
    yield from clues_clear(s, a)
    for at, clue in s.texts.items():
        lengths = [str(len(run)) for run in groups(around(at) & a.on)] or ["0"]
        fits = (all(x in ("?", y) for x, y in zip(clue, way, strict=True)) for way in permutations(lengths))
        yield "runs", len(clue) == len(lengths) and any(fits)
    yield from wall(a)


def lits(s, a):
    yield from wall(a)
    yield from tetrominoes(s, a.on)


def inverse_lits(s, a):
    yield from wall(a)
    yield from tetrominoes(s, a.off)


def norinori(s, a):
    yield "two a region", all(len(region & a.on) == 2 for region in s.regions)
    yield "dominoes", all(len(group) == 2 for group in groups(a.on))


def _cars(s, a):
    yield "clues are in cars", a.on.issuperset(s.texts)
    for car in a.cars:
        down, right = car[1][0] - car[0][0], car[1][1] - car[0][1]
        slide = len(in_sight(car[0], (-down, -right), a.off) + in_sight(car[-1], (down, right), a.off))
        yield "no second clue", len(s.texts.keys() & car) < 2
        yield "slide", all(s.numbers.get(cell, slide) == slide for cell in car)
        yield "length", len(car) <= 3


def tren(s, a):
    yield from _cars(s, a)
    yield "a clue in each", all(s.texts.keys() & car for car in a.cars)


def ghost_tren(s, a):
    yield from _cars(s, a)
    yield "connected", joined(a.off)


def _headings(nodes, edges):
    def sign(x):
        return (x > 0) - (x < 0)

    both_ways = [*edges, *(edge[::-1] for edge in edges)]
    return {(i, j, sign(nodes[j][0] - nodes[i][0]), sign(nodes[j][1] - nodes[i][1])) for i, j in both_ways}


def _follows(cells, graph):
    height, width = (max(axis) - min(axis) + 1 for axis in zip(*cells, strict=True))
    if (
        len(graph["nodes"]) == len(graph["edges"]) == 4
        and min(height, width) == 2
        and len(cells) == height * width
    ):
        return True
    straight = ({(-1, 0), (1, 0)}, {(0, -1), (0, 1)})
    nodes = [(r, c) for r, c in cells if {(y - r, x - c) for y, x in beside((r, c)) & cells} not in straight]
    if len(nodes) != len(graph["nodes"]):
        return False
    rays = ((node, in_sight(node, step, cells)) for node in nodes for step in SIDES.values())
    runs = [(node, next(cell for cell in ray if cell in nodes)) for node, ray in rays if ray]
    wanted = [_headings(image, graph["edges"]) for image in images(graph["nodes"])]
    return any(
        _headings(order, [(order.index(x), order.index(y)) for x, y in runs]) in wanted
        for order in permutations(nodes)
    )


def surf(s, a):
    yield from islands(s, a)
    yield "graphs", all(any(_follows(group, graph) for graph in s.params["graphs"]) for group in groups(a.on))


def turf(s, a):
    for group in groups(a.on) + groups(a.off):
        clues = group & s.texts.keys()
        sizes = [at for at in clues if s.numbers.get(at, len(group)) == len(group)]
        no_count = {
            at for at in clues & s.numbers.keys() if s.numbers[at] != len(({at} | around(at)) & a.off)
        }
        yield "a size in each", bool(sizes)
        yield "others count", not sizes or any(no_count <= {size} for size in sizes)


def nurikabe(s, a):
    yield from wall(a)
    yield from islands(s, a)


def cave(s, a):
    yield from clues_clear(s, a)
    yield "view", counts(s, lambda at: len(view(at, a.off)))
    yield "connected", joined(a.off)
    yield "none enclosed", all(any(beside(cell) - s.cells for cell in group) for group in groups(a.on))


def kurodoko(s, a):
    yield from clues_clear(s, a)
    yield from scattered(a)
    yield "view", counts(s, lambda at: len(view(at, a.off)))


def kurotto(s, a):
    yield from clues_clear(s, a)
    yield "total", counts(s, lambda at: sum(len(group) for group in groups(a.on) if group & beside(at)))


def hitori(s, a):
    yield from scattered(a)
    for line in s.rows + s.cols:
        left = [s.numbers[cell] for cell in line if cell in a.off and cell in s.numbers]
        yield "no repeat", len(left) == len(set(left))


def choco_banana(s, a):
    yield "rectangles", all(map(is_rectangle, groups(a.on)))
    yield "no rectangles", not any(map(is_rectangle, groups(a.off)))
    yield "size", counts(s, lambda at: len(area(at, a.on if at in a.on else a.off)))


def dominion(s, a):
    yield from clues_clear(s, a)
    yield "dominoes", all(len(group) == 2 for group in groups(a.on))
    letters = [{s.texts[at][0] for at in group & s.texts.keys()} - {"?"} for group in groups(a.off)]
    yield "a letter in each", all(letters)
    yield "no second letter", all(len(kinds) < 2 for kinds in letters)
    yield "together", not any(x & y for x, y in combinations(letters, 2))


def nurimisaki(s, a):
    yield from clues_clear(s, a)
    ends = {cell for cell in a.off if len(beside(cell) & a.off) == 1}
    yield "circles are ends", ends >= s.texts.keys() - a.on
    yield "no other ends", ends <= s.texts.keys()
    yield "length", counts(s, lambda at: len(view(at, a.off)))
    yield "no shaded 2x2", no_2x2(a.on)
    yield "no unshaded 2x2", no_2x2(a.off)
    yield "connected", joined(a.off)


def aquapelago(s, a):
    yield "givens are shaded", a.on >= s.walls
    yield from scattered(a)
    yield "no 2x2", no_2x2(a.off)
    yield "size", counts(s, lambda at: len(area(at, a.on, lambda cell: beside(cell, CORNERS))))


def heyawake(s, a):
    yield from scattered(a)
    yield "count", counts(s, lambda at: len(s.region[at] & a.on))
    for cell, step in product(a.off, ((0, 1), (1, 0))):
        line = [cell, *in_sight(cell, step, a.off)]
        yield "two borders", sum(y not in s.region[x] for x, y in pairwise(line)) < 2


def aqre(s, a):
    yield "count", counts(s, lambda at: len(s.region[at] & a.on))
    for name, cells in (("no four shaded", a.on), ("no four unshaded", a.off)):
        yield name, all(len(in_sight(at, step, cells)) < 3 for at in cells for step in ((0, 1), (1, 0)))
    yield "connected", joined(a.on)


def creek(s, a):
    yield "count", counts(s, lambda at: sum(abs(r - at[0]) + abs(c - at[1]) == 1 for r, c in a.on))
    yield "connected", joined(a.off)


def nonogram(s, a):
    for line in s.rows + s.cols:
        lengths = [str(n) for n in run_lengths(cell in a.on for cell in line)]
        clue = [text for text in s.stacks.get(tuple(line), []) if text != "0"]
        fits = len(clue) == len(lengths) and all(x in ("?", y) for x, y in zip(clue, lengths, strict=True))
        yield "runs" if tuple(line) in s.stacks else "no clue is empty", fits


def _circles(s, a):
    yield "circles", all((at in a.on) == (mark.color == "black") for at, mark in s.symbols.items())


def yin_yang(s, a):
    yield from _circles(s, a)
    yield from wall(a)
    yield "no white 2x2", no_2x2(a.off)
    yield "white connected", joined(a.off)


def _pieces(cells, wanted):
    return len(cells) == sum(map(len, wanted)) and sorted(map(outline, groups(cells))) == sorted(wanted)


def statue_park(s, a):
    yield from _circles(s, a)
    drawings = s.params["shapes"]
    cells = (
        [(r, c) for r, row in enumerate(rows) for c, x in enumerate(row) if x == "#"] for rows in drawings
    )
    yield "shapes", _pieces(a.on, [outline(shape) for shape in cells])
    yield "connected", joined(a.off)


def shakashaka(s, a):
    yield "count", counts(s, lambda at: len(beside(at) & a.on))
    # Each cell is cut into four quarters, each given by its corners in half cells.
    quarters = {}
    for (r, c), (side, (down, right)) in product(s.cells - s.walls, SIDES.items()):
        if side not in TRIANGLES.get(a.signs.get((r, c)), ""):
            ends = {(2 * r + (down or end), 2 * c + (right or end)) for end in (-1, 1)}
            quarters[r, c, side] = {(2 * r, 2 * c), *ends}

    def sharing_a_side(quarter):
        return {other for other in quarters if len(quarters[quarter] & quarters[other]) == 2}

    for group in groups(quarters, sharing_a_side):
        ys, xs = zip(*(point for quarter in group for point in quarters[quarter]), strict=True)
        spans = [max(v) - min(v) for v in (ys, xs, [*map(int.__add__, ys, xs)], [*map(int.__sub__, ys, xs)])]
        yield "rectangles", len(group) in (spans[0] * spans[1], spans[2] * spans[3] / 2)


def minesweeper(s, a):
    yield from clues_clear(s, a)
    yield "count", counts(s, lambda at: len(around(at) & a.on))
    yield "total", s.params.get("total", len(a.on)) == len(a.on)


def star_battle(s, a):
    for name, parts in (("rows", s.rows), ("columns", s.cols), ("regions", s.regions)):
        yield name, all(len(a.on.intersection(part)) == s.params["stars"] for part in parts)
    yield "apart", apart(a.on, around)


def tents(s, a):
    yield "trees stay clear", a.on.isdisjoint(s.symbols)
    yield "apart", apart(a.on, around)
    yield "count", line_counts(s, a)
    pairings = product(*map(beside, s.symbols))
    yield "a tent a tree", any(Counter(pitches) == Counter(a.on) for pitches in pairings)


def battleships(s, a):
    yield "count", line_counts(s, a)
    yield "fleet", _pieces(a.on, [outline((0, c) for c in range(length)) for length in s.params["fleet"]])
    yield "apart", len(groups(a.on, around)) == len(groups(a.on))
    for at, mark in s.symbols.items():
        shut = {side for side, step in SIDES.items() if not beside(at, [step]) & a.on}
        ahead = mark.direction and beside(at, [[-x for x in SIDES[mark.direction]]]) <= a.on
        shown = {
            "ship": True,
            "ship-single": len(shut) == 4,
            "ship-middle": len(shut) == 2,
            "ship-end": len(shut) == 3 and ahead,
        }
        yield mark.shape, at in a.off if mark.shape == "wave" else at in a.on and shown[mark.shape]


def rulings(genre, sheet, attempt):
    return globals()[genre.replace("-", "_")](sheet, attempt)
