from tests.harness import VariantReferee, draw


def rules(b, moves):
    for track in moves.tracks.values():
        yield "not beside itself", sum(map(set(track).issuperset, b.pairs)) == len(track) - 1


REFEREE = VariantReferee(
    genres={"balloon-box": [draw("? . %;. . %"), draw("? . .;% . ."), draw("? . . %")]}, rules=rules
)
