from tests.harness import Referee, Scatter, is_rectangle, slides


def rules(b, moves):
    yield "distance", b.counts(moves.steps.get)
    yield "tracks apart", moves.apart
    yield "rectangles", all(map(is_rectangle, b.groups(moves.final)))
    yield "none alone", all(len(group) > 1 for group in b.groups(moves.final))


REFEREE = Referee(rules, lambda b: slides(b, b.shades, overlap=True), Scatter((3, 3), "# # # #1 #2 #0 _", 3))
