"""Finds the secrets that a game's sequences and triggers reveal: everyone sees what they do, and can infer why."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random

from tuckbox.game.content.definition import LoadedGame
from tuckbox.game.schema import steps
from tuckbox.game.schema.picks import HERE, Measure, PieceChoice, picks_in
from tuckbox.game.schema.space_layouts import number_in_layout
from tuckbox.game.text.problems import Problem
from tuckbox.playtest.audit.entitlement import Entitlement
from tuckbox.sight.naming import listed
from tuckbox.table.automation.picks import is_wanted
from tuckbox.table.lifecycle.setup import set_up
from tuckbox.table.model.records import Space
from tuckbox.table.placement.acceptance import is_among

_DONE_IN_PRIVATE = {
    "cardRevealed": "turning a card face up",
    "shuffled": "a shuffle",
    "buttonPressed": "a press",
    "timerEnded": "the end of a timer",
}
_MOST_NAMED = 3


class SequenceLeaks:
    def __init__(self, game: LoadedGame, players: int, variant: str | None) -> None:
        self._game = game
        self._variant = variant
        self._state = set_up(game, players, variant, Random(0))
        self._entitlement = Entitlement(self._state)
        self._spaces = [space for _, space in sorted(self._state.spaces.items())]

    def warnings(self) -> Iterator[Problem]:
        """Setup is left out: it runs before anyone holds a card, and a designer means it to read them."""
        for space in self._spaces:
            yield from self._of_triggers(space)
        for name, homes in self._run_in_play().items():
            for entry, line in zip(self._steps(name), self._game.sequence_lines[name], strict=True):
                if entry.variant in (None, self._variant):
                    for cause in filter(None, self._of_step(entry, homes)):
                        yield Problem(self._game.file, line, f"`{name}` {cause}")

    def steps_in_play(self) -> list[steps.AnyStep]:
        return [step for name in self._run_in_play() for step in self._steps(name)]

    def _steps(self, sequence: str) -> list[steps.AnyStep]:
        return [entry.step for entry in self._game.definition.file.sequences[sequence]]

    def _run_in_play(self) -> dict[str, set[int]]:
        """Each sequence that a trigger can reach, with the spaces that are known to be `here` for it."""
        waiting = [(trigger.run, space.id) for space in self._spaces for trigger in space.triggers]
        waiting += [(trigger.run, 0) for each in self._game.definition.sets.values() for trigger in each.triggers]
        waiting += [(trigger.run, 0) for trigger in self._game.definition.file.triggers]
        reached: dict[str, set[int]] = {}
        while waiting:
            name, home = waiting.pop()
            if home not in reached.setdefault(name, set()):
                reached[name].add(home)
                waiting += [(step.sequence, home) for step in self._steps(name) if isinstance(step, steps.RunStep)]
        return reached

    def _of_triggers(self, space: Space) -> Iterator[Problem]:
        for trigger in space.triggers if self._is_private(space) else ():
            deed = _DONE_IN_PRIVATE.get(trigger.event)
            if deed is None and self._count_is_secret(space):
                deed = "a piece coming or going"
            if deed and not self._stays_here(trigger.run):
                cause = f"runs `{trigger.run}` on {deed}, which not everyone can see. What it does can give that away."
                yield Problem(self._game.file, self._game.space_lines.get(space.name), f"`{space.name}` {cause}")

    def _stays_here(self, sequence: str) -> bool:
        return all(
            step.in_place and {spaces.name for spaces in step.spaces_chosen().values()} == {(HERE,)}
            for step in self._steps(sequence)
        )

    def _of_step(self, step: steps.AnyStep, homes: set[int]) -> Iterator[str | None]:
        if isinstance(step, steps.SendHomeStep):
            yield self._of_sending_home(step, homes)
        for pick, inside in picks_in(step):
            if isinstance(pick, Measure):
                yield self._of_pick(pick, homes, filter(None, [pick.field])) if pick.measure != "players" else None
            elif step.reads_in_secret:
                continue
            elif not inside:
                yield self._of_pick(pick, homes, step.names_of("field", reserved=True).values(), step.in_place)
            else:
                yield self._of_pick(pick, homes, counts=True)

    def _of_sending_home(self, step: steps.SendHomeStep, homes: set[int]) -> str | None:
        """Where a card goes tells which it was, unless all of its set go to one place."""
        state = self._state
        sets = {name for name, each in state.definition.sets.items() if each.cards and is_wanted(state, step, name)}
        goals = {(each.component, each.home) for each in state.pieces.values() if each.component in sets}
        meant = (space for space in self._spaces if not step.space or self._is_meant(space, step, homes))
        covered = [space for space in meant if self._is_private(space) or space.arrangement in ("stack", "bag")]
        if covered and len(goals) > len({component for component, _ in goals}):
            return f"sends cards home from {_names(covered)}. Players can tell which they were from where they go."
        return None

    def _of_pick(
        self, pick: PieceChoice, homes: set[int], read: Iterable[str] = (), in_place: bool = False, counts: bool = False
    ) -> str | None:
        spaces = [space for space in self._spaces if self._is_meant(space, pick, homes)]
        private = [space for space in spaces if self._is_private(space)]
        fields = [*(clause.field for clause in pick.where), *read, *(["whose"] if pick.whose else [])]
        totals = isinstance(pick, Measure) and pick.measure in ("total", "position")
        what = f"the {listed([f'`{field}`' for field in dict.fromkeys(fields)])} of cards" if fields else "numbers"
        if isinstance(pick, Measure) and pick.measure == "position" and not fields:
            what = "positions"
        if pick.read_hidden and (fields or totals):
            return f"reads {what} that are hidden (`readHidden`). What it then does tells players something about them."
        # Sorting or flipping within a private space is as private as the space.
        if private and (fields or totals) and not in_place:
            return f"depends on {what} in {_names(private)}. The other players can tell from what it does."
        if not (counts or isinstance(pick, Measure)):
            return None
        if uncounted := [space for space in private if self._count_is_secret(space)]:
            return f"counts what is in {_names(uncounted)}, which is secret. Players can tell from what it does."
        backless = [space for space in spaces if space.arrangement == "bag" or self._is_closed(space)]
        if backless and pick.space and (pick.component or pick.kinds or pick.tags):
            return f"checks what sort of pieces are in {_names(backless)}. Players can tell from what it does."
        return None

    def _is_meant(self, space: Space, pick: PieceChoice, homes: set[int]) -> bool:
        choice = pick.space
        if choice is None:
            # Cards get everywhere. Dice and counters are taken to stay where setup puts them.
            sets = self._game.definition.sets
            there = (sets[name] for name in self._state.tally(space.id) if pick.component in (None, name))
            return bool(pick.where) or any(is_among(each, pick.kinds, pick.tags) for each in there)
        is_listed = any(name == space.name or number_in_layout(name, space.name) for name in choice.name)
        is_named = not choice.name or is_listed or (HERE in choice.name and space.id in homes)
        return is_named and (not choice.tag or choice.tag.strip().casefold() in space.tags)

    def _is_private(self, space: Space) -> bool:
        return self._entitlement.shut_out(space.id, 0)

    def _is_closed(self, space: Space) -> bool:
        around = (space, *self._state.around(space))
        return self._is_private(space) and any(each.others_see != "everything" for each in around)

    def _count_is_secret(self, space: Space) -> bool:
        """Those who are shut out get one count, for the outermost such space and all within it."""
        outer = self._state.outer(space)
        return space.others_see == "nothing" or bool(outer and self._is_private(outer))


def _names(spaces: Sequence[Space]) -> str:
    names = [f"`{name}`" for name in dict.fromkeys(space.name for space in spaces)]
    return listed([*names[:_MOST_NAMED], *(["other spaces"] if names[_MOST_NAMED:] else [])])
