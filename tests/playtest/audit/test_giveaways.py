import json

import pytest
from PIL import Image

from tests.tables import IN_THE_DECK, USUAL_SPACES, write_game
from tuckbox.game.loading.load import load_game
from tuckbox.playtest.audit.run import Scope, audit, review, seatings_of

SHUFFLED = f"{IN_THE_DECK}\n- shuffle: {{space: deck}}"


def warnings(folder, *parts, setup=SHUFFLED, **named_parts):
    """Each with the line of the game's file that it points at."""
    game = load_game(write_game(folder, *parts, setup=setup, **named_parts))
    lines = (folder / "game.yaml").read_text().splitlines()
    _, found = review(game, seatings_of(game, Scope(players=2)))
    return [(lines[warning.line - 1].strip(), warning.message) for warning in found]


def test_a_hand_that_everyone_sees_is_named_once(tmp_path):
    [(line, message)] = warnings(tmp_path, usual=USUAL_SPACES.replace("view: owner, ", ""))
    assert line.startswith("hand:") and "everyone sees its cards" in message and "`view: owner`" in message


def test_a_hidden_hand_that_anyone_can_draw_from(tmp_path):
    [(line, message)] = warnings(tmp_path, usual=USUAL_SPACES.replace("view: owner", "view: owner, access: all"))
    assert line.startswith("hand:") and "can take its cards" in message


def test_hands_that_face_outwards_or_are_closed_are_meant_to(tmp_path):
    assert warnings(tmp_path, usual=USUAL_SPACES.replace("view: owner", "view: othersOnly")) == []
    assert warnings(tmp_path, usual=USUAL_SPACES.replace("view: owner", "access: owner, othersSee: count")) == []


def test_a_deck_that_is_never_shuffled(tmp_path):
    [(line, message)] = warnings(tmp_path, setup=IN_THE_DECK)
    assert line.startswith("deck:") and "`- shuffle: {space: deck}`" in message


def test_two_sets_in_one_deck_are_named_there_and_not_again_in_each_hand(tmp_path):
    setup = f"- place: {{component: gems, in: deck}}\n{SHUFFLED}\n- deal: {{from: deck, to: hand, count: 2}}"
    [(line, message)] = warnings(tmp_path, setup=setup)
    assert line.startswith("deck:") and "mixes `letters` and `gems`. Their backs differ" in message


def test_sets_with_one_back_give_nothing_away_unless_a_rule_goes_by_the_set(tmp_path):
    Image.new("RGB", (5, 7)).save(tmp_path / "back.png")
    roles = "\n".join(f"{role}: {{kind: card, back: back.png, cards: [{{name: {role}}}]}}" for role in ("spy", "guard"))
    setup = "- place: {component: spy, in: deck}\n- place: {component: guard, in: deck}"
    assert warnings(tmp_path, components=roles, setup=setup) == []
    post = "post: {at: [300, 0], size: [200, 200], dropPolicy: {spy: [{rotation: 90}]}}"
    [(_, message)] = warnings(tmp_path, post, components=roles, setup=setup)
    assert "landing rule treats them differently" in message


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
    found = audit(load_game(write_game(tmp_path, components=ships, setup=setup)), Scope(players=2, actions=200))
    assert (found.warnings, found.trial.leak) == ([], None) and found.trial.changes.cards


BELL = "bell: {kind: button, triggers: [{event: buttonPressed, run: outer}]}\ndie: {kind: die}"
PRIVATE = """
    vault: {at: [0, 0], owner: 1, access: owner, othersSee: nothing}
    well: {at: [200, 0], arrangement: bag, tags: [deep]}
"""
ALDER = "where: {field: name, op: equals, value: Alder}"


def of_step(folder, step, run="inner"):
    sequences = f"sequences:\n  outer: [{{run: {run}}}]\n  idle: []\n  inner:\n    - {step}"
    return warnings(folder, PRIVATE, more=sequences, components=BELL)


