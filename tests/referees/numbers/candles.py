from tests.harness import Referee, Scatter, draw, subsets


def rules(b, heights):
    candles = {at for at in heights if heights[at]}
    yield "heights", all(heights[at] == 4 - len(b.beside(at) & candles) for at in candles)
    yield "sums", b.counts(lambda at: sum(heights[cell] for cell in b.around(at) & candles))


def attempts(b):
    """Any candles, as they melt or all at full height."""
    for lit in subsets(b.white):
        yield {at: max(4 - len(b.beside(at) & lit), 1) if at in lit else None for at in b.white}
        yield {at: 4 if at in lit else None for at in b.white}


REFEREE = Referee(rules, attempts, Scatter((3, 3), "#$ #$ #6 #", (1, 2)), draw("#9 . .;. . .;. . ."))
