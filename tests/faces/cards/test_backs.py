from tests.faces.games import Game, items, region, words
from tuckbox.faces.compose import compose_back
from tuckbox.faces.model.display import Box, Picture
from tuckbox.game.loading.load import load_game

ROWS = [{"name": "Sloop", "type": "Ship"}, {"name": "Cook", "type": "Crew"}]
FOOT = (0.1, 0.85, 0.8, 0.1)
WITH_ART = {"pictures": {"back.png": (60, 90)}, "component": {"back": "back.png"}}


def test_back_art_covers_the_card(tmp_path):
    assert Game(tmp_path, ROWS, **WITH_ART).back.items == (Picture(0, 0, 6000, 9000, "back.png"),)


def test_the_default_back_has_the_sets_name_and_colour(tmp_path):
    back = Game(tmp_path, ROWS, component={"color": "#663399"}).back
    assert words(back) == ["Cards"]
    assert items(back, Box)[0].color == "#663399"


def test_each_set_gets_its_own_colour(tmp_path):
    sets = "".join(f"  set{number}: {{kind: card, cards: [{{name: A}}]}}\n" for number in range(20))
    (tmp_path / "game.yaml").write_text(f"format: 1\nname: Test\ncomponents:\n{sets}")
    definition = load_game(tmp_path).definition
    assert len({compose_back(definition, card_set).items[0].color for card_set in definition.own_sets.values()}) == 20


def test_fixed_text_that_every_card_has_is_on_the_back(tmp_path):
    layouts = [
        {"types": ["Ship"], "regions": [region(FOOT, text="Draft", face="both", name="stamp")]},
        {"regions": [region(FOOT, text="Draft", face="back")]},
    ]
    game = Game(tmp_path, ROWS, layouts=layouts)
    assert words(game.back) == ["Cards", "Draft"]
    assert [words(front) for front in game.fronts] == [["Draft"], []]
    assert game.warnings == []


def test_text_that_would_tell_the_cards_apart_is_left_off(tmp_path):
    layouts = [{"types": ["Ship"], "regions": [region(text="Ship", face="back")]}]
    game = Game(tmp_path, ROWS, layouts=layouts, **WITH_ART)
    assert words(game.back) == []
    [warning] = game.warnings
    assert "would tell them apart" in warning.message


def test_a_field_is_never_on_the_back(tmp_path):
    game = Game(tmp_path, ROWS, layouts=[{"regions": [region(field="name", face="both")]}], **WITH_ART)
    assert words(game.back) == []
    assert words(game.fronts[0]) == ["Sloop"]
    [warning] = game.warnings
    assert warning.file == "data/cardSchema.json"
    assert 'show everyone the card\'s "name"' in warning.message
