"""The files that are made from the Python models."""

from scripts.generate import card_schema_types, game_schema, key_reference, surface, wire_types
from tuckbox.game.schema import json_schema


def generated_files() -> dict[str, str]:
    return {
        "web/src/protocol/wire.generated.ts": wire_types.generate(),
        "web/src/protocol/kinds.generated.ts": wire_types.kinds(),
        "web/src/studio/model/schema.generated.ts": card_schema_types.generate(),
        "web/src/editor/gameFile/gameSchema.generated.ts": game_schema.generate(),
        "docs/game-keys.md": "\n".join(key_reference.page(json_schema.game_schema())) + "\n",
        "docs/card-keys.md": "\n".join(key_reference.page(json_schema.card_schema())) + "\n",
        "tests/surface.txt": surface.generate(),
    }
