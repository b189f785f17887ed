from tests.harness import Referee, Scatter, alike, loops


def rules(b, loop):
    yield "one loop", loop.one_loop
    yield "shaded regions", all(b.region[at] & loop.visited for at in b.shades)
    for at, text in b.texts.items():
        region = b.region[at]
        lengths = [
            n for cell in region for way, n in loop.arms(cell).items() if b.step(cell, way) not in region
        ]
        yield "one length", alike(lengths)
        yield "number", not lengths or text == "?" or int(text) in lengths


REFEREE = Referee(rules, loops, Scatter((4, 4), "1 2 ? % %1", 3, regions=5), closed=lambda b: ())
