"""Finds rules that treat sets differently although they look alike face down, so players can tell them apart."""

from collections.abc import Callable, Hashable, Iterable

from tuckbox.game.content.definition import PieceSet
from tuckbox.game.schema.board_settings import rule_for
from tuckbox.game.schema.picks import picks_in
from tuckbox.game.schema.steps import AnyStep
from tuckbox.table.model.state import TableState
from tuckbox.table.placement.acceptance import accepts, is_among
from tuckbox.table.placement.board_spots import snapping


def treatment(state: TableState, steps: Iterable[AnyStep], pieces: PieceSet) -> list[object]:
    """What these steps, the triggers and the landing rules make of a set, whether or not its face is seen."""
    answers: list[object] = [pieces.triggers]
    for pick, _ in picks_in(tuple(steps)):
        answers.append(pick.component in (None, pieces.name) and is_among(pieces, pick.kinds, pick.tags))
    for space in state.spaces.values():
        answers += [is_among(pieces, trigger.kinds, trigger.tags) for trigger in space.triggers]
        cells = space.board.named.values() if space.board else ()
        policies = (space.landing, *(cell.landing or {} for cell in cells))
        answers += [rule_for(policy, pieces.kind, pieces.name) for policy in policies]
        answers.append(space.board and snapping(space.board, pieces.kind, pieces.name))
    return answers


class LookalikeSets:
    """Which sets could have stood in for each other throughout one game."""

    def __init__(self, state: TableState) -> None:
        self._groups = [list(group) for group in state.lookalikes.groups]
        file = state.definition.file
        self._steps = [entry.step for entries in (file.setup, *file.sequences.values()) for entry in entries]
        self._part(lambda each: _build(state, each))

    def of(self, component: str) -> Hashable:
        return next((group[0].name for group in self._groups if any(it.name == component for it in group)), component)

    def note(self, state: TableState) -> None:
        """Call this after each change. A space or a bowl that takes only some sets goes by a face that it is shown."""
        if not self._groups:
            return
        bowls = (piece.id for piece in state.pieces.values() if piece.kind == "bowl")
        supplied = {supply.component for supply in map(state.top, bowls) if supply and supply.kind == "token"}
        self._part(lambda each: treatment(state, self._steps, each))
        self._part(lambda each: [accepts(space, each) for space in state.spaces.values()])
        self._part(lambda each: each.name in supplied and each.name)

    def single_out(self, component: str) -> None:
        self._part(lambda each: each.name == component)

    def _part(self, question: Callable[[PieceSet], object]) -> None:
        parts = []
        for rest in self._groups:
            answers = {each.name: question(each) for each in rest}
            while rest:
                answer = answers[rest[0].name]
                parts.append([each for each in rest if answers[each.name] == answer])
                rest = [each for each in rest if answers[each.name] != answer]
        self._groups = [part for part in parts if len(part) > 1]


def _build(state: TableState, pieces: PieceSet) -> object:
    """What a piece's record must agree in to be given another set's face. Each set's triggers fire on their own."""
    spaces = state.definition.face_spaces(pieces.name, state.settings.variant)
    states = [(each.name, each.size) for each in pieces.states]
    own_triggers = pieces.triggers and pieces.name
    return spaces, states, pieces.fields, bool(pieces.cards), pieces.back_art_in_stacks, own_triggers
