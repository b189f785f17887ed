from tests.harness import Referee, Scatter, shadings
from tests.referees.numbers.nanro import counted

REFEREE = Referee(counted, shadings, Scatter((3, 3), "1 2 3 ? _", regions=3))
