import json

from PIL import Image

from tests.tables import IN_THE_DECK, USUAL_SPACES, write_game
from tuckbox.game.loading import load_game
from tuckbox.playtest.audit import Scope, audit

SHUFFLED = f"{IN_THE_DECK}\n- shuffle: {{space: deck}}"


def warnings(folder, *parts, setup=SHUFFLED, **named_parts):
    """Each with the line of the game's file that it points at."""
    game = load_game(write_game(folder, *parts, setup=setup, **named_parts))
    lines = (folder / "game.yaml").read_text().splitlines()
    found = audit(game, Scope(players=2, actions=1)).warnings
    return [(lines[warning.line - 1].strip(), warning.message) for warning in found]


def test_a_hand_that_everyone_sees_is_named_once(tmp_path):
    [(line, message)] = warnings(tmp_path, usual=USUAL_SPACES.replace("view: owner, ", ""))
    assert line.startswith("hand:") and "everyone sees its cards" in message and "`view: owner`" in message


def test_a_hidden_hand_that_anyone_can_draw_from(tmp_path):
    [(line, message)] = warnings(tmp_path, usual=USUAL_SPACES.replace("view: owner", "view: owner, access: all"))
    assert line.startswith("hand:") and "help themselves" in message


def test_hands_that_face_outwards_or_are_closed_are_meant_to(tmp_path):
    assert warnings(tmp_path, usual=USUAL_SPACES.replace("view: owner", "view: othersOnly")) == []
    assert warnings(tmp_path, usual=USUAL_SPACES.replace("view: owner", "access: owner, othersSee: count")) == []


def test_a_deck_that_is_never_shuffled(tmp_path):
    [(line, message)] = warnings(tmp_path, setup=IN_THE_DECK)
    assert line.startswith("deck:") and "`- shuffle: {space: deck}`" in message


def test_two_sets_in_one_deck_are_named_there_and_not_again_in_each_hand(tmp_path):
    setup = f"- place: {{component: gems, in: deck}}\n{SHUFFLED}\n- deal: {{from: deck, to: hand, count: 2}}"
    [(line, message)] = warnings(tmp_path, setup=setup)
    assert line.startswith("deck:") and "mixes `letters` and `gems`. Each has its own back" in message


def test_sharing_a_picture_for_the_back_does_not_hide_the_set(tmp_path):
    Image.new("RGB", (5, 7)).save(tmp_path / "back.png")
    roles = "\n".join(f"{role}: {{kind: card, back: back.png, cards: [{{name: {role}}}]}}" for role in ("spy", "guard"))
    setup = "- place: {component: spy, in: deck}\n- place: {component: guard, in: deck}"
    [(_, message)] = warnings(tmp_path, components=roles, setup=setup)
    assert "every browser is told which set" in message


def test_two_sets_face_up_together_give_nothing_away(tmp_path):
    setup = "- place: {component: gems, in: discard}\n- place: {component: letters, in: discard}"
    assert warnings(tmp_path, setup=setup) == []


def test_a_back_column_and_a_field_on_the_back_tell_no_card_from_another(tmp_path):
    """Neither is drawn, so there is nothing to warn of; and the twins would notice if one ever were."""
    (tmp_path / "data").mkdir()
    for name in ("red", "blue"):
        Image.new("RGB", (5, 7), name).save(tmp_path / f"{name}.png")
    (tmp_path / "data/ships.csv").write_text("name,back,count\nSloop,red.png,9\nKetch,blue.png,9\n")
    region = {"rect": [0, 0, 1, 0.2], "bind": {"field": "name"}, "face": "both"}
    (tmp_path / "data/cardSchema.json").write_text(json.dumps({"format": 1, "layouts": [{"regions": [region]}]}))
    ships, setup = "ships: {kind: card, sheet: data/ships.csv}", "- place: {component: ships, in: deck}"
    found = audit(load_game(write_game(tmp_path, components=ships, setup=setup)), Scope(players=2, actions=60))
    assert (found.warnings, found.trial.leak) == ([], None) and found.trial.changes.cards
