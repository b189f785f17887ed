from tests.harness import Referee, Scatter, Written, draw, shadings, shape, wall


def rules(b, shaded):
    yield from wall(b, shaded)
    pieces = [region & shaded for region in b.regions]
    yield "one group", all(len(b.groups(piece)) == 1 for piece in pieces)
    for piece in pieces:
        beside = [other for other in pieces if other != piece and b.touch(piece, other)]
        yield "same size", len(piece) in map(len, beside)
        yield "other shape", shape(piece) not in map(shape, beside)


REFEREE = Referee(
    rules,
    shadings,
    Scatter((3, 3), regions=2, clues=0),
    draw(regions="a a a a;a b b a;b b b b"),
    Written(
        draw(
            ". . . . . _ . . . . .;_ _ _ _ . _ _ _ _ _ .",
            regions="a a a b b x c c c d d;x x x x b x x x x x d",
        ),
        lambda b: b.cells,
    ),
)
