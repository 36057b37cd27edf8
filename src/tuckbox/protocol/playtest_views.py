"""Defines what a viewer is sent about replays, notes and a game's end."""

from typing import Literal

from tuckbox.protocol.views import Wire

StepMark = Literal["", "began", "ended", "checkpoint", "revised", "rewound", "resumed"]


class StepView(Wire):
    at: int
    """In Unix milliseconds."""
    text: str = ""
    seat: int = 0
    mark: StepMark = ""
    abandoned: bool = False
    """A rewind has left it behind."""


class NoteView(Wire):
    name: str
    seat: int
    text: str
    component: str
    """With `card`, what it is pinned to. Empty for a note on the moment."""
    card: str
    card_name: str
    is_secret: bool
    """Only its writer's seat has it."""
    passage: str
    """Of the rules, which it marks as unclear."""


class SurveyView(Wire):
    question: str
    answer: Literal["scale", "yesNo", "text"]


class EndingView(Wire):
    winners: tuple[int, ...]
    scores: tuple[float | None, ...]
    """From seat 1 on."""


class OpenSurvey(Wire):
    questions: tuple[SurveyView, ...]
    given: tuple[int | str | None, ...]
    """This viewer's own answers. Empty until they have sent some."""
