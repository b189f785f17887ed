from tests.harness import Scatter, VariantReferee, mark


def rules(b, digits):
    written = [cell for cell in sorted(digits) if digits[cell] is not None]
    yield "every third", written[2::3] == sorted(cage.cells[0] for cage in b.of_kind("cage"))


def squares(random, grid):
    return [mark("cage", cells=(cell,)) for cell in random.sample(grid.order, 2)]


REFEREE = VariantReferee(
    genres={"easy-as-abc": [Scatter((3, 3), params={"letters": "AB"}, extra=squares)]}, rules=rules
)
