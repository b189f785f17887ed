from tests.harness import VariantReferee, distinct, retold


def numbers(b, clues):
    meanings = {(clue.mark.text, clue.stated) for clue in clues if clue.mark.text.isalpha()}
    yield "a letter has one number", distinct(letter for letter, _ in meanings)
    yield "letters differ", distinct(value for _, value in meanings)


def adapt(random, b):
    """Most numbers become letters."""
    return [
        retold(m, random.choice("AAB")) if (m.text or "").isdigit() and random.random() < 0.9 else m
        for m in b.marks
    ]


REFEREE = VariantReferee(genres=["nurikabe", "akari", "hashi", "shikaku"], numbers=numbers, adapt=adapt)
