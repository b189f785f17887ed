from tests.harness import Referee, Scatter, drawn, shadings, shape


def rules(b, covered):
    yield "circles", all((at in covered) == (color == "black") for at, color in b.circles.items())
    yield (
        "shapes",
        sorted(map(shape, b.groups(covered))) == sorted(shape(drawn(*rows)) for rows in b.params["shapes"]),
    )
    yield "white connected", b.connected(b.cells - covered)


BANKS = [{"shapes": [["##", "#."], ["#"]]}, {"shapes": [["##"], ["#", "#"]]}]
REFEREE = Referee(rules, shadings, Scatter((3, 4), "o * _", params=BANKS))
