from tests.harness import VariantReferee


def rules(b, lines):
    def runs_on(node, way, steps):
        return not steps or (way in lines.exits(node) and runs_on(lines.links[node][way], way, steps - 1))

    yield (
        "two steps at most",
        not any(runs_on(node, way, 3) for node in lines.visited for way in lines.exits(node)),
    )


REFEREE = VariantReferee(genres=["masyu", "slitherlink", "yajilin"], rules=rules)
