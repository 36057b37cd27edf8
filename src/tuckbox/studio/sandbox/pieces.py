"""Turns commands on pieces into changes to the steps that place them. The table's rules say where a piece lands."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any

from tuckbox.game.schema.kinds import KINDS
from tuckbox.geometry.pose import Pose
from tuckbox.studio.drafts.game_draft import in_words
from tuckbox.studio.files.game_file import Settings, value_at
from tuckbox.studio.files.written_values import angle, point, put
from tuckbox.studio.sandbox.staging import Staging
from tuckbox.table.model import commands
from tuckbox.table.model.poses import own_angle, pose_of
from tuckbox.table.model.records import BOX, Piece
from tuckbox.table.model.refusal import Refused
from tuckbox.table.rules import perform

Entry = dict[str, Any]

Handling = (
    commands.Move | commands.Flick | commands.Send | commands.PutInBox | commands.Rotate | commands.Flip
    | commands.Lock | commands.SetState | commands.FlipNewTop | commands.Layer
)  # fmt: skip
Making = commands.Add | commands.Copy | commands.Paste | commands.Annotate

_NOWHERE: Entry = dict.fromkeys(("in", "at", "into", "inBox", "spot", "spots", "seat"))
_ONLY_WITH_AT: Entry = dict.fromkeys(("pile", "flipNewTop"))


class PieceEdits:
    def __init__(self, staging: Staging, settings: Settings) -> None:
        """`settings` is a copy of the staging's. Both it and the staging's table are changed in place."""
        self._staging, self._settings, self._state = staging, settings, staging.state
        # Steps come and go, so each piece's is found before the first change.
        self._steps: dict[int, Entry] = {
            key: value_at(settings, source.made_by) for key, source in staging.sources.items()
        }

    def handle(self, command: Handling) -> None:
        state = self._state
        named = self._named(
            command.pieces if isinstance(command, commands.OnPieces) else (d.piece for d in command.drops)
        )
        before = {piece.id: piece for piece in state.pieces.values()}
        riders = {piece.id: pose_of(state, piece) for piece in before.values() if piece.on}
        steps = [(self._own_step(group), group) for group in self._by_step(named)]
        self._perform(command)
        for step, group in steps:
            old = group[-1]
            # A pile that is dropped on another is gone, and its cards stand for it.
            inside = (each for each in before.values() if each.place == old.id)
            new = state.pieces.get(old.id) or state.pieces[next(inside).id]
            self._write(step, self._changes(command, new))
            if isinstance(command, commands.Layer):
                self._reorder(step, command.to)
            else:
                self._after_what_it_needs(step, new)
        for key, was in riders.items():
            piece, placed = state.pieces.get(key), self._steps[key].get("place") or {}
            if piece and placed.get("at") and all(self._steps[key] is not step for step, _ in steps):
                moved = pose_of(state, piece).to_table(was.to_local(Pose(*map(float, placed["at"]))))
                steps.append((self._steps[key], []))
                if pose_of(state, piece) != was:
                    put(placed, {"at": point(moved), "rotation": angle(own_angle(state, piece)) or None})

    def make(self, command: Making) -> None:
        state, known = self._state, set(self._state.pieces)
        if isinstance(command, commands.Annotate):
            self._perform(command)
            self._annotate(command)
            return
        originals = [] if isinstance(command, commands.Add) else self._named(command.pieces, whole=False)
        self._perform(command)
        made = [piece for piece in state.pieces.values() if piece.id not in known]
        if isinstance(command, commands.Add):
            is_a_set = bool(state.definition.sets[command.component].cards) and not command.card
            if is_a_set and command.card == "":
                raise Refused("not_allowed", "A blank card is made at the table. Here, add a row to the set.")
            first = next(piece for piece in made if piece.kind != "pile")
            own = {
                "card": command.card or None,
                "count": command.count if command.card or (command.count > 1 and not is_a_set) else None,
            }
            for _ in range(command.count if is_a_set else 1):
                self._append({"component": command.component, **own}, first)
            return
        ids = {piece.id for piece in made}
        for piece in (each for each in made if each.place not in ids and each.kind != "pile"):
            self._append_copy(piece)
        for pile in (each for each in made if each.kind == "pile" and each.place not in ids):
            top = state.uppermost(pile)
            alike = (self._steps[each.id].get("place") or {} for each in originals if each.kind == "pile")
            step = next((each for each in alike if each.get("component") == top.component), {})
            self._append({"component": top.component, **step}, top)

    def trash(self, command: commands.Trash) -> str:
        names = []
        for group in self._by_step(self._named(command.pieces, whole=False)):
            step, piece = self._own_step(group), self._state.uppermost(group[0])
            section = "annotations" if piece.kind == "annotation" else "setup"
            put(self._settings, {section: [each for each in self._settings[section] if each is not step] or None})
            pieces = self._state.definition.sets[piece.component]
            is_a_row = value_at(step, ("place", "card")) is not None
            names.append(pieces.row(piece.card).name if is_a_row else pieces.label or "Annotation")
        return ", ".join(dict.fromkeys(names))

    def _perform(self, command: commands.Command) -> None:
        perform(self._state, self._staging.actor, command, self._staging.random, in_editor=True)

    def _named(self, handles: Iterable[int], whole: bool = True) -> list[Piece]:
        pieces = []
        for handle in handles:
            piece = self._state.pieces.get(self._staging.actor.find(handle) or 0)
            if piece is None or piece.id not in self._steps:
                raise Refused("unknown_piece", "That piece is no longer there.")
            source = self._staging.sources[piece.id]
            if (
                whole
                and source.put_by != source.made_by
                and "place" not in value_at(self._staging.settings, source.put_by)
            ):
                raise Refused("not_allowed", f"{in_words(source.put_by)} puts that here. Change that step.")
            if value_at(self._staging.settings, (*source.made_by, "place", "pilesBy")):
                raise Refused(
                    "not_allowed", f"{in_words(source.made_by)} lays out all of those piles. Change that step."
                )
            pieces.append(piece)
        return pieces

    def _by_step(self, pieces: list[Piece]) -> list[list[Piece]]:
        """The pieces of a set go as one. Those that are all alike can be parted, so each goes alone."""
        groups: dict[int, list[Piece]] = defaultdict(list)
        for piece in pieces:
            step, is_of_a_set = self._steps[piece.id], self._is_of_a_set(piece)
            groups[id(step) if is_of_a_set else piece.id].append(piece)
        return list(groups.values())

    def _is_of_a_set(self, piece: Piece) -> bool:
        placed = self._steps[piece.id].get("place")
        return (
            not placed
            or bool(placed.get("perSeat"))
            or piece.kind == "pile"
            or bool(piece.card and placed.get("card") is None)
        )

    def _own_step(self, group: list[Piece]) -> Entry:
        """One that places just these. A piece that shares a step with others like it is given its own."""
        piece, step = group[0], self._steps[group[0].id]
        others = [
            each
            for each in self._state.members(piece.place)
            if each.id != piece.id and self._steps.get(each.id) is step
        ]
        if self._is_of_a_set(piece) or not others:
            return step
        placed = step["place"]
        own = {"place": {key: value for key, value in placed.items() if key not in ("count", "spots", "pile")}}
        if piece.card:
            own["place"]["count"] = 1
        if piece.spot and placed.get("spot") is None:
            put(placed, {"spots": [each.spot for each in others], "count": len(others) if piece.card else None})
            own["place"]["spots"] = [piece.spot]
        else:
            put(placed, {"count": len(others) if len(others) > 1 or piece.card else None})
        if placed.get("at"):
            placed["at"] = point(pose_of(self._state, others[0]))
            own["place"]["at"] = point(pose_of(self._state, piece))
        self._settings["setup"].insert(self._index(step) + 1, own)
        self._steps[piece.id] = own
        return own

    def _changes(self, command: Handling, new: Piece) -> Entry:
        state = self._state
        readings: dict[type, Callable[[], Entry]] = {
            commands.Rotate: lambda: {"rotation": angle(own_angle(state, new)) or None},
            commands.Flip: lambda: {"faceUp": state.uppermost(new).face_up},
            commands.Lock: lambda: {"locked": new.locked or None},
            commands.FlipNewTop: lambda: {"flipNewTop": new.flip_new_top or None},
            commands.SetState: lambda: {"state": self._state_of(new)},
            commands.Layer: dict,
        }
        if type(command) in readings:
            return readings[type(command)]()
        changes = self._destination(new)
        if self._state.uppermost(new).whose:
            # Its `seat` says whose it is, wherever it goes.
            del changes["seat"]
        if isinstance(command, commands.Move):
            changes |= readings[commands.Rotate]() if command.turn else {}
            changes |= {} if command.face_up is None else {"faceUp": command.face_up}
        return changes

    def _write(self, step: Entry, changes: Entry) -> None:
        if "place" in step:
            put(step["place"], changes)
        elif changes.keys() & {"at", "rotation"} and changes.get("at", True):
            put(step, {key: value for key, value in changes.items() if key in ("at", "rotation")})
        elif changes:
            raise Refused("not_allowed", "A game's annotations lie on the felt, and are locked in play.")

    def _destination(self, piece: Piece) -> Entry:
        state = self._state
        holder = state.pieces.get(piece.place)
        if holder and KINDS[holder.kind].takes_setup:
            return _NOWHERE | _ONLY_WITH_AT | {"into": holder.component}
        piece = state.outermost(piece)
        space = state.spaces.get(piece.place)
        if piece.place == BOX:
            return _NOWHERE | _ONLY_WITH_AT | {"inBox": True}
        if space is None or (space.keeps_positions and not space.per_seat):
            return _NOWHERE | {"at": point(pose_of(state, piece))}
        return _NOWHERE | _ONLY_WITH_AT | {"in": space.name, "spot": piece.spot or None}

    def _state_of(self, piece: Piece) -> str | None:
        return self._state.definition.sets[piece.component].states[piece.state].name if piece.state else None

    def _append(self, placed: Entry, piece: Piece) -> None:
        step: Entry = {}
        put(step, placed | self._destination(piece))
        self._settings["setup"] = [*(self._settings.get("setup") or []), {"place": step}]
        if step.get("in") or step.get("into"):
            self._before_it_is_used(self._settings["setup"][-1], piece)

    def _append_copy(self, piece: Piece) -> None:
        if piece.kind == "annotation":
            raise Refused("not_allowed", "Copy an annotation in the list of the game's things.")
        is_as_made = piece.face_up == self._state.definition.sets[piece.component].made_face_up
        own = {"component": piece.component, "card": piece.card or None, "count": 1 if piece.card else None}
        options = {"faceUp": None if is_as_made else piece.face_up, "state": self._state_of(piece)}
        self._append(own | _NOWHERE | options | {"rotation": angle(own_angle(self._state, piece)) or None}, piece)

    def _annotate(self, command: commands.Annotate) -> None:
        entry: Entry = {}
        points = [point(Pose(*each)) for each in command.stroke]
        put(entry, {"text": command.text or None, "points": points or None, "at": point(Pose(*command.at))})
        put(entry, {"size": command.size, "color": None if command.color == "#ffffff" else command.color})
        self._settings["annotations"] = [*(self._settings.get("annotations") or []), entry]

    def _index(self, step: Entry) -> int:
        return next(index for index, each in enumerate(self._settings["setup"]) if each is step)

    def _before_it_is_used(self, step: Entry, piece: Piece) -> None:
        """New pieces come before the first step that could be a shuffle or a deal, so that it takes them in."""
        setup = self._settings["setup"]
        setup.insert(
            next((index for index, each in enumerate(setup) if "place" not in each), len(setup) - 1), setup.pop()
        )
        self._after_what_it_needs(step, piece)

    def _after_what_it_needs(self, step: Entry, piece: Piece) -> None:
        """What it lies on or in has to be there first."""
        if "place" not in step:
            return
        piece, setup = self._state.outermost(piece), self._settings["setup"]
        space = self._state.spaces.get(piece.place)
        needed = (self._steps.get(key) for key in (*piece.on, piece.id, piece.place, space.bearer if space else 0))
        last = max((self._index(each) for each in needed if each and "place" in each), default=-1)
        if last > self._index(step):
            setup.insert(last, setup.pop(self._index(step)))

    def _reorder(self, step: Entry, to: str) -> None:
        if "place" in step:
            setup = self._settings["setup"]
            placements = [index for index, each in enumerate(setup) if "place" in each]
            setup.insert(placements[-1 if to == "front" else 0], setup.pop(self._index(step)))
