"""Declares the assistant's tools, on the official MCP SDK."""

import json
import threading
from collections.abc import Callable
from functools import wraps
from importlib import metadata
from pathlib import Path
from typing import Annotated, Any, Literal, ParamSpec, TypeVar

from mcp.server.mcpserver import Image, MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations
from pydantic import BaseModel, ConfigDict, Field

from tuckbox.game.loading.load import EXAMPLES, ReadOptions, example_names
from tuckbox.game.schema.json_schema import card_schema, game_schema
from tuckbox.game.text.problems import GameError
from tuckbox.studio.assistant.earlier import versions
from tuckbox.studio.assistant.files import GameFiles
from tuckbox.studio.assistant.playing import TrialTable, Viewer, actions_in_words
from tuckbox.studio.drafts.checking import checked
from tuckbox.studio.files.refusals import NotSaved
from tuckbox.studio.library.uploads import add_standard_deck
from tuckbox.studio.revising.operations import Delete, Duplicate, Rename
from tuckbox.table.model.refusal import Refused

GUIDE = Path(__file__).with_name("guide.md")

Given = ParamSpec("Given")
Answer = TypeVar("Answer")
PlaceIn = Annotated[list[str | int], Field(description='The keys that lead there, as in ["spaces", "deck", "size"].')]
ThingAt = Annotated[
    list[str | int],
    Field(
        description='As in ["spaces", "deck"] or ["components", "pawn", "states", "crowned"] of game.yaml, '
        'or ["fields", "cost"], ["counters", "damage"] or ["icons", "coin"] of the card schema.'
    ),
]
Along = Annotated[bool, Field(description="Go ahead, and also delete the dependents that a first call has listed.")]
Who = Annotated[Viewer, Field(description="A seat's number from 1, `host` or `spectator`.")]


class RowChange(BaseModel):
    model_config = ConfigDict(extra="forbid")

    place: PlaceIn
    value: Any = Field(description="As game.yaml would have it. null takes the key or the entry out.")
    insert: bool = Field(False, description="In a list, go in before the entry there, in place of replacing it.")


