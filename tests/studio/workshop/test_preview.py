"""What the Card layouts tab is told of one card under a draft schema."""

import csv
import json
from pathlib import Path

import pytest
from PIL import Image

from tests.cards import live, schema_with, write
from tests.faces.own_font import write_font
from tuckbox.client.picture import TablePicture
from tuckbox.faces.model.display import Text
from tuckbox.game.content.matching import layout_of
from tuckbox.game.loading.load import load_game
from tuckbox.game.text.problems import GameError
from tuckbox.protocol.frames import messages_in
from tuckbox.studio.workshop.preview import PreviewRequest
from tuckbox.studio.workshop.preview import preview as previewed
from tuckbox.studio.workshop.shown_files import ShownFiles

MATCHING = json.loads(
    (Path(__file__).parents[3] / "web/src/studio/cardLayouts/model/matchCases.json").read_text("utf-8")
)
ROLES = {"key": "key", "title": "name", "type": "type"}
KNIGHT = {"key": "K", "name": "Knight", "type": "Unit", "power": "4", "mood": "calm"}
SWORD = {"key": "S", "name": "Sword", "type": "Gear", "power": "", "mood": ""}


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return load_game(write(tmp_path_factory.mktemp("game"), {"format": 1}))


def preview(game, schema, cards=(KNIGHT,), **more):
    return previewed(game, PreviewRequest(schema, "crew", ROLES, list(cards), **more), ShownFiles())


def picture_of(answer, cell):
    picture = TablePicture()
    for message in (message for frame in answer.frames[cell] for message in messages_in(frame)):
        picture.apply(message)
    return picture


def texts_on(face):
    return [item.text for item in face.items if isinstance(item, Text)]


def front_of(answer):
    [sent] = picture_of(answer, "canvas").faces.values()
    return sent.face


def words(text, **more):
    return {"rect": [0, 0, 1, 0.3], "bind": {"text": text}, **more}


