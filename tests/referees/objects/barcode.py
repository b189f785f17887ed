from tests.harness import Referee, Scatter, draw, fits, line_sets, run_lengths


def rules(b, strokes):
    yield "apart", strokes.ends == strokes.visited
    for clue in b.outside:
        r, c = min(clue.cells)
        in_row = clue.side in ("left", "right")
        edges = [(r, i - 0.5) if in_row else (i - 0.5, c) for i in range(len(clue.cells) + 1)]
        yield "runs", fits(clue.texts, run_lengths(edges, strokes.edges))


REFEREE = Referee(
    rules,
    lambda b: line_sets(b, (0, 1, 2), fence=True),
    Scatter((2, 2), outside=". . . 0 1 2 3 1,1 ?", sides="top right"),
    draw(". . .", right="1,2"),
)