class Assistant:
    """Each public method is a tool, and its docstring is what the assistant is told of it."""

    def __init__(self, files: GameFiles) -> None:
        self._files = files
        self._trial: TrialTable | None = None

    def guide(self) -> str:
        """How to build a game here, and which settings suit which kind of game. Read it first."""
        return GUIDE.read_text(encoding="utf-8")

    def schema(self, of: Literal["game", "cards"] = "game", part: str | None = None) -> str:
        """The JSON Schema of game.yaml, or of data/cardSchema.json. It is long: `part` names one of its `$defs`."""
        whole = game_schema() if of == "game" else card_schema()
        if part is not None and part not in whole["$defs"]:
            raise NotSaved(f"The parts are {', '.join(whole['$defs'])}.")
        return json.dumps(whole if part is None else whole["$defs"][part], separators=(",", ":"))

    def example(self, name: str) -> str:
        """The game.yaml of an example that comes with tuckbox. The guide says what each one shows."""
        if name not in example_names():
            raise NotSaved(f"The examples are {', '.join(example_names())}.")
        return (EXAMPLES / name / "game.yaml").read_text(encoding="utf-8")

    def list_files(self) -> str:
        """The game's files, one to a line."""
        return "\n".join(self._files.paths())

    def read_file(self, path: str) -> str:
        """One of the game's text files."""
        return self._files.read(path)

    def write_file(self, path: str, text: str) -> str:
        """Write rules.md, data/NAME.csv, data/cardSchema.json or art/NAME.svg. For game.yaml, prefer `edit`."""
        self._files.write(path, text)
        return f"Wrote {path}."

    def earlier_versions(self) -> str:
        """The files that your changes replaced, oldest first: a version's number, and the files that it has."""
        return json.dumps(versions(self._files.folder))

    def restore(self, version: int | None = None) -> str:
        """Put back the files of an earlier version, or with none, undo your last change. This can be undone too."""
        return f"Restored {', '.join(self._files.restore(version))}."

    def edit(self, changes: list[RowChange], with_dependents: Along = False) -> str:
        """Change game.yaml, keeping its comments and order. All the changes are made, in order, or else none.

        In a list, the position -1 adds at the end. Nothing is written unless the game still loads and sets up.
        """
        self._files.edit([(tuple(each.place), each.value, each.insert) for each in changes], with_dependents)
        return self.check()

    def rename(self, place: ThingAt, name: str, with_dependents: Along = False) -> str:
        """Rename something wherever it is named: in game.yaml, the card schema, the sheets and the configurations."""
        self._files.revise(Rename(tuple(place), name), with_dependents)
        return self.check()

    def delete(self, place: ThingAt, with_dependents: Along = False) -> str:
        """Delete something. If steps, rules or regions depend on it, they are listed, and nothing is written yet."""
        self._files.revise(Delete(tuple(place)), with_dependents)
        return self.check()

    def duplicate(self, place: PlaceIn, at: tuple[float, float] | None = None) -> str:
        """Copy a component, sequence, variant or space under names of its own. A space's copy goes to `at`."""
        copy = self._files.revise(Duplicate(tuple(place), at)).place
        return json.dumps({"copy": copy, **json.loads(self.check())})

    def add_playing_cards(self, component: str = "cards") -> str:
        """Add the 52 playing cards, with their art, as a component. Their keys are like 2C, 10H and AS."""
        if self._files.has(("components", component)):
            raise NotSaved(f"There is a component called `{component}` already. Give `component` another name.")
        self._files.edit([(("components", component), add_standard_deck(self._files.folder), False)])
        return self.check()

    def check(self) -> str:
        """Every error and warning, with file and line. It tries the setup for each player count and variant."""
        return json.dumps(checked(self._files.folder / self._files.file, ReadOptions()).report())

    def set_up(self, players: int | None = None, variant: str | None = None, seed: int | None = None) -> str:
        """Start a private table from the files as they are now, in place of the last. It answers with seat 1's view."""
        self._trial = TrialTable(self._files.load(), players, variant, seed)
        return self.view(1)

    def view(self, viewer: Who = 1) -> str:
        """What one viewer sees. The viewer `all` has nothing hidden, but its ids are of no use in `act`."""
        return json.dumps(self._table().view(viewer))

    def picture(self, viewer: Who = 1) -> Image:
        """A schematic picture of what one viewer sees, with the names of the spaces and the ids of the pieces."""
        return Image(data=self._table().picture(viewer), format="png")

    def act(self, viewer: Who, action: str, arguments: dict[str, Any] | None = None) -> str:
        """Do what a player would. It answers with that viewer's new view.

        A piece is its id in that viewer's view, or a list of ids. A point is [x, y]. A space is its name, or
        {"name", "seat", "on"} for another seat's copy or one on a piece. A `source` is a space or a pile.
        A `look` is its position in the view's `looks`, and a `question` its id. The actions are:
        """
        self._table().act(viewer, action, arguments or {})
        return self.view(viewer)

    def _table(self) -> TrialTable:
        if self._trial is None:
            raise NotSaved("There is no table yet. Call `set_up`.")
        return self._trial


_READING = ("guide", "schema", "example", "list_files", "read_file", "earlier_versions", "check", "view", "picture")


def assistant_for(folder: Path, file: str) -> MCPServer[Any]:
    assistant, turn = Assistant(GameFiles(folder, file)), threading.Lock()
    server: MCPServer[Any] = MCPServer(
        "tuckbox",
        instructions="Builds and tries one card or board game for the tuckbox tabletop. Call `guide` before editing.",
        version=metadata.version("tuckbox"),
        log_level="WARNING",
    )

    def guarded(tool: Callable[Given, Answer]) -> Callable[Given, Answer]:
        @wraps(tool)
        def call(*listed: Given.args, **named: Given.kwargs) -> Answer:
            try:
                with turn:
                    return tool(*listed, **named)
            except (GameError, NotSaved, Refused, OSError) as error:
                raise ToolError(str(error)) from None

        return call

    for name in (each for each in vars(Assistant) if not each.startswith("_")):
        tool = getattr(assistant, name)
        description = " ".join(tool.__doc__.split()) + (f"\n{actions_in_words()}" if name == "act" else "")
        hints = ToolAnnotations(read_only_hint=name in _READING, open_world_hint=False)
        server.add_tool(guarded(tool), description=description, annotations=hints, structured_output=False)
    return server
