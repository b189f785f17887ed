from tests.harness import Referee, Scatter, drawn, images, meeting_groups, shadings, shifted


def turned_any_way(cells):
    return min(map(shifted, list(images(cells))[::2]))


def rules(b, shaded):
    bank = sorted(turned_any_way(drawn(*rows)) for rows in b.params["shapes"])
    yield "the shapes", sorted(map(turned_any_way, b.groups(shaded))) == bank
    yield "apart", not meeting_groups(b, shaded)
    yield "count", b.counts(lambda at: len(b.cells_at[at] & shaded))


BANKS = [{"shapes": [["###", "#.."], ["#"]]}, {"shapes": [["##.", ".##"]]}]
REFEREE = Referee(rules, shadings, Scatter((3, 3), "0 1 2 3 ?", 1, on="vertices", params=BANKS))
