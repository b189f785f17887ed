from tests.harness import Referee, Scatter, fits, run_lengths, shadings


def rules(b, shaded):
    yield "runs", all(fits(clue.texts, run_lengths(sorted(clue.cells), shaded)) for clue in b.outside)
    clued = [sorted(clue.cells) for clue in b.outside]
    yield (
        "a line with no clue is empty",
        all(shaded.isdisjoint(line) for line in b.lines if line not in clued),
    )


REFEREE = Referee(rules, shadings, Scatter((3, 4), outside=". 0 1 2 1,1 ? ? ? ? ?,? ?,1"))
