"""Shows unsaved settings as a table, and answers a command there with the settings that it leads to."""

import copy
import threading
from collections import OrderedDict
from collections.abc import Callable, Iterable

from msgspec import Struct, json, structs

from tuckbox.game.content.definition import LoadedGame
from tuckbox.game.schema.references import GAME
from tuckbox.game.text.document import Place
from tuckbox.game.text.problems import GameError, Problem, problems_of
from tuckbox.geometry.outline import corners
from tuckbox.geometry.pose import Point, Pose
from tuckbox.geometry.regions import Area
from tuckbox.protocol.frames import Frame
from tuckbox.protocol.requests import PROTOCOL, Browse, Hello, Leaf, Request
from tuckbox.room.room import Room
from tuckbox.studio.drafts.game_draft import GameDraft, told_in_full
from tuckbox.studio.drafts.setups import tried_setups
from tuckbox.studio.files.game_file import Settings
from tuckbox.studio.files.writing import staged_files
from tuckbox.studio.files.yaml_edits import canonical
from tuckbox.studio.revising.dependents import Dependent
from tuckbox.studio.revising.operations import OtherEdit, Revised, Reviser
from tuckbox.studio.revising.originals import Originals
from tuckbox.studio.revising.renames import NameChange
from tuckbox.studio.sandbox.pieces import Handling, Making, PieceEdits
from tuckbox.studio.sandbox.spaces import SpaceEdits
from tuckbox.studio.sandbox.staging import AUDIENCE, DESIGNER_TOKEN, SEAT, SetupChoice, Staging
from tuckbox.studio.workshop.shown_files import ShownFiles
from tuckbox.table.model import commands
from tuckbox.table.model.refusal import Refused

_GAMES_KEPT = 3
_ONLY_IN_PLAY = (
    "That is for a game in play, and the files have no place for it. Use Try it, or add a step to the setup."
)


class SandboxRequest(SetupChoice):
    game: Settings
    command: commands.TableCommand | None = None
    """Its ids are those of the table that was shown for `game`."""
    renames: list[NameChange] = []
    """Those made before."""
    browse: Browse | Leaf | None = None


class SandboxRemark(Struct, rename="camel"):
    message: str
    place: Place
    in_full: str
    """For where its place is not on show."""


def _remarks(draft: GameDraft, problems: Iterable[Problem]) -> list[SandboxRemark]:
    return [SandboxRemark(each.message, each.place, told_in_full(each)) for each in draft.objections(problems)]


class SandboxView(Struct):
    objections: list[SandboxRemark] = []
    """With any, there is no table to show."""
    refusal: str = ""
    game: Settings | None = None
    """What the command has made of the settings."""
    trashed: str = ""
    changes: list[NameChange] = []
    dependents: list[Dependent] = []
    """What went with the things that were trashed."""
    frames: list[bytes] = []
    """All that the designer is sent on joining."""
    spaces: list[tuple[int, Place]] = []
    pieces: list[tuple[int, Place]] = []
    cards: dict[str, list[tuple[str, str]]] = {}
    """Each catalogue's keys and names."""
    warnings: list[SandboxRemark] = []


class Misfit(Struct):
    """Two spaces that would overlap."""

    players: int
    variant: str | None
    outlines: list[list[Point]]


class SetupSurvey(Struct):
    """Of all the tables that a game allows."""

    objections: list[SandboxRemark] = []
    warnings: list[SandboxRemark] = []
    misfits: list[Misfit] = []


class Sandbox:
    def __init__(self, shown: ShownFiles, originals: Callable[[], Originals]) -> None:
        self._shown, self._originals = shown, originals
        self._lock = threading.Lock()
        self._loaded: OrderedDict[tuple[object, ...], tuple[GameDraft, LoadedGame]] = OrderedDict()

    def answer(self, saved: LoadedGame, version: str, asked: SandboxRequest) -> SandboxView:
        """`version` stands for the game's other files. A command that would break the game is refused."""
        with self._lock:
            try:
                shown = self._stage(saved, version, asked.game, asked)
                if isinstance(shown, SandboxView):
                    return shown
                if asked.browse:
                    return SandboxView(frames=_sent(shown[1], asked.browse)[1:])
                if asked.command is None:
                    return self._show(*shown)
                settings, trashed = edited(shown[1], asked.command)
            except Refused as refusal:
                return SandboxView(refusal=str(refusal))
            revised = Revised({GAME: settings})
            if trashed:
                originals = self._originals()
                reviser = Reviser(originals, originals.parts | {GAME: asked.game}, asked.renames)
                revised = reviser.revised(OtherEdit(settings, removes_pieces=True))
            asked = structs.replace(asked, renames=asked.renames + revised.changes)
            shown = self._stage(saved, version, revised.parts[GAME], asked)
            if isinstance(shown, SandboxView):
                return SandboxView(refusal=shown.objections[0].in_full)
            answer = self._show(*shown)
            answer.game, answer.trashed = revised.parts[GAME], trashed
            answer.changes, answer.dependents = revised.changes, revised.dependents
            return answer

    def survey(self, saved: LoadedGame, version: str, asked: SandboxRequest) -> SetupSurvey:
        """It takes as long as setting up every table, so it is asked for apart, and holds no edit up."""
        draft = GameDraft(saved.folder, saved.file, asked.game)
        try:
            with self._lock:
                draft, game = self._load(draft, version, asked)
        except GameError:
            return SetupSurvey()
        tried = tried_setups(game)
        misfits = [Misfit(players, variant, list(map(_rim, pair))) for players, variant, pair in tried.overlaps]
        return SetupSurvey(_remarks(draft, tried.errors), _remarks(draft, tried.warnings), misfits)

    def _stage(
        self, saved: LoadedGame, version: str, settings: Settings, asked: SandboxRequest
    ) -> tuple[GameDraft, Staging] | SandboxView:
        draft = GameDraft(saved.folder, saved.file, settings)
        try:
            draft, game = self._load(draft, version, asked)
            return draft, Staging(settings, game, asked)
        except GameError as error:
            return SandboxView(_remarks(draft, problems_of(error)))

    def _load(self, draft: GameDraft, version: str, asked: SandboxRequest) -> tuple[GameDraft, LoadedGame]:
        others = self._originals().staged_schema(draft.settings, asked.renames)
        key = version, canonical(draft.settings), *others.values()
        if key not in self._loaded:
            with staged_files(others) as staged:
                self._loaded[key] = draft, draft.load(staged)
        self._loaded.move_to_end(key)
        while len(self._loaded) > _GAMES_KEPT:
            self._loaded.popitem(last=False)
        return self._loaded[key]

    def _show(self, draft: GameDraft, staging: Staging) -> SandboxView:
        game, ledger, state = staging.game, staging.ledger, staging.state
        self._shown.note(game.folder, ledger.gallery)
        views = (
            (ledger.pictures.view_of(key, AUDIENCE), source)
            for key, source in staging.sources.items()
            if key in state.pieces
        )
        declared = ((space, staging.declaration_of(space)) for space in state.spaces.values() if state.in_play(space))
        return SandboxView(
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


def _rim(region: Area) -> list[Point]:
    return [region.pose.to_table(Pose(*each))[:2] for each in corners(region.outline, 48)]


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
