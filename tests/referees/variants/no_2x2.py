from tests.harness import VariantReferee, draw


def rules(b, attempt):
    shaded = b.shaded_in(attempt)
    yield "no 2x2 of one colour", b.no_2x2(shaded) and b.no_2x2(b.cells - shaded)


# A cell with a clue is unshaded like any other.
YAJILIN = [draw(". . .;. . .;. . ."), draw(". . .;. ? .;. . .")]
REFEREE = VariantReferee(genres={"cave": (), "nurikabe": (), "yajilin": YAJILIN}, rules=rules)
