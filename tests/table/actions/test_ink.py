"""Ink on pieces."""

import tuckbox
from tests.tables import act, card, every, loose, refused, start, the, write_game
from tuckbox.game.schema.model import MAX_INK, MAX_STROKE
from tuckbox.table.model import commands

LINE = ((-10, 0), (10, 5))
OTHER = ((0, 0), (0, 9))
SHEET = "- place: {component: '@sheet', at: [0, 100]}\n- place: {component: '@die', at: [200, 100]}"


def test_it_rides_flips_and_copies_with_its_piece():
    ann = start(setup=SHEET).seat(1)
    ann.ink(the(ann, "@sheet"), LINE)
    assert "drew on" in ann.view().log[-1]
    ann.move(the(ann, "@sheet"), (-200, 100))
    ann.flip(the(ann, "@sheet"))
    assert the(ann, "@sheet").ink == ()
    refused("not_allowed", ann.ink, the(ann, "@sheet"), OTHER)
    refused("not_allowed", ann.erase, the(ann, "@sheet"))
    ann.flip(the(ann, "@sheet"))
    ann.copy(the(ann, "@sheet"))
    assert [each.ink for each in every(ann, "@sheet")] == [(LINE,), (LINE,)]
    refused("not_allowed", ann.ink, the(ann, "@die"), LINE)


def test_ink_in_a_hand_is_for_its_holder():
    table = start(setup=loose(A=(0, 100)))
    ann, bo = table.seat(1), table.seat(2)
    ann.send(ann.view().pieces[-1], "hand")
    [held] = ann.view().space("hand").pieces
    ann.ink(held, LINE)
    assert not any(each.ink for each in bo.view().pieces)
    assert "Apple" not in bo.view().log[-1]
    ann.move(held, (0, 100), face_up=False)
    assert not any(each.ink for each in bo.view().pieces)
    bo.flip(bo.view().pieces[-1])
    assert card(bo, "A").ink == (LINE,)


def test_the_eraser_takes_the_lines_that_it_names_and_can_be_undone():
    ann = start(setup=SHEET).seat(1)
    sheet = the(ann, "@sheet")
    for line in (LINE, OTHER):
        ann.ink(sheet, line)
    act(ann, commands.Erase(sheet.id, (1,)))
    refused("not_allowed", act, ann, commands.Erase(sheet.id, (1,)))
    assert the(ann, "@sheet").ink == (OTHER,)
    ann.erase(sheet)
    assert the(ann, "@sheet").ink == ()
    ann.undo()
    assert the(ann, "@sheet").ink == (OTHER,)


def test_a_piece_holds_only_so_much():
    ann = start(setup=SHEET).seat(1)
    sheet = the(ann, "@sheet")
    for _ in range(MAX_INK // MAX_STROKE):
        ann.ink(sheet, [(0, 0)] * MAX_STROKE)
    refused("full", ann.ink, sheet, LINE)


def test_a_configuration_keeps_it(tmp_path):
    folder = write_game(tmp_path / "game", setup=SHEET)
    table = tuckbox.load(folder).start(players=2)
    table.seat(1).ink(the(table.seat(1), "@sheet"), LINE)
    (folder / "configurations").mkdir()
    (folder / "configurations" / "later.yaml").write_text(table.as_configuration("later"))
    assert the(tuckbox.load(folder).start(configuration="later"), "@sheet").ink == (LINE,)
