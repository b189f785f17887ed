from tests.harness import Referee, Scatter, clues_stay_white, fits_any_order, shadings, wall


def rules(b, shaded):
    yield from clues_stay_white(b, shaded)
    for at in b.texts.keys() - b.unread:
        clue = [text for text in b.all_texts[at] if text != "0"] or ["0"]
        yield "runs", fits_any_order(clue, [len(run) for run in b.runs_round(at, b.cells - shaded)] or [0])
    yield from wall(b, shaded)


REFEREE = Referee(rules, shadings, Scatter((3, 3), "0 1 2 3 1,1 1,2 ? 1,? _"))
