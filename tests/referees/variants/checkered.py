from itertools import product

from tests.harness import Scatter, VariantReferee


def rules(b, regions):
    colourings = (dict(zip(regions, colors, strict=True)) for colors in product("ab", repeat=len(regions)))
    yield "two colours", any(all(of[x] != of[y] for x, y in regions.touching) for of in colourings)


REFEREE = VariantReferee(genres={"fillomino": [Scatter((2, 3), "1 2 3 4", 1)]}, rules=rules)
