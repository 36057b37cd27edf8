"""Another seat's id, one that has ended and one that never was all get the same refusal, from every command."""

import tempfile
from functools import cache
from pathlib import Path
from random import Random
from typing import get_args

import pytest
from msgspec import convert
from msgspec.inspect import IntType, StructType, UnionType, VarTupleType, type_info
from msgspec.structs import replace

from tests.tables import IN_THE_DECK, laid, write_game
from tuckbox.game.loading.load import load_game
from tuckbox.playtest.audit.audit_room import HOST, AuditRoom
from tuckbox.protocol.frames import frame_of, messages_in
from tuckbox.protocol.messages import Refusal
from tuckbox.protocol.requests import AnyCommand, Hold
from tuckbox.table.lifecycle.setup import set_up
from tuckbox.table.model import commands
from tuckbox.table.model.records import face_space_id

IDS = {"piece": "piece", "pieces": "piece", "pile": "piece", "space": "space", "into": "space", "question": "question"}
"""What the fields that hold an id are called, and what it is the id of."""
NOT_IDS = {
    "answers", "by", "count", "depth", "option", "order", "person", "players", "row", "seat", "seats", "seconds",
    "lines", "state", "to", "winners",
}  # fmt: skip
"""Every other field that holds whole numbers. A new one must be put here or above."""
PLAUSIBLE = {
    "option": 0, "stroke": [[0, 0], [5, 5]], "lines": [0],
    "x": 0, "y": 0, "at": (0, 0), "by": 1, "on": True, "yes": True, "state": 0, "seats": (2,),
    "field": "text", "text": "Hello", "component": "letters", "cards": [["kit", "rope", 1]],
    "Layer.to": "front", "RunTimer.to": "start", "CopySpace.to": (0, 300),
    "SetSpace.name": "deck", "settings": '{"at": [-300, 300]}',
}  # fmt: skip
"""For the fields that a command cannot do without."""

SPACES = """
    den: {at: [300, 0], size: [200, 200], owner: 2, view: owner}
    yard: {at: [0, -300]}
"""
BELL = "bell: {kind: button, triggers: [{event: buttonPressed, run: mix, ask: true}]}"
MIX = "sequences: {mix: [{shuffle: {space: deck}}]}"
MAT = "mat: {kind: tile, size: [100, 120], spaces: {front: {tray: {at: [0, 0]}}}}"
KIT = "kit: {kind: card, browsable: true, cards: [{key: rope, name: Rope}]}"
LAID = laid(("A", (0, 0)), ("B", (100, 0)), ("C", (-100, 0)), ("mat", "den"), ("mat", (0, 200)), ("bell", (200, 300)))


def parts(kind):
    """The types that a value of this type can be or hold."""
    if isinstance(kind, UnionType):
        return [each for option in kind.types for each in parts(option)]
    return parts(kind.item_type) if isinstance(kind, VarTupleType) else [kind]


def number_fields(struct):
    for field in struct.fields:
        for part in parts(field.type):
            if isinstance(part, StructType):
                yield from number_fields(part)
            elif isinstance(part, IntType):
                yield field.name


def filled(struct, ids):
    """A request's JSON. `ids` has a value for each field that holds one."""
    values = {}
    for field in struct.fields:
        inner, several = parts(field.type)[0], isinstance(field.type, VarTupleType)
        if isinstance(inner, StructType):
            values[field.encode_name] = [filled(inner, ids)]
        elif field.name in ids:
            values[field.encode_name] = [ids[field.name]] if several else ids[field.name]
        elif field.required:
            values[field.encode_name] = PLAUSIBLE.get(f"{struct.cls.__name__}.{field.name}", PLAUSIBLE.get(field.name))
    return values


REQUESTS = [*get_args(AnyCommand), Hold]
CASES = [
    pytest.param(kind, field, together, id=f"{'Together.' * together}{kind.__name__}.{field}")
    for together, kinds in [(False, REQUESTS), (True, get_args(commands.Edit))]
    for kind in kinds
    for field in number_fields(type_info(kind))
    if field in IDS and kind is not commands.Together
]


@cache
def opening():
    with tempfile.TemporaryDirectory() as folder:
        setup = f"{IN_THE_DECK}\n{LAID}\n- deal: {{from: deck, to: hand}}"
        return set_up(
            load_game(write_game(Path(folder), SPACES, setup, MIX, components=f"{MAT}\n{BELL}\n{KIT}")),
            2,
            None,
            Random(0),
        )


