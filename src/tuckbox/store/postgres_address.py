"""Reads a PostgreSQL address as hosting companies hand it out, which is for libpq and not for our driver."""

import os
import ssl
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlencode

from tuckbox.store.contract import StoreError

_SECONDS_TO_CONNECT = 3
# The driver would send these to the server as settings, which refuses them. They only tune libpq.
_OF_LIBPQ = ("keepalives", "tcp_user_timeout", "gssencmode", "sslcompression", "sslsni", "fallback_application_name")


def connection_arguments(url: str) -> dict[str, Any]:
    base, _, query = url.partition("?")
    options = {key: value for key, value in parse_qsl(query) if not key.startswith(_OF_LIBPQ)}
    seconds = options.pop("connect_timeout", "")
    if seconds and not seconds.isdigit():
        raise StoreError("--store: `connect_timeout` must be a whole number of seconds.")
    arguments: dict[str, Any] = {"timeout": int(seconds or 0) or _SECONDS_TO_CONNECT}
    # The driver has no channel binding. Checking the certificate keeps out the same eavesdropper.
    if options.pop("channel_binding", "") == "require":
        options["sslmode"] = "verify-full"
    roots = options.get("sslrootcert") or os.environ.get("PGSSLROOTCERT")
    has_no_roots = not roots and not (Path.home() / ".postgresql" / "root.crt").exists()
    if roots == "system" or (has_no_roots and options.get("sslmode", "").startswith("verify-")):
        arguments["ssl"] = context = ssl.create_default_context()
        if "sslcert" in options:
            context.load_cert_chain(options["sslcert"], options.get("sslkey"), options.get("sslpassword"))
    elif roots and not Path(roots).is_file():
        raise StoreError(f"--store: there is no file {roots}, which `sslrootcert` names.")
    return arguments | {"dsn": f"{base}?{urlencode(options)}"}
