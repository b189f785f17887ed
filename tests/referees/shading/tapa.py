from tests.harness import Referee, Scatter, clues_stay_white, fits_any_order, shadings, wall


def rules(b, shaded):
    yield from clues_stay_white(b, shaded)
    for at, clue in b.all_texts.items():
        yield "runs", fits_any_order(clue, [len(run) for run in b.runs_round(at, shaded)] or [0])
    yield from wall(b, shaded)


REFEREE = Referee(rules, shadings, Scatter((3, 4), "0 2 3 5 1,1 1,2 ? 1,? ?,? _"))
