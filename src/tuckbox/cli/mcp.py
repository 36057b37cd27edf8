"""Runs `tuckbox mcp`. Standard output belongs to the protocol, so everything else goes to standard error."""

from contextlib import suppress

from tuckbox.cli.terminal import plainly, say
from tuckbox.game.loading.load import ReadOptions
from tuckbox.game.text.problems import GameError
from tuckbox.studio.assistant.server import assistant_for
from tuckbox.studio.library.opening import editable_game


def serve_assistant(source: str) -> None:
    with plainly(GameError):
        game, remark = editable_game(source, ReadOptions())
    if remark:
        say(remark, error=True)
    with suppress(KeyboardInterrupt):
        assistant_for(game.folder, game.file).run()
