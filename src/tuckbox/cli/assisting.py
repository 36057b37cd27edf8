"""`tuckbox mcp`. Standard output belongs to the protocol, so all else goes to standard error."""

from contextlib import suppress
from pathlib import Path

from tuckbox.cli.terminal import plainly, say
from tuckbox.game.loading import EXAMPLES, GAME_FILES, ReadOptions
from tuckbox.game.paths import GameFolder
from tuckbox.game.problems import GameError
from tuckbox.studio.assistant.server import assistant_for
from tuckbox.studio.opening import editable_game


def serve_assistant(source: str) -> None:
    # A folder whose game does not load is opened all the same, for the assistant to mend.
    folder = GameFolder(Path(source))
    file = next(filter(None, map(folder.find, GAME_FILES)), None)
    root = folder.root
    if file is None or root.is_relative_to(EXAMPLES.resolve()):
        with plainly(GameError):
            game, remark = editable_game(source, ReadOptions())
        root, file = game.folder, game.file
        if remark:
            say(remark, error=True)
    with suppress(KeyboardInterrupt):
        assistant_for(root, file).run()
