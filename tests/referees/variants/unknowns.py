from tests.harness import VariantReferee, draw


def rules(b, attempt):
    for index, clue in enumerate(b.marks):
        if b.all_texts.get(clue.at) == ["?"] and clue.at not in b.unread:
            as_zero = b.setting.referee.rules(
                b.reading({index: "0"}, (i for i, m in enumerate(b.marks) if m.at in b.unread)), attempt
            )
            yield "above 0", not all(kept for _, kept in as_zero)


REFEREE = VariantReferee(genres={"tapa": [draw("? . . .;. . . ?")]}, rules=rules)
