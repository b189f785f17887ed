from tests.harness import VariantReferee


def can_be_tiled(b, cells):
    return not cells or any(
        can_be_tiled(b, cells - {min(cells), half}) for half in b.beside(min(cells)) & cells
    )


def rules(b, attempt):
    yield "dominoes", can_be_tiled(b, b.shaded_in(attempt))


REFEREE = VariantReferee(genres=["lakes"], rules=rules)
