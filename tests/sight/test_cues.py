from tests.tables import card, messages, start, top
from tuckbox.protocol.messages import Patch


def cues(viewer):
    return [patch.cue for patch in messages(viewer.frames, Patch) if patch.log]


def test_each_deed_in_the_log_comes_with_its_sound():
    table = start()
    north, watcher = table.seat(1), table.spectator(record=True)
    north.draw("deck")
    north.send(card(north, "F"), "discard")
    north.flip(top(north, "deck"))
    north.send(card(north, "F"), north.view().space("hand", seat=2))
    north.shuffle("deck")
    north.send(top(north, "deck"), "discard")
    north.undo()
    north.pass_turn(2)
    assert cues(watcher) == ["deal", "put", "flip", "deal", "shuffle", "put", "put", ""]
