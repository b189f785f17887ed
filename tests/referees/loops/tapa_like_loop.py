from tests.harness import Referee, Scatter, fits_any_order, loops


def rules(b, loop):
    yield "one loop", loop.one_loop
    yield "off the clues", loop.visited.isdisjoint(b.texts)
    for at in b.texts.keys() - b.unread:
        # A number that a variant turns to 0 leaves its cluster.
        texts = [text for text in b.all_texts[at] if text != "0"] or ["0"]
        yield "visits", fits_any_order(texts, [len(visit) for visit in loop.visits(b.around(at))] or [0])


REFEREE = Referee(
    rules, loops, Scatter((4, 4), "2 3 5 0 ? 2,2 1,3 2,3 ?,? 3,? 8", (1, 2)), closed=lambda b: b.texts
)
