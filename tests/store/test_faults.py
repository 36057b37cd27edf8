"""Each kind of fault, once, in a real cluster. `make faults` goes on for longer."""

from scripts.faults import FAULTS, survive


def test_no_action_is_lost_or_doubled_and_players_come_back_by_themselves(cluster_programs):
    outcome = survive(list(FAULTS), seed=1)
    assert outcome.wrongs == []
    assert outcome.acknowledged > 300
