"""Says in words how two revisions differ in everything but their cards."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import Any

from pydantic.alias_generators import to_camel

from tuckbox.game.content import yaml_style
from tuckbox.game.content.definition import Definition
from tuckbox.game.loading.folder import READING_OPTIONS
from tuckbox.game.revisions.name_identity import new_component_names, new_field_names
from tuckbox.game.revisions.written_settings import Written, written, written_settings
from tuckbox.game.text.labels import readable

_LONGEST_VALUE = 160
_OF_THE_ROWS = {"cards", "sheet", *map(to_camel, READING_OPTIONS)}
_PARTS = ("components", "spaces", "variants", "sequences", "icons", "players", "table", "roles")
_CALLED = {"layouts": "Card layouts", "name": "The game's name", "filters": "Deck filters", "formats": "Deck formats"}

Place = tuple[str, ...]


def setting_changes(old: Definition, new: Definition) -> Iterator[str]:
    names = new_component_names(old, new)
    yield from (f"Components › {was}: renamed to {now}" for was, now in names.items())
    before, after = _settings(old), _settings(new)
    before["components"] = {names.get(name, name): keys for name, keys in before["components"].items()}
    for key in after | before:
        yield from _changes((_CALLED.get(key) or readable(key),), before.get(key), after.get(key))
    for name, was in old.own_sets.items():
        if now := new.sets.get(names.get(name, name)):
            for field, called in new_field_names(was, now).items():
                yield f"Components › {now.name}: the field {field} renamed to {called}"
            if [key for key in was.cards if key in now.cards] != [key for key in now.cards if key in was.cards]:
                yield f"Components › {now.name}: the rows are in another order"
    yield from _list_changes(("Rules",), old.rules.splitlines(), new.rules.splitlines(), "line ")
    files, earlier = _digests(new), _digests(old)
    of_cards = {row.art for each in new.sets.values() for row in each.cards.values()}
    yield from (
        f"{path}: replaced" for path in files if path not in of_cards and earlier.get(path, "") not in ("", files[path])
    )


def _digests(definition: Definition) -> dict[str, str]:
    fonts = {font.path: font.digest for font in definition.fonts}
    return {path: art.digest for path, art in definition.art.items()} | fonts


def _settings(definition: Definition) -> Written:
    settings: Written = (
        {part: {} for part in _PARTS} | written_settings(definition.file) | written(definition.card_schema)
    )
    components = settings["components"].items()
    kept = {name: {key: each[key] for key in each if key not in _OF_THE_ROWS} for name, each in components}
    return settings | {"components": kept}


def _changes(place: Place, was: Any, now: Any) -> Iterator[str]:
    """A value that is not written is None."""
    if was == now:
        return
    if isinstance(was, dict) and isinstance(now, dict):
        for key in now | was:
            yield from _changes((*place, key), was.get(key), now.get(key))
    elif all(each is None or (isinstance(each, list) and dict in map(type, each)) for each in (was, now)):
        yield from _list_changes(place, was or [], now or [])
    elif isinstance(now, dict | list) and was is None:
        yield f"{' › '.join(place)}: added {_shown(now)}"
    elif isinstance(was, dict | list) and now is None:
        yield f"{' › '.join(place)}: removed"
    else:
        yield f"{' › '.join(place)}: {_shown(was)} to {_shown(now)}"


def _list_changes(place: Place, was: Sequence[Any], now: Sequence[Any], noun: str = "") -> Iterator[str]:
    """Items are known by their content, so one that is put in at the top does not make all the rest differ."""
    matcher = SequenceMatcher(None, list(map(yaml_style.inline, was)), list(map(yaml_style.inline, now)))
    for kind, start, end, new_start, new_end in matcher.get_opcodes():
        if kind == "replace" and end - start == new_end - new_start:
            for at, pair in enumerate(zip(was[start:end], now[new_start:new_end], strict=True), new_start + 1):
                name = pair[1].get("name") if isinstance(pair[1], dict) else None
                yield from _changes((*place, str(name or f"{noun}{at}")), *pair)
        elif kind != "equal":
            yield from (f"{' › '.join(place)}: removed {_shown(each)}" for each in was[start:end] if each != "")
            yield from (f"{' › '.join(place)}: added {_shown(each)}" for each in now[new_start:new_end] if each != "")


def _shown(value: object) -> str:
    if value is None:
        return "the default"
    text = f"“{value}”" if isinstance(value, str) else yaml_style.inline(value)
    return text if len(text) <= _LONGEST_VALUE else f"{text[: _LONGEST_VALUE - 1]}…"
