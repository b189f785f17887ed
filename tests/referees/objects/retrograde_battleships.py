from tests.harness import Referee, Scatter, shadings
from tests.referees.objects import battleships


def rules(b, ships):
    yield from battleships.afloat(
        b, ships, [at for at in ships & b.symbols.keys() if b.symbols[at].shape != "arrow"]
    )


PARTS = ":wave :ship-single :ship-middle :ship-end< :ship-end^"
REFEREE = Referee(rules, shadings, Scatter((3, 4), PARTS, 5, params=battleships.FLEETS))
