from tests.harness import Referee, Scatter, divisions, draw
from tests.referees.division.spiral_galaxies import one_circle_each

IMAGES = {
    None: lambda down, right: (-down, -right),
    "up": lambda down, right: (down, -right),
    "right": lambda down, right: (-down, right),
    "up-right": lambda down, right: (-right, -down),
    "up-left": lambda down, right: (right, down),
}


def rules(b, regions):
    yield from one_circle_each(b, regions)
    for (y, x), circle in b.symbols.items():
        offsets = {(r - y, c - x) for r, c in regions.of[min(b.cells_at[y, x])]}
        yield (
            circle.direction or "half turn",
            all(IMAGES[circle.direction](*each) in offsets for each in offsets),
        )


CIRCLES = "o :circle/up :circle/right :circle/up-right :circle/up-left"
REFEREE = Referee(
    rules,
    divisions,
    Scatter((3, 3), CIRCLES, 3, on="cells inner-edges inner-vertices"),
    draw(". . .;. . .;. . .", at={(0, 1.5): "o", (2, 0): ":circle/up-left", (2, 1.5): ":circle/right"}),
    draw(". . .;:circle/right . :circle/up;. . :circle/up-right"),
    draw(". . :circle/up-left;. :circle/up-right .;:circle/up-right . ."),
)
