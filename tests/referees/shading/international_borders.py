from tests.harness import Referee, Scatter, distinct, shadings


def rules(b, shaded):
    yield "clues stay white", shaded.isdisjoint([*b.texts, *b.symbols])
    yield "count", b.counts(lambda at: len(b.beside(at) & shaded))
    countries = b.groups(b.cells - shaded)
    colours = [{m.color for m in b.marks if m.at in country} - {None, "gray"} for country in countries]
    yield "one colour", all(len(found) == 1 for found in colours)
    yield "one country", distinct(colour for found in colours for colour in found)
    yield "parts two", all(sum(b.touch([cell], country) for country in countries) > 1 for cell in shaded)


REFEREE = Referee(rules, shadings, Scatter((3, 3), ":circle/red :circle/blue :circle/gray 1/red 2/blue 1", 3))
