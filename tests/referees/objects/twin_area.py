from tests.harness import Referee, Scatter, fillings


def rules(b, filled):
    numbered = {cell for cell in filled if filled[cell]}
    yield "one in each", all(len(region & numbered) == 1 for region in b.regions)
    yield "givens", b.givens_kept(filled) and b.texts.keys() <= numbered
    yield "apart", b.apart(numbered)
    yield "sum", all(sum(filled[cell] or 0 for cell in group) == len(group) for group in b.groups(b.shades))


REFEREE = Referee(
    rules,
    lambda b: fillings({cell: (None, len(b.region[cell])) for cell in b.cells}),
    Scatter((3, 3), "% % % % ? 3", (2, 4), regions=3),
)
