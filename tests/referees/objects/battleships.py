from tests.harness import OPPOSITE, Referee, Scatter, draw, is_bar, shadings


def afloat(b, ships, used):
    yield "fleet", sorted(len(ship) * is_bar(ship) for ship in b.groups(ships)) == sorted(b.params["fleet"])
    yield "apart", len(b.groups(ships, "around")) == len(b.groups(ships))
    for at in used:
        given = b.symbols[at]
        goes_on = {way for way in b.directions if b.seen(at, way, ships)}
        shown = {
            "ship": True,
            "ship-single": not goes_on,
            "ship-middle": len(goes_on) == 2,
            "ship-end": goes_on == {OPPOSITE.get(given.direction)},
        }
        yield given.shape, at not in ships if given.shape == "wave" else at in ships and shown[given.shape]


def rules(b, ships):
    yield "count", b.line_counts(ships)
    yield from afloat(b, ships, b.symbols)


FLEETS = [{"fleet": [3, 1]}, {"fleet": [2, 1, 1]}]
PARTS = ":wave :ship :ship-single :ship-middle :ship-end< :ship-end^ _"
REFEREE = Referee(
    rules,
    shadings,
    Scatter((3, 4), PARTS, 1, outside=". . . . . . 1 2", params=FLEETS),
    draw(":wave . :ship-single;. . .;:ship-end< . .", fleet=[2, 1, 1]),
    draw(". :ship-middle . .;. . . .;:ship . . .", fleet=[3, 1]),
)
