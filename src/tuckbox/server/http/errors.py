"""Refuses an HTTP request with a sentence for the user."""

import re

from starlette.responses import JSONResponse, Response


class BadRequest(Exception):
    def __init__(self, message: str, status: int = 400) -> None:
        super().__init__(message)
        self.status = status


def error_reply(message: object, status: int) -> Response:
    return JSONResponse({"error": in_prose(message)}, status)


def in_prose(message: object) -> str:
    """Backticks suit a terminal, but look wrong on a web page."""
    return re.sub(r"`([^`\n]*)`", r"“\1”", str(message))
