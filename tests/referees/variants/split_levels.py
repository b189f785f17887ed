from tests.harness import Scatter, VariantReferee, components, draw


def rules(b, water):
    def open_to(cell):
        return {to for edge, to in b.ways[cell].values() if edge not in b.borders}

    pools = components(water, open_to)
    yield (
        "level of each pool",
        all(air[0] < min(pool)[0] for pool in pools for cell in pool for air in open_to(cell) - water),
    )


BOARDS = [
    draw(regions="a a a;a b a"),
    Scatter((3, 4), "_ . .", 1, regions=2, borders=1, outside=". . . . . 1 2 ?"),
]
REFEREE = VariantReferee(genres={"aquarium": BOARDS}, rules=rules, drops=("level",))
