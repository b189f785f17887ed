from tests.harness import Referee, Scatter, fits, new_texts, run_lengths, shades, shuffled_rows


def shaded_in(b, placed):
    return frozenset(at for at in placed if not placed[at])


def rules(b, placed):
    yield "givens", all(placed[at] in (None, letter) for at, letter in b.texts.items())
    yield (
        "columns",
        all(sorted(filter(None, map(placed.get, col))) == list(b.params["letters"]) for col in b.cols),
    )
    for clue in b.outside:
        if clue.number is None:
            yield "first", list(filter(None, map(placed.get, clue.cells)))[:1] == clue.texts
        else:
            yield "runs", fits(clue.texts, run_lengths(sorted(clue.cells), shaded_in(b, placed)))


REFEREE = Referee(
    rules,
    lambda b: shuffled_rows(b, [*b.params["letters"], None, None][:3]),
    Scatter((3, 3), "A B", 2, outside=". . . . . . A B 1", sides="top right", params={"letters": "AB"}),
    Scatter((3, 3), "A", 1, outside=". . . . 2 1,1", params={"letters": "A"}),
    answer=lambda b, placed: new_texts(b, placed) + shades(shaded_in(b, placed)),
)
