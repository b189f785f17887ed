from tests.harness import VariantReferee, draw


def rules(b, regions):
    yield (
        "no four corners",
        all(
            regions.borders_at(vertex) < 4
            for vertex in b.vertices
            if len(b.cells_at[vertex] & regions.covered) > 3
        ),
    )


REFEREE = VariantReferee(
    genres={"shikaku": [draw("? . ?;. . .;? . ?")], "fillomino": [draw(". . . .;. . . .")]}, rules=rules
)
