from tests.harness import OPPOSITE, SIDES, Referee, Scatter, divisions


def cuts_at(b, regions, vertex):
    return {way for way in SIDES if b.step(vertex, way, 0.5) in regions.borders}


def rules(b, regions):
    inner = (vertex for vertex in b.vertices if len(b.cells_at[vertex]) == 4 and vertex not in b.circles)
    yield (
        "straight on",
        all(OPPOSITE[way] in ways for v in inner for ways in [cuts_at(b, regions, v)] for way in ways),
    )
    colors = [{b.circles[cell] for cell in region if cell in b.circles} for region in regions]
    yield "a circle", all(colors)
    yield "one colour", all(len(found) < 2 for found in colors)


REFEREE = Referee(rules, divisions, Scatter((3, 3), "o *", (2, 4)))
