from tests.harness import Referee
from tests.referees.objects.ichimaga import BOARDS, attempts, network

REFEREE = Referee(network, attempts, *BOARDS)
