"""Finds the function that carries out each command and each step, by the type of its last argument."""

from collections.abc import Callable
from typing import Any, TypeVar, get_args

_Handler = TypeVar("_Handler", bound=Callable[..., None])


class Handlers(dict[type, Callable[..., None]]):
    def __call__(self, handler: _Handler) -> _Handler:
        """A class must be named itself, so that a new one never falls to its parent's handler unnoticed."""
        *_, handled = (hint for name, hint in handler.__annotations__.items() if name != "return")
        for each in get_args(handled) or [handled]:
            assert each not in self, f"{each.__name__} has two handlers."
            self[each] = handler
        return handler

    def run(self, *arguments: Any) -> None:
        self[type(arguments[-1])](*arguments)

    def __missing__(self, key: type) -> Callable[..., None]:
        raise NotImplementedError(f"{key.__name__} has no handler. See docs/architecture.md.")


rule = Handlers()
"""Marks a function of a draft and a command."""
step_handler = Handlers()
"""Marks a function of a draft, a cue and a step."""
