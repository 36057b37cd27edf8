"""Random play with changes of cards and rewinds in it, and then its replay from the store."""

from contextlib import closing
from random import Random

import pytest

from tests.properties.test_random_play import SEEDS, check_places, game_of
from tuckbox.client.picture import TablePicture
from tuckbox.game.revisions.revision import Revision
from tuckbox.playtest.audit.audit_room import AuditRoom
from tuckbox.playtest.audit.episode import a_while, someone
from tuckbox.playtest.history.replay import ledger_at, picture_of
from tuckbox.playtest.history.timeline import heard_by, moments_of
from tuckbox.protocol.frames import messages_in
from tuckbox.room.replace_table import Past, revise, rewind, update_from
from tuckbox.store.contract import JournalWrite, NewTable
from tuckbox.store.sqlite import SqliteStore
from tuckbox.table.lifecycle.setup import set_up

pytestmark = pytest.mark.slow

STEPS = 90


def edited(definition, random):
    """With a row renamed, one removed, one added and one recounted, and the rows in another order."""
    cards = definition.sets[random.choice(["first", "second"])]
    rows = random.sample(list(cards.cards.values()), len(cards.cards))
    new = f"new {random.random():.6f}"
    rows[0] = rows[0].model_copy(update={"name": f"Renamed {new}"})
    rows[1] = rows[1].model_copy(update={"count": random.randint(0, 3)})
    rows[-1] = rows[-1].model_copy(update={"key": new, "name": new})
    changed = cards.model_copy(update={"cards": {row.key: row for row in rows}})
    return definition.model_copy(update={"sets": definition.sets | {cards.name: changed}})


def seen(picture):
    held = {(piece.component, piece.card, piece.state) for piece in picture.pieces.values()}
    faces = {key: face for key, face in picture.faces.items() if key in held}
    return repr([sorted(each.items()) for each in (picture.pieces, picture.spaces, picture.counts, faces)])


@pytest.mark.parametrize("seed", SEEDS)
def test_the_replay_at_every_step_is_what_that_seat_saw(seed, tmp_path):
    random = Random(seed)
    audit_room = AuditRoom(set_up(*game_of(seed), random), random, keep=True)
    ledger, seat = audit_room.ledger, 1 + seed % 2
    # The journal here begins once everyone has come in.
    first, live = ledger.number, {}
    with closing(SqliteStore(tmp_path / "tables.db")) as store:
        store.create(NewTable("table", "Random", 0, "", ledger.in_play.body, ledger.snapshot(), {}))

        def update_for(before, published):
            update = update_from(before, published)
            store.keep({each.digest: each.read for each in (update.in_play, published)})
            return update

        for step in range(1, STEPS):
            last = ledger.number
            if step % 20 == 10:
                published = Revision(edited(ledger.published.definition, random))
                audit_room.room.replaced(revise(ledger, update_for(ledger.in_play, published), random))
            elif step % 40 == 0:
                then = ledger_at(store, "table", random.choice(list(live)))
                past = Past(then, 1, update_for(then.in_play, ledger.published))
                audit_room.room.replaced(rewind(ledger, past, "Rewound.", random))
            else:
                who, random_player = someone(audit_room, random)
                audit_room.attempt(who, a_while(audit_room, random) or random_player.command())
            writes = [JournalWrite("table", n + 1, audit_room.journal[n], None) for n in range(last, ledger.number)]
            if writes:
                store.append([*writes[:-1], writes[-1]._replace(snapshot=None if step % 7 else ledger.snapshot())])
                live[ledger.number] = seen(audit_room.guests[seat].picture)
            if step % 10 == 0:
                check_places(audit_room.state)

        steps = [
            each.number for each in heard_by(moments_of(store.journal("table", first)), seat) if each.number in live
        ]
        assert len(steps) > 15
        for number in steps:
            picture = TablePicture()
            for message in messages_in(picture_of(ledger_at(store, "table", number, ledger.galleries), seat)):
                picture.apply(message)
            assert seen(picture) == live[number]
