from tests.harness import VariantReferee
from tests.referees.loops._lines import off_the_loop


def rules(b, loop):
    yield "count all round", b.counts(lambda at: b.tally(off_the_loop(b, loop), b.around(at)))


REFEREE = VariantReferee(genres=["koburin"], rules=rules, drops=("count",))
