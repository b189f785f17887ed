from tests.harness import VariantReferee, mark


def rules(b, attempt):
    shaded = b.shaded_in(attempt)
    yield "borders part colours", all(len(b.cells_at[edge] & shaded) == 1 for edge in b.borders)


def adapt(random, b):
    """One border, or where the genre has regions, one of them cut down to a cell."""
    edges = [b.edge(*random.choice(b.pairs))]
    if b.borders:
        edges = b.sides[random.choice(b.order)] - b.outline
    return [*(m for m in b.marks if m.kind != "border"), *(mark("border", at=edge) for edge in edges)]


REFEREE = VariantReferee(genres=["nurikabe", "heyawake", "yajilin"], rules=rules, adapt=adapt)
