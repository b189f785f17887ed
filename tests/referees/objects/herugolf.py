from tests.harness import Referee, Scatter, draw, is_bar, slides


def landings(track, length):
    """Where the ball comes down, if the track is made of straight shots that shorten from this length."""
    if len(track) == 1:
        return []
    shot = track[: length + 1]
    if length == 0 or len(shot) <= length or not is_bar(shot):
        return None
    rest = landings(track[length:], length - 1)
    return None if rest is None else [shot[-1], *rest]


def rules(b, moves):
    holes = {at for at, text in b.texts.items() if text == "H"}
    yield (
        "holes",
        moves.final == holes and all(holes.isdisjoint(track[:-1]) for track in moves.tracks.values()),
    )
    for ball, track in moves.tracks.items():
        lengths = [b.numbers[ball]] if ball in b.numbers else range(1, b.height + b.width)
        rounds = [found for length in lengths if (found := landings(track, length))]
        yield "shots", bool(rounds)
        yield "water", not rounds or any(b.shades.keys().isdisjoint(found) for found in rounds)


def attempts(b):
    return slides(b, [at for at, text in b.texts.items() if text != "H"], bends=True)


REFEREE = Referee(
    rules,
    attempts,
    Scatter((3, 4), lambda random: [random.choice("123?"), "H", "~", "~"]),
    Scatter((3, 3), lambda random: [*random.choices("12?", k=2), "H", "H"]),
    draw("2 H H;. . .;. 2 ."),
    draw("2 . ~;~ . H;. . ."),
    draw("2 H H;. 1 ."),
)
