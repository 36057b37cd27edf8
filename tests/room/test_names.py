import pytest

from tuckbox.protocol.messages import Refusal


@pytest.mark.parametrize(
    "name",
    ["The table", "the  TABLE", "Th\u0435 tab1e", "The table:", "The host", "Someone", "Seat 2", "North (seat 2)"],
)
def test_a_name_that_the_log_itself_uses_is_refused(name, parlour):
    assert parlour.guest(name).last(Refusal).reason.startswith("The table itself says")
    assert parlour.ledger.membership.people == {}


@pytest.mark.parametrize(
    "name",
    ["Amelia\u3164", "Ame\u200dlia", "\u0410melia", "Arnelia", "AmeIia", "Ame\u05d5ia", "\uff21melia", "A melia"],
)
def test_a_name_that_looks_like_anothers_is_refused(name, parlour):
    parlour.guest("Amelia", 1).close()
    reason = parlour.guest(name).last(Refusal).reason
    assert reason == "That looks too much like “Amelia”, who is at this table. Choose another name."


def test_a_name_that_cannot_be_seen_is_refused(parlour):
    assert parlour.guest("\u3164\u2800").last(Refusal).reason.startswith("That name is invisible.")


def test_honest_names_in_any_script_are_kept_as_typed(parlour):
    names = ["Amelia", "Amélia", "Амелия", "美咲", "علی\u200cرضا", "👩\u200d🚀", "The tablet", "Seat 99", "Ali", "All"]
    host = parlour.host()
    for name in names:
        parlour.guest(name)
    assert [person.name for person in host.roster.people[1:]] == names


def test_no_guest_has_the_name_of_an_absent_host_or_of_one_who_returns(parlour):
    away = parlour.guest("North")
    away.close()
    parlour.host().close()
    watcher = parlour.guest("Host")
    parlour.guest("North")
    parlour.guest(token=away.token)
    assert [person.name for person in watcher.roster.people] == ["North (2)", "Host (2)", "North"]