def a_game_under_way():
    """The table; the ids that seat 1 and the host can use; and those that they cannot."""
    audit_room = AuditRoom(opening(), Random(0))
    rival = audit_room.guests[2]

    def space(name, seat=0):
        return max(s.id for s in rival.picture.spaces.values() if s.name == name and s.seat == seat)

    def piece(**wanted):
        return next(p.id for p in rival.picture.pieces.values() if all(getattr(p, k) == v for k, v in wanted.items()))

    deck, hand, yard, tray = space("deck"), space("hand", 2), space("yard"), space("tray")
    shuffled, taken, mat = piece(space=deck), piece(card="B", space=0), rival.picture.spaces[tray].on
    dealt, their_tray = piece(space=hand), space("tray", 2)
    for actor, command in [
        (2, commands.Shuffle(deck)),
        (2, commands.Send((taken,), hand)),
        (2, commands.Send((mat,), hand)),
        (HOST, commands.TrashSpace(yard)),
    ]:
        assert audit_room.attempt(actor, command) is None
    covered = piece(space=deck)
    assert audit_room.attempt(2, commands.Send((piece(card="C", space=0),), deck)) is None
    bell = piece(x=20_000, y=30_000)
    for actor in (1, 1, 2):
        assert audit_room.attempt(actor, commands.Press((bell,))) is None
    open_question, answered = audit_room.guests[1].picture.questions
    assert audit_room.attempt(1, commands.Answer(answered, False)) is None
    real = audit_room.ledger.pictures.find(dealt, 2)
    usable = {"piece": piece(card="A", space=0), "space": deck, "question": open_question}
    strange = {
        "piece": [987_654, dealt, taken, shuffled, covered, real, -32 * real, -(2**62)],
        "space": [987_654, their_tray, tray, yard, face_space_id(audit_room.ledger.pictures.find(mat, 2), 0), real, -1],
        "question": [987_654, *rival.picture.questions, answered, -real, 3],
    }
    assert audit_room.attempt(2, commands.CallVote("Well?")) is None
    return audit_room, usable | {"vote": -next(iter(audit_room.state.votes))}, strange


def request(kind, field, value, usable, together):
    """Every other id in it is good. Of a space and a pile, which exclude each other, only one is given."""
    names = set(number_fields(type_info(kind))) & IDS.keys()
    names -= {"space"} if field == "pile" else {"pile"}
    values = filled(type_info(kind), {name: usable[IDS[name]] for name in names} | {field: value})
    return commands.Together((convert(values, kind),)) if together else convert(values, kind)


def answer(audit_room, actor, deed):
    """All the bytes that the actor gets, but for the number of the action."""
    frames = audit_room.guests[actor].frames
    heard = len(frames)
    audit_room.guests[actor].do(deed)
    messages = [message for frame in frames[heard:] for message in messages_in(frame)]
    return frame_of(replace(each, number=0) if isinstance(each, Refusal) else each for each in messages)


def test_every_field_of_whole_numbers_is_known_to_be_an_id_or_not():
    assert {field for kind in REQUESTS for field in number_fields(type_info(kind))} == IDS.keys() | NOT_IDS


@pytest.mark.parametrize(("kind", "field", "together"), CASES)
def test_a_strange_id_teaches_nothing_and_changes_nothing(kind, field, together):
    audit_room, usable, strange = a_game_under_way()
    ledger, refusals = audit_room.ledger, {}

    def all_but_what_it_told(actor):
        heard = {who: len(guest.frames) for who, guest in audit_room.guests.items() if who != actor}
        return dict(audit_room.state.records), audit_room.state.marks, ledger.handles.grants(), ledger.number, heard

    for actor in (1, HOST):
        before = all_but_what_it_told(actor)
        requests = (request(kind, field, each, usable, together) for each in strange[IDS[field]])
        answers = {answer(audit_room, actor, each) for each in requests}
        assert len(answers) == 1, list(map(messages_in, answers))
        refusals[actor] = answers.pop()
        assert [type(message) for message in messages_in(refusals[actor])] == [Refusal]
        assert all_but_what_it_told(actor) == before

    # Unless a good id gets further, the refusals above were for something else.
    if kind is commands.Restore:
        audit_room.attempt(1, commands.Trash((usable["piece"],)))
    sort = "vote" if kind in (commands.Choose, commands.CloseVote) else IDS[field]
    good = request(kind, field, usable[sort], usable, together)
    assert any(answer(audit_room, actor, good) != refusal for actor, refusal in refusals.items())
