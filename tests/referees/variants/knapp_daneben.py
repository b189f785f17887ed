from tests.harness import VariantReferee


def numbers(b, clues):
    yield "off by one", all(abs(clue.stated - clue.true) == 1 for clue in clues)


REFEREE = VariantReferee(genres=["nurikabe", "slitherlink", "tapa", "tents", "skyscrapers"], numbers=numbers)
