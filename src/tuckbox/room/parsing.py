"""Parses a client's request, which may contain anything at all."""

import re

from msgspec import MsgspecError, Struct, json

from tuckbox.game.text.characters import storable
from tuckbox.protocol.messages import Refusal
from tuckbox.protocol.requests import MAX_REQUEST_BYTES, AnyRequest

_decode = json.Decoder(AnyRequest).decode
_OUT_OF_BOUNDS = re.compile(
    r"Expected `\w+`(?P<length> of length)? (?P<side>[<>])= (?P<limit>-?[\d.]+) - at `.*\.(?P<field>\w+)[\d\[\]]*`"
)


class _Numbered(Struct):
    number: int = 0


def read_request(raw: str | bytes) -> AnyRequest | Refusal:
    if len(raw) > MAX_REQUEST_BYTES:
        return Refusal(0, "not_allowed", f"That request is over the limit of {MAX_REQUEST_BYTES // 1024} KiB.")
    try:
        request: AnyRequest = _decode(raw)
    except (MsgspecError, RecursionError, UnicodeError) as error:
        return Refusal(number_of(raw), "not_allowed", _in_plain_words(str(error)[:200]))
    return request


def _in_plain_words(cause: str) -> str:
    found = _OUT_OF_BOUNDS.fullmatch(cause)
    if found is None:
        return f"That request could not be read: {storable(cause)}."
    bound = f"{'at least' if found['side'] == '>' else 'at most'} {float(found['limit']):,.10g}"
    return f"{'The length of `' if found['length'] else '`'}{found['field']}` must be {bound}."


def number_of(raw: str | bytes) -> int:
    """So that the sender is not left waiting for an answer."""
    try:
        number = json.decode(raw, type=_Numbered).number
    except (MsgspecError, RecursionError, UnicodeError):
        return 0
    return number if 0 < number <= 2**53 else 0
