from itertools import chain, product

from tests.harness import Referee, Scatter, borders, divisions, draw, is_rectangle, lines, slides


def rules(b, attempt):
    moves, boxes = attempt
    yield "strings end on boxes", moves.final <= boxes.covered
    yield "over white", all(b.white.issuperset(track[:-1]) for track in moves.tracks.values())
    yield "every white cell", b.white <= set(chain(*moves.tracks.values()))
    yield "one string each", all(len(box & moves.final) == 1 for box in boxes)
    yield (
        "area",
        all(
            len(boxes.of[end]) == b.numbers.get(at, len(boxes.of[end]))
            for at, end in moves.ends.items()
            if end in boxes.of
        ),
    )
    yield "rectangles", all(map(is_rectangle, boxes))


def attempts(b):
    return product(slides(b, b.texts, bends=True), divisions(b, cells=b.shades))


REFEREE = Referee(
    rules,
    attempts,
    Scatter((2, 3), lambda random: [*"%%%", *random.choices("12??", k=random.randint(1, 2))]),
    draw("% % ?;% . ."),
    draw("% ? ?"),
    answer=lambda b, attempt: lines(attempt[0].edges) + borders(attempt[1].borders),
)
