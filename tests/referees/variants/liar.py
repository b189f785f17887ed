from tests.harness import VariantReferee, mark, random_regions


def numbers(b, clues):
    by_region = len(b.regions) > 1 and b.borders and not b.setting.region_numbers
    for house in b.regions if by_region else b.lines:
        lies = [clue.stated != clue.true for clue in clues if clue.mark.at in house]
        yield "a lie in each", not lies or any(lies)
        yield "no second lie", sum(lies) < 2


def adapt(random, b):
    """Some boards get regions."""
    edges = random_regions(random, b.grid, 2) if not b.borders and random.random() < 0.3 else ()
    return [*b.marks, *(mark("border", at=edge) for edge in edges)]


REFEREE = VariantReferee(genres=["akari", "slitherlink", "nurikabe", "sudoku"], numbers=numbers, adapt=adapt)
