from collections import defaultdict
from typing import get_args

from tuckbox.game.components import ComponentKind
from tuckbox.game.definition import Form
from tuckbox.game.loading import load_game
from tuckbox.game.spacechecks import spaces_by_name
from tuckbox.geometry.arrangement import Arrangement
from tuckbox.geometry.outline import Shape


def test_klondike_deals_one_to_seven_cards_with_the_last_face_up():
    facing = defaultdict(list)
    for entry in load_game("klondike").definition.file.setup:
        if entry.deal:
            facing[entry.deal.to.name[0]] += [entry.deal.face_up] * entry.deal.count
    assert facing == {f"column{length}": [False] * (length - 1) + [True] for length in range(1, 8)}


def test_a_klondike_column_has_room_for_nineteen_cards():
    definition = load_game("klondike").definition
    column, height = definition.file.spaces["column7"], definition.sets["cards"].size[1]
    assert 19 * height + 18 * column.gap <= column.size[1]


def test_the_sampler_shows_one_of_everything():
    definition = load_game("sampler").definition
    sets, spaces = definition.own_sets.values(), spaces_by_name(definition.file.spaces).values()
    assert {pieces.kind for pieces in sets} == set(get_args(ComponentKind))
    assert {pieces.form for pieces in sets} == set(get_args(Form))
    assert {space.shape for space in spaces} == set(get_args(Shape))
    assert {space.arrangement for space in spaces} == set(get_args(Arrangement))
    assert {entry.place.component for entry in definition.file.setup if entry.place} == set(definition.own_sets)
