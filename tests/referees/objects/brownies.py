from tests.harness import Referee, Scatter, slides


def rules(b, moves):
    yield "count", b.counts(lambda at: len(b.around(at) & moves.final))
    yield "over white", all(b.white.issuperset(track) for track in moves.tracks.values())


REFEREE = Referee(
    rules, lambda b: slides(b, b.circles), Scatter((3, 4), ":circle :circle :circle # #0 #1 #2 _", 5)
)
