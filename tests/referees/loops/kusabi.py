from tests.harness import Referee, Scatter, paths
from tests.referees.loops._lines import turns_of


def rules(b, lines):
    for strand in lines.strands:
        yield "a U", turns_of(strand) in ([1, 1], [-1, -1]) and strand[0] != strand[-1]
        for end, other in ((strand[0], strand[-1]), (strand[-1], strand[0])):
            lead = sum(lines.arms(end).values()) - sum(lines.arms(other).values())
            yield "arms", b.texts.get(end, "?") in ("?", "長" if lead > 0 else "短" if lead < 0 else "同")


REFEREE = Referee(
    rules,
    lambda b: paths(b, b.texts),
    Scatter((3, 4), "同 短 長 ? ?"),
    Scatter((3, 4), "同 短 長 ? ? ? ?", 4),
)
