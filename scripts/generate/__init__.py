"""The files that are made from the Python models."""

from scripts.generate import card_schema_types, font_list, game_schema, key_reference, surface, wire_types
from tuckbox.game.loading.load import EXAMPLES, example_names
from tuckbox.game.schema import json_schema
from tuckbox.studio.library.summaries import ready_made_summary, summary_of_an_example


def generated_files() -> dict[str, str]:
    return {
        "web/src/protocol/wire.generated.ts": wire_types.generate(),
        "web/src/protocol/kinds.generated.ts": wire_types.kinds(),
        "web/src/cards/fonts.generated.ts": font_list.generate(),
        "web/src/studio/model/schema.generated.ts": card_schema_types.generate(),
        "web/src/editor/gameFile/gameSchema.generated.ts": game_schema.generate(),
        "docs/game-keys.md": "\n".join(key_reference.page(json_schema.game_schema())) + "\n",
        "docs/card-keys.md": "\n".join(key_reference.page(json_schema.card_schema())) + "\n",
        "tests/surface.txt": surface.generate(),
    } | {
        ready_made_summary(example).relative_to(EXAMPLES.parents[2]).as_posix(): summary_of_an_example(example).decode()
        for example in map(EXAMPLES.joinpath, example_names())
    }
