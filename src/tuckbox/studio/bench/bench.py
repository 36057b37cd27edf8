"""Shows unsaved settings as a table, and answers a command there with the settings that it leads to."""

import copy
import threading
from collections import OrderedDict
from collections.abc import Callable, Iterable, Mapping

from msgspec import Struct, json

from tuckbox.game.definition import LoadedGame
from tuckbox.game.document import Place
from tuckbox.game.problems import GameError, Problem, problems_of
from tuckbox.protocol.frames import Frame
from tuckbox.protocol.requests import PROTOCOL, Browse, Hello, Leaf, Request
from tuckbox.room.room import Room
from tuckbox.studio.bench.pieces import Handling, Making, PieceEdits
from tuckbox.studio.bench.references import renamed
from tuckbox.studio.bench.spaces import SpaceEdits
from tuckbox.studio.bench.staging import AUDIENCE, DESIGNER_TOKEN, SEAT, Showing, Staging
from tuckbox.studio.drafting import GameDraft, staged_files, told_in_full
from tuckbox.studio.gamefile import Settings
from tuckbox.studio.renames import Renames, renames_made
from tuckbox.studio.shown import ShownFiles
from tuckbox.studio.yamledits import canonical
from tuckbox.table import commands
from tuckbox.table.refusal import Refused

_GAMES_KEPT = 3
_ONLY_IN_PLAY = (
    "That is for a game in play, and the files have no place for it. Use Try it, or add a step to the setup."
)


class Rename(Struct):
    place: Place
    name: str


class BenchRequest(Showing):
    game: Settings
    command: commands.TableCommand | None = None
    """Its ids are those of the table that was shown for `game`."""
    rename: Rename | None = None
    renames: Renames = Renames()
    """Those made before."""
    browse: Browse | Leaf | None = None


class Remark(Struct, rename="camel"):
    message: str
    place: Place
    in_full: str
    """For where its place is not on show."""


def _remarks(draft: GameDraft, problems: Iterable[Problem]) -> list[Remark]:
    return [Remark(each.message, each.place, told_in_full(each)) for each in draft.objections(problems)]


class Shown(Struct):
    objections: list[Remark] = []
    """With any, there is no table to show."""
    refusal: str = ""
    game: Settings | None = None
    """What the command or the new name has made of the settings."""
    trashed: str = ""
    renamed: Renames = Renames()
    frames: list[bytes] = []
    """All that the designer is sent on joining."""
    spaces: list[tuple[int, Place]] = []
    pieces: list[tuple[int, Place]] = []
    cards: dict[str, list[tuple[str, str]]] = {}
    """Each catalogue's keys and names."""
    warnings: list[Remark] = []


class Bench:
    def __init__(self, shown: ShownFiles, files_following: Callable[[Renames, Settings], Mapping[str, bytes]]) -> None:
        self._shown, self._files_following = shown, files_following
        self._lock = threading.Lock()
        self._loaded: OrderedDict[tuple[object, ...], tuple[GameDraft, LoadedGame]] = OrderedDict()

    def answer(self, saved: LoadedGame, version: str, asked: BenchRequest) -> Shown:
        """`version` stands for the game's other files. A command that would break the game is refused."""
        with self._lock:
            try:
                if asked.rename:
                    change = asked.game, asked.rename.place, asked.rename.name
                    return Shown(game=renamed(*change), renamed=renames_made(*change))
                shown = self._stage(saved, version, asked.game, asked)
                if isinstance(shown, Shown):
                    return shown
                if asked.browse:
                    return Shown(frames=_sent(shown[1], asked.browse)[1:])
                if asked.command is None:
                    return self._show(*shown)
                settings, trashed = edited(shown[1], asked.command)
            except Refused as refusal:
                return Shown(refusal=str(refusal))
            shown = self._stage(saved, version, settings, asked)
            if isinstance(shown, Shown):
                return Shown(refusal=shown.objections[0].in_full)
            answer = self._show(*shown)
            answer.game, answer.trashed = settings, trashed
            return answer

    def _stage(
        self, saved: LoadedGame, version: str, settings: Settings, asked: BenchRequest
    ) -> tuple[GameDraft, Staging] | Shown:
        others, draft = self._files_following(asked.renames, settings), GameDraft(saved.folder, saved.file, settings)
        key = version, canonical(settings), *others.values()
        try:
            if key not in self._loaded:
                with staged_files(others) as staged:
                    self._loaded[key] = draft, draft.load(staged)
            draft, game = self._loaded[key]
            self._loaded.move_to_end(key)
            while len(self._loaded) > _GAMES_KEPT:
                self._loaded.popitem(last=False)
            return draft, Staging(settings, game, asked)
        except GameError as error:
            return Shown(_remarks(draft, problems_of(error)))

    def _show(self, draft: GameDraft, staging: Staging) -> Shown:
        game, ledger, state = staging.game, staging.ledger, staging.state
        self._shown.note(game.folder, ledger.gallery)
        views = (
            (ledger.pictures.view_of(key, AUDIENCE), source)
            for key, source in staging.sources.items()
            if key in state.pieces
        )
        declared = ((space, staging.declaration_of(space)) for space in state.spaces.values() if state.in_play(space))
        return Shown(
            frames=_sent(staging),
            spaces=[(ledger.handles.of_place(space.id, AUDIENCE), place) for space, place in declared if place],
            pieces=[(view.id, source.put_by) for view, source in views if view],
            cards={
                name: [(row.key, row.name) for row in each.cards.values()]
                for name, each in game.definition.own_sets.items()
                if each.cards
            },
            warnings=_remarks(draft, game.warnings),
        )


class _Frames(list[bytes]):
    """A transport that keeps what it is sent."""

    def send(self, frame: Frame) -> None:
        self.append(frame)

    def close(self) -> None:
        self.clear()


def _sent(staging: Staging, *requests: Request) -> list[bytes]:
    """What the designer gets on joining, and then for each request."""
    room, frames = Room(staging.ledger, staging.random), _Frames()
    connection = room.connect(frames)
    for request in (Hello(PROTOCOL, "", DESIGNER_TOKEN, "bench", seat=SEAT), *requests):
        room.receive(connection, json.encode(request))
    return list(frames)


def edited(staging: Staging, command: commands.Command) -> tuple[Settings, str]:
    """The settings after a command, and what it has put in the trash. The staging is used up."""
    settings = copy.deepcopy(staging.settings)
    spaces, pieces, trashed = SpaceEdits(staging, settings), PieceEdits(staging, settings), []
    several = command.commands if isinstance(command, commands.Together) else (command,)
    spaces.move([each for each in several if isinstance(each, commands.MoveSpace)])
    for each in several:
        if isinstance(each, commands.AddSpace):
            spaces.add(each)
        elif isinstance(each, commands.CopySpace):
            spaces.copy(each)
        elif isinstance(each, commands.TrashSpace):
            trashed.append(spaces.trash(each))
        elif isinstance(each, commands.Trash):
            trashed.append(pieces.trash(each))
        elif isinstance(each, Handling):
            pieces.handle(each)
        elif isinstance(each, Making):
            pieces.make(each)
        elif not isinstance(each, commands.MoveSpace):
            raise Refused("not_allowed", _ONLY_IN_PLAY)
    return settings, "; ".join(filter(None, trashed))
