"""A step, a command or a setting of spaces that lacks one of its parts is named here."""

from random import Random
from typing import get_args

from tests.properties.random_automation import one_of_each_step
from tuckbox.game.schema import steps
from tuckbox.game.schema.space_settings import SpaceSettings
from tuckbox.geometry.pose import Pose
from tuckbox.table import rules  # noqa: F401 (it brings every handler)
from tuckbox.table.model import commands
from tuckbox.table.model.events import WORDING, Verb
from tuckbox.table.model.handlers import rule, step_handler
from tuckbox.table.model.space_from_settings import space_from
from tuckbox.table.model.space_to_settings import settings_of


def leaves(module, base):
    declared = [each for each in vars(module).values() if isinstance(each, type) and issubclass(each, base)]
    return {each for each in declared if not each.__subclasses__()}


def test_every_step_has_a_key_and_a_handler():
    with_a_key = {each for field in steps.Step.model_fields.values() for each in get_args(field.annotation)}
    with_a_key |= {get_args(each)[0] for each in with_a_key if get_args(each)}
    the_runners_own = {steps.RunStep, steps.StopStep, steps.PlaceStep}
    assert leaves(steps, steps.AnyStep) - the_runners_own - set(step_handler) == set(), "Give each a @step_handler."
    assert set(step_handler) - with_a_key == set(), "Give each a key in `Step`."


def test_random_games_try_every_step():
    keys = {field.alias for field in steps.Step.model_fields.values()}
    assert keys - set(one_of_each_step(Random(0))) == {"run"}, "Add it to tests/properties/random_automation.py."


def test_every_command_can_be_sent_and_has_a_rule():
    declared = leaves(commands, commands.Command)
    assert declared - set(rule) == set(), "Give each a @rule."
    assert declared - set(get_args(commands.TableCommand)) == set(), "List each in `TableCommand`."


def test_every_verb_has_words():
    varying = {"slid", "moved", "dealt", "marked", "attached", "lookedAtTop", "adjusted", "passed", "setUp", "seated"}
    varying |= {"passedRound", "calledVote", "tallied", "sentHome", "choseColor", "advanced"}
    told_by_the_room = {"undid", "redid", "sighted", "revised", "rewound"}
    assert set(get_args(Verb)) - set(WORDING) == varying | told_by_the_room, "Give it its `WORDING`."


def test_a_space_keeps_every_setting():
    """Those that are left out shape the outline, make other spaces, or are kept under another name."""
    space = space_from(1, "deck", SpaceSettings(), Pose(0, 0))
    elsewhere = {"at", "shape", "size", "points", "reach", "layout", "scope", "spaces", "variants"}
    renamed = {"grid", "drop_policy", "capacity_mode"}
    lost = set(SpaceSettings.model_fields) - set(space.__struct_fields__) - elsewhere - renamed
    assert lost == set(), "Add each to the end of `Space`, by the same name and with a default."


def test_a_configuration_keeps_every_switch_of_a_space():
    for field in SpaceSettings.model_fields.values():
        if isinstance(field.default, bool):
            written = {field.alias: not field.default}
            space = space_from(1, "deck", SpaceSettings.model_validate(written), Pose(0, 0))
            assert settings_of(space, Pose(0, 0)) == written
