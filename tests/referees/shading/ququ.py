from itertools import combinations

from tests.harness import Referee, clues_stay_white, draw_quarters, images, islands, shadings


def figure(b, group):
    """The same for congruent groups: their triangles' corners, turned and moved together."""
    points = [(round(2 * y), round(2 * x)) for cell in sorted(group) for y, x in b.corners[cell]]
    forms = []
    for image in images(points):
        top, left = min(image)
        moved = [(y - top, x - left) for y, x in image]
        forms.append(sorted(sorted(moved[i : i + 3]) for i in range(0, len(moved), 3)))
    return min(forms)


def rules(b, shaded):
    yield from clues_stay_white(b, shaded)
    yield from islands(b, b.cells - shaded)
    meeting = ((x, y) for x, y in combinations(b.groups(shaded), 2) if b.touch(x, y, "around"))
    yield "shapes differ", all(figure(b, x) != figure(b, y) for x, y in meeting)


def board(random):
    tokens = [*random.choices("123??", k=3), *"." * 9]
    return draw_quarters(1, 3, random.sample(tokens, 12))


REFEREE = Referee(rules, shadings, board)
