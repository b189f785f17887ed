from tests.harness import Referee, Scatter, draw, subsets, symbols, unions
from tests.referees.objects import shirokuro


def rules(b, attempt):
    stars, links = attempt
    yield "one in each", all(len(region & stars) == 1 for region in b.regions if region & b.white)
    yield "stars apart", b.apart(stars, "around")
    yield "over white", all(b.white.issuperset(link) for link in links)
    yield "no crossing", shirokuro.uncrossed(links)
    yield "connected", len(shirokuro.linked(stars, links)) < 2
    ends = shirokuro.ends_of(links)
    yield (
        "count",
        all(ends[star] == number for at, number in b.numbers.items() for star in b.region[at] & stars),
    )


def attempts(b):
    for stars in unions(
        [
            [{cell} for cell in region & b.white] + [set()] * (min(b.cells) in region) or [set()]
            for region in b.regions
        ]
    ):
        yield from ((stars, links) for links in subsets(shirokuro.straight_links(b, stars)))


REFEREE = Referee(
    rules,
    attempts,
    Scatter((3, 4), "1 2 # .", 1, regions=3),
    draw(
        "# # . # .;# # . # .;. . . . .;# # . # #;# # . # #",
        regions="a a b c c;a a b c c;d d b c e;d d f f f;d d f f f",
    ),
    draw(
        "# # . . .;# # . # .;. . . . .;# # . # #;# # . # #",
        regions="b b b c c;b b b c c;d b b c e;d d f f f;d d f f f",
    ),
    answer=lambda b, attempt: symbols(attempt[0], "star") + shirokuro.answer(b, attempt[1]),
)