@pytest.mark.parametrize("case", MATCHING["cases"])
def test_the_server_matches_as_the_readout_counts(case, tmp_path):
    def clauses(layout):
        return [dict(zip(("field", "op", "value"), each, strict=True)) for each in layout.get("match", ())]

    layouts = [{**layout, "name": str(index), "match": clauses(layout)} for index, layout in enumerate(case["layouts"])]
    schema = {"format": 1, "fields": MATCHING["fields"], "roles": {"type": "type"}, "layouts": layouts}
    rows = (", ".join(f"{key}: {cell}" for key, cell in card.items()) for card in MATCHING["cards"])
    inline = ", ".join(f"{{{row}}}" for row in rows).replace("1,5", "1.5")
    sets = f"sheet: {{kind: card, sheet: cards.csv}}\ninline: {{kind: card, cards: [{inline}]}}"
    write(tmp_path, schema, components=sets)
    with (tmp_path / "cards.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([MATCHING["cards"][0], *(card.values() for card in MATCHING["cards"])])
    definition = load_game(tmp_path).definition
    for cards in (definition.sets["sheet"], definition.sets["inline"]):
        taken = [layout_of(definition.card_schema, cards, card) for card in cards.cards.values()]
        assert [int(layout.name) if layout else -1 for layout in taken] == case["claimants"]


def test_each_cell_is_sent_what_its_viewer_may_know_and_says_why(game):
    counters = [
        {"key": "wound", "visibleWhen": "always", "changedBy": "scripts"},
        {"key": "plot"},
        {"key": "charge", "visibleWhen": "countOnly"},
        {"key": "haste", "onFlip": "clear"},
        {"key": "ember", "onFlip": {"transfer": "plot"}},
        {"key": "frost"},
    ]
    schema = schema_with(live("power"), live("mood", "replace", visibleWhen="always"), counters=counters)
    answer = preview(game, schema, samples={"charge": 3, "frost": 0, "mood": "wild"})

    theirs = picture_of(answer, "others")
    [card] = theirs.pieces.values()
    assert (card.card, theirs.faces, card.marks.counters, card.marks.tally) == (None, {}, (("wound", 2),), 3)
    assert b"calm" not in b"".join(answer.frames["others"])
    assert {each.name: each.others for each in answer.outcomes} == {
        "wound": "Shows 2. It is always visible.",
        "plot": "Missing: it is sent only to those who see the face.",
        "charge": "Shown only as part of the total of 3.",
        "haste": "Missing: the flip cleared it.",
        "ember": "Missing: the flip moved it to plot.",
        "frost": "Missing: there are none.",
        "power": "Missing: it is sent only to those who see the face.",
        "mood": "Shows wild. It is always visible, including the printed value.",
    }
    by_name = {each.name: each for each in answer.outcomes}
    assert by_name["plot"].face_down == "Shows 4. The card's owner always gets its counters."
    assert by_name["power"].face_up == "Shows 5."


def test_a_stricter_rule_in_another_template_holds_in_the_preview(game):
    schema = schema_with(live("power", visibleWhen="always"))
    schema["layouts"].append({"regions": [live("power")]})
    [card] = picture_of(preview(game, schema), "others").pieces.values()
    assert card.marks is None


def test_samples_that_a_table_would_refuse_are_brought_within_bounds(game):
    schema = schema_with(
        live("power", "replace"), live("mood", "replace"), counters=[{"key": "a", "max": 3}, {"key": "b"}]
    )
    answer = preview(game, schema, samples={"power": "lots", "mood": "x" * 500, "a": 10**30, "b": -4, "gone": 1})
    assert {each.name: each.sample for each in answer.outcomes} == {"a": 3, "b": 0, "power": "", "mood": "x" * 100}


def test_the_canvas_has_stand_ins_for_the_counters_of_a_region_only(game):
    area = {"rect": [0, 0, 1, 1], "bind": {"counters": ["a", "b"]}}
    answer = preview(game, schema_with(area, counters=[{"key": "a"}, {"key": "b", "max": 1}, {"key": "c"}]))
    [card] = picture_of(answer, "canvas").pieces.values()
    assert dict(card.marks.counters) == {"a": 3, "b": 1}


def test_a_template_that_claims_no_card_is_drawn_on_a_borrowed_one(game):
    schema = schema_with(words("Only units"))
    assert "Only units" not in texts_on(front_of(preview(game, schema, [SWORD])))
    assert texts_on(front_of(preview(game, schema, [SWORD], force=0))) == ["Only units"]


def test_the_back_holds_only_what_the_rest_of_the_set_shares(game):
    schema = schema_with(words("Guild", face="back"))

    def back_and_notes(*cards):
        answer = preview(game, schema, cards)
        [back] = [each.back for each in picture_of(answer, "others").components if each.name == "crew"]
        return texts_on(back), " ".join(answer.notes)

    assert "Guild" in back_and_notes(KNIGHT)[0]
    texts, notes = back_and_notes(KNIGHT, SWORD)
    assert "Guild" not in texts and "only some of the cards have it" in notes


@pytest.mark.parametrize(
    ("schema", "place", "is_drawn"),
    [
        (schema_with(words("a"), words("b", rect=[1.1, 0, 0.5, 1])), ("layouts", 0, "regions", 1), False),
        (schema_with(words("a", color="reddish")), ("layouts", 0, "regions", 0), False),
        (schema_with(counters=[{"key": "a"}, {"key": "a"}]), ("counters", 1), False),
        (schema_with(counters=[{"key": "a", "art": "../outside.png"}]), ("counters", 0), True),
        ({"format": 1, "layouts": [{}, {"types": ["Unit"]}]}, ("layouts", 0), True),
        ({"format": 1, "attachments": [{}, {}]}, ("attachments", 0), True),
    ],
)
def test_a_faulty_draft_is_pointed_at(game, schema, place, is_drawn):
    answer = preview(game, schema)
    assert ([each.place for each in answer.objections], bool(answer.frames)) == ([place], is_drawn)


def test_the_back_takes_the_shape_that_saving_the_draft_will_give_it(tmp_path):
    Image.new("RGB", (70, 50)).save(tmp_path / "wide.png")
    lands = "lands: {kind: card, cards: [{name: Marsh, art: wide.png}]}"
    before = load_game(write(tmp_path, {"format": 1}, components=lands))
    draft = {"format": 1, "layouts": [{"regions": [{"rect": [0, 0, 1, 0.5], "bind": {"field": "art"}}]}]}
    asked = PreviewRequest(draft, "lands", {"title": "name", "art": "art"}, [{"name": "Marsh", "art": "wide.png"}])
    theirs = picture_of(previewed(before, asked, ShownFiles()), "others")
    [back] = [each.back for each in theirs.components if each.name == "lands"]
    after = load_game(write(tmp_path, draft, components=lands))
    assert before.definition.sets["lands"].size != after.definition.sets["lands"].size
    assert (back.width / 100, back.height / 100) == after.definition.sets["lands"].size


def test_a_card_of_no_set_is_refused(game):
    with pytest.raises(GameError, match="no such card"):
        previewed(game, PreviewRequest({}, "fleet", ROLES, [KNIGHT]), ShownFiles())


def test_unsaved_text_is_measured_in_the_games_own_font_as_it_will_be_once_saved(tmp_path):
    write_font(tmp_path / "blocks.ttf")
    draft = schema_with(words("กข山", align="right"), fonts=["blocks.ttf"])
    shown = ShownFiles()
    asked = PreviewRequest(draft, "crew", ROLES, [KNIGHT])
    before = previewed(load_game(write(tmp_path, schema_with())), asked, shown)
    assert front_of(before) == front_of(previewed(load_game(write(tmp_path, draft)), asked, shown))
    assert [note.startswith("On this card, no font has 山 (U+5C71).") for note in before.notes] == [True]
    [token] = messages_in(before.frames["canvas"][0])[0].fonts
    assert shown.original(shown.font_digests[token]) == (tmp_path / "blocks.ttf").read_bytes()
    assert shown.original("blocks.ttf") is None
