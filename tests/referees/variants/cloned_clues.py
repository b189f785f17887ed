from tests.harness import STEPS, Scatter, VariantReferee, distinct
from tests.referees.shading import pata


def rules(b, shaded):
    # Pata's clues speak of the unshaded cells, and a place off the grid is neither.
    counted = b.cells - shaded if b.setting.referee is pata.REFEREE else shaded
    patterns = {
        (tuple(sorted(clue)), tuple(b.step(at, way) in counted for way in STEPS))
        for at, clue in b.all_texts.items()
    }
    yield "clones", distinct(clue for clue, _ in patterns)


REFEREE = VariantReferee(genres={"tapa": [Scatter((3, 4), "1 2 2 1,1", 2)]}, rules=rules)
