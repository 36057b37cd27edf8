"""An action that proves heavy starts again, and comes out as if it had run once."""

from tests.tables import laid, start, the, top
from tuckbox.room.room import Room

PIECES = "die: {kind: die}\nmany: {kind: card, cards: [{name: Same, count: 300}]}"
PLOT = "plot: {at: [0, 0], size: [70, 95], arrangement: stack, triggers: [{event: pieceAdded, run: chance}]}"
ON_A_HIGH_ROLL = "{component: die, measure: total, atLeast: 4}"
CHANCE = f"sequences: {{chance: [{{roll: {{}}}}, {{shuffle: {{space: deck, if: {ON_A_HIGH_ROLL}}}}}]}}"


def rolls():
    table = start(
        PLOT, f"- place: {{component: many, in: deck}}\n{laid(('die', (500, -300)))}", CHANCE, components=PIECES
    )
    for _ in range(12):
        table.seat(1).send(top(table.seat(1), "deck"), "plot")
        yield the(table, "die").state


def test_a_roll_that_sets_off_heavy_work_is_not_rolled_again(monkeypatch):
    fair, receive, were_quick = list(rolls()), Room.receive, []

    def as_a_server_does(room, connection, request):
        were_quick.append(room.receive_if_quick(connection, request))
        if not were_quick[-1]:
            receive(room, connection, request)

    monkeypatch.setattr(Room, "receive", as_a_server_does)
    assert list(rolls()) == fair
    assert were_quick[-12:] == [int(roll) < 4 for roll in fair] and len(set(were_quick[-12:])) == 2