@pytest.mark.parametrize(
    ("step", "says"),
    [
        (f"draw: {{from: deck, {ALDER}, readHidden: true}}", "reads the `name` of cards that are hidden"),
        ("sort: {space: deck, by: name, readHidden: true}", "reads the `name` of cards that are hidden"),
        (f"move: {{from: hand, to: discard, {ALDER}}}", "depends on the `name` of cards in `hand`"),
        (f"draw: {{from: deck, if: {{space: hand, {ALDER}}}}}", "depends on the `name` of cards in `hand`"),
        ("stopIf: {space: hand, measure: total, atLeast: 3}", "depends on numbers in `hand`"),
        ("stopIf: {space: vault, equals: 0}", "counts what is in `vault`"),
        ("stopIf: {space: {tag: deep}, component: gems}", "checks what sort of pieces are in `well`"),
    ],
)
def test_a_step_that_goes_by_something_hidden_is_named_with_its_line(tmp_path, step, says):
    [(line, message)] = of_step(tmp_path, step)
    assert line == f"- {step}" and message.startswith(f"`inner` {says}")


@pytest.mark.parametrize(
    "step",
    [
        f"draw: {{from: discard, {ALDER}}}",
        "sort: {space: hand, by: name}",
        "stopIf: {space: hand, atLeast: 5}",
        "stopIf: {space: well, equals: 0}",
        "stopIf: {component: die, measure: total, atLeast: 3}",
    ],
)
def test_one_that_goes_by_what_everyone_knows_or_acts_in_private_is_not(tmp_path, step):
    assert of_step(tmp_path, step) == []


def test_a_sequence_that_no_trigger_runs_gives_nothing_away(tmp_path):
    assert of_step(tmp_path, f"draw: {{from: deck, {ALDER}, readHidden: true}}", run="idle") == []


@pytest.mark.parametrize(
    ("settings", "event", "step", "says"),
    [
        ("view: owner", "cardRevealed", "draw: {from: deck}", "turning a card face up"),
        ("access: owner, othersSee: nothing", "pieceAdded", "draw: {from: deck}", "a piece coming or going"),
        ("view: owner", "pieceAdded", f"move: {{from: here, to: deck, {ALDER}}}", "of cards in `den`"),
        ("view: owner", "pieceAdded", "draw: {from: deck}", None),
        ("view: owner", "cardRevealed", "sort: {space: here}", None),
        ("view: public", "cardRevealed", "draw: {from: deck}", None),
    ],
)
def test_a_trigger_on_something_done_in_private(tmp_path, settings, event, step, says):
    den = f"den: {{at: [0, 0], owner: 1, {settings}, triggers: [{{event: {event}, run: next}}]}}"
    found = warnings(tmp_path, den, more=f"sequences: {{next: [{{{step}}}]}}")
    assert [says in message for _, message in found] == ([True] if says else [])


def test_what_only_a_variant_gives_away_is_said_of_that_variant(tmp_path):
    usual = USUAL_SPACES.replace("view: owner", "view: owner, variants: {open: {view: public}}")
    [(_, message)] = warnings(tmp_path, usual=usual, more="variants: {open: {}}")
    assert message.startswith("In the variant `open`: `hand` is a hand")


@pytest.mark.parametrize(("visible", "lines"), [("always", [3]), ("countOnly", [])])
def test_a_live_field_that_shows_on_the_back(tmp_path, visible, lines):
    region = {"rect": [0, 0, 1, 0.2], "bind": {"field": "name", "live": "replace"}, "visibleWhen": visible}
    (tmp_path / "data").mkdir()
    (tmp_path / "data/cardSchema.json").write_text(
        '{"format": 1,\n"layouts": [{"name": "All", "regions": [\n' + json.dumps(region) + "]}]}"
    )
    game = load_game(write_game(tmp_path, setup=SHUFFLED))
    _, found = review(game, [(2, None)])
    assert [(each.file, each.line) for each in found] == [("data/cardSchema.json", line) for line in lines]
    assert all("`name` is visible `always`" in each.message for each in found)
