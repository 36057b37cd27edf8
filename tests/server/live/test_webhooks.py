"""A game's webhook, with a server on loopback in the place of Discord or Slack."""

from tests.links import Holder, Visitor, key_in
from tuckbox.protocol.messages import Done, Roster


def test_turns_and_endings_are_told_with_no_mention_no_key_and_no_waiting(serve, channel):
    owner = Holder(serve("serve").host)
    game = owner.new_game("Ours")
    route = f"/api/games/{game}/webhook"
    for address, cause in (("file:///etc/hosts", "begins with https"), (f"{channel.address}/gone", "status 404")):
        assert cause in owner.ask("POST", route, json={"address": address}).json()["error"]
    assert owner.ask("GET", route).json() == {"address": ""}
    assert owner.ask("POST", route, json={"address": channel.address}).json() == {"address": channel.address}
    assert [channel.heard.get(timeout=20)["text"][:5] for _ in range(2)] == ["Ours:"] * 2

    host = Visitor(owner.start(game), "Host", seat=1)
    guest = Visitor(host.invitation(), "@everyone <!here>", seat=2)
    host.news()
    guest.socket.close()
    host.until(Roster)
    channel.answers.clear()
    host.act("passTurn", seat=2)
    told = channel.heard.get(timeout=20)
    assert told["text"] == told["content"] == f"Ours: It is ＠everyone ‹!here›'s turn. {host.link.partition('#')[0]}"
    assert told["allowed_mentions"] == {"parse": []} and key_in(host.invitation()) not in str(told)

    # The channel has still not answered.
    assert isinstance(host.act("endGame", winners=[1], scores=[3]), Done)
    channel.answers.set()
    assert "The game has ended. The winner is Host. Scores: Host 3." in channel.heard.get(timeout=20)["text"]
    assert owner.ask("POST", route, json={"address": ""}).json() == {"address": ""}
