"""Mistakes in the counters, live fields, attachment rules and formats of `cardSchema.json`."""

import pytest

from tests.cards import GEAR, live, schema_with, write
from tests.game.folders import errors

DAMAGE = {"counters": [{"key": "damage"}, {"key": "shield"}]}


def counting(**bind):
    return schema_with({"name": "track", "rect": [0, 0, 1, 0.2], "bind": bind}, **DAMAGE)


def flipping(*targets):
    return schema_with(
        counters=[{"key": key, "onFlip": {"transfer": to}} for key, to in zip("ab", targets, strict=False)]
    )


@pytest.mark.parametrize(
    ("schema", "cause"),
    [
        (counting(counters=["damag"]), "The region `track` of template 1 names a counter that is not declared"),
        (counting(counters=["damage", "shield"], drawAs="number"), "exactly one counter"),
        (counting(counters=["damage"], minSize=5), "no size bounds"),
        (counting(counters=["damage"], drawAs="tokens", minSize=9, maxSize=5), "above its `maxSize`"),
        (counting(counters=["damage"], text="Hurt"), "only one of `text`, `field`, `image` and `counters`"),
        (counting(text="Hurt", live="delta"), "cannot be `live`"),
        (schema_with(live("power"), live("power", "replace")), "live as replace, and an earlier one as delta"),
        (schema_with(live("power"), counters=[{"key": "power"}]), "also a counter's key"),
        (schema_with(live("powr")), "Did you mean `power`? Region 1 of template 1 shows it."),
        (schema_with(counters=[{"key": "a"}, {"key": "a"}]), "declared twice"),
        (schema_with(counters=[{"key": "a", "art": "https://example.invalid/a.png"}]), "is a link"),
        (schema_with(counters=[{"key": "a", "art": "../../a.png"}]), "outside the game's folder"),
        (flipping("c"), "no counter called `c`"),
        (flipping("a"), "may not itself transfer"),
        (schema_with(attachments=[{}, {"match": GEAR}]), "Attachment rule 1 has no `match` and no `hostMatch`"),
        (schema_with(attachments=[{"hostMatch": [{**GEAR[0], "field": "typ"}]}]), "Did you mean `type`?"),
        (schema_with(filters=[{"field": "powr"}]), "The deck builder filters by it"),
        (schema_with(formats=[{"name": "F", "sections": [{"name": "Main", "min": 9, "max": 8}]}]), "above its `max`"),
        (schema_with(formats=[{"name": "F", "sections": [{"name": "Main", "space": "dek"}]}]), "Did you mean `deck`?"),
    ],
    ids=lambda value: value[:40] if isinstance(value, str) else "",
)
def test_one_mistake_gets_one_message(tmp_path, schema, cause):
    (message,) = errors(write(tmp_path, schema))
    assert message.startswith("data/cardSchema.json:")
    assert cause in message
