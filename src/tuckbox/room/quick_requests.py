"""Picks out the common requests that are nearly always quick. All others are taken to be heavy."""

from tuckbox.protocol.messages import Refusal
from tuckbox.protocol.requests import Act, AnyRequest, Clock, Hold, Ping, Point, Say
from tuckbox.table.model.commands import Adjust, Draw, Exhaust, Flick, Flip, Move, Roll, Rotate, Send

LONGEST_QUICK_REQUEST = 2_000
"""In bytes. A longer one names many pieces."""

_REQUESTS = frozenset((Point, Hold, Ping, Clock, Refusal))
_COMMANDS = frozenset((Move, Flick, Send, Flip, Rotate, Exhaust, Draw, Roll, Adjust, Say))


def may_be_quick(request: AnyRequest | Refusal) -> bool:
    return type(request.command) in _COMMANDS if type(request) is Act else type(request) in _REQUESTS
