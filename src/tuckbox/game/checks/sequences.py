"""Checks that a game's sequences end, and that its components' triggers can fire."""

from collections.abc import Callable
from graphlib import CycleError, TopologicalSorter

from tuckbox.game.checks.boards import ONLY_THE_GAMES, unknown_sequences
from tuckbox.game.checks.steps import StepChecker
from tuckbox.game.schema.steps import RunStep, StopStep
from tuckbox.game.schema.traits import Traits
from tuckbox.game.text.document import Place

_CAN_HAPPEN: dict[str, Callable[[Traits], object]] = {
    "buttonPressed": lambda it: it.is_pressed,
    "timerEnded": lambda it: it.keeps_time,
    "cardRevealed": lambda it: it.piles_with,
    "shuffled": lambda it: it.piles_with,
}


def check_sequences(checker: StepChecker) -> None:
    game, document = checker.game, checker.document
    sure_calls: dict[str, dict[str, tuple[RunStep, Place]]] = {name: {} for name in game.sequences}
    for name, entries in game.sequences.items():
        may_have_stopped = False
        for step, place in checker.checked(entries, ("sequences", name)):
            may_have_stopped |= isinstance(step, StopStep)
            if (
                isinstance(step, RunStep)
                and isinstance(step.times, int)
                and step.times
                and not (step.condition or may_have_stopped)
            ):
                sure_calls[name].setdefault(step.sequence, (step, place))
    for players in range(game.players.min, game.players.max + 1):
        calls = {
            name: [callee for callee, (step, _) in called.items() if not step.players or players in step.players]
            for name, called in sure_calls.items()
        }
        try:
            TopologicalSorter(calls).prepare()
        except CycleError as error:
            loop = error.args[1][::-1]
            way = ", which runs ".join(f"`{name}`" for name in loop[1:])
            message = f"`{loop[0]}` never ends: it runs {way}. Give this step an `if`, or put a `stopIf` before it."
            document.error(sure_calls[loop[0]][loop[1]][1], message)
    for place, fault in unknown_sequences(game.triggers, game.sequences):
        document.error(place, fault)
    for index, trigger in enumerate(game.triggers):
        if trigger.event != "turnStarted":
            message = f"`{trigger.event}` happens to a space or a component. Put this trigger on one."
            document.error(("triggers", index, "event"), message)
        elif trigger.kinds or trigger.tags:
            document.error(("triggers", index), "A turn is no piece, so this trigger takes no `kinds` or `tags`.")
    for name, component in game.components.items():
        for inside, fault in unknown_sequences(component.triggers, game.sequences):
            document.error(("components", name, *inside), fault)
        for index, trigger in enumerate(component.triggers):
            place = ("components", name, "triggers", index, "event")
            if trigger.event == "turnStarted":
                document.error(place, ONLY_THE_GAMES)
            elif trigger.event not in _CAN_HAPPEN:
                document.error(place, f"`{trigger.event}` happens to a space. Put this trigger on one.")
            elif not _CAN_HAPPEN[trigger.event](component.traits):
                document.error(place, f"`{name}` is a {component.kind}, so `{trigger.event}` never happens to it.")
