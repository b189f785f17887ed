from tests.harness import Referee, Scatter, clues_stay_white, shadings


def rules(b, shaded):
    white = b.cells - shaded
    yield from clues_stay_white(b, shaded)
    yield "no shaded 2x2", b.no_2x2(shaded)
    yield "no white 2x2", b.no_2x2(white)
    ends = {cell for cell in white if len(b.beside(cell) & white) == 1}
    yield "circles are ends", ends >= b.texts.keys() - shaded
    yield "no other ends", ends <= b.texts.keys()
    yield "length", b.counts(lambda at: len(b.view(at, white)))
    yield "white connected", b.connected(white)


REFEREE = Referee(rules, shadings, Scatter((3, 4), "2 3 ? ? _"))
