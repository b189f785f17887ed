from tests.harness import Scatter, VariantReferee

COUNTS = ("count", "view")


def rules(b, attempt):
    shaded = b.shaded_in(attempt)
    awake = b.reading({i: "?" for i, m in enumerate(b.marks) if m.kind == "text" and m.at in shaded})
    yield (
        "unshaded clues hold",
        all(kept for name, kept in b.setting.referee.rules(awake, attempt) if name in COUNTS),
    )


BOARDS = [Scatter((3, 3), "0 1 2 3 4 ?", 3)]
REFEREE = VariantReferee(
    genres=dict.fromkeys(["canal-view", "kurodoko", "la-paz"], BOARDS),
    rules=rules,
    drops=("clues stay white", *COUNTS),
)
