"""Works out where the server listens, and the addresses by which people reach it."""

import errno
import ipaddress
import os
import socket
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import urlsplit

import ifaddr


class CannotListen(Exception):
    """The text is a sentence for whoever runs the server."""


@dataclass
class Site:
    local: str
    """The origin for this computer's own browser."""
    usual: str
    """The origin in invitations while there is no tunnel."""
    names: frozenset[str]
    """The host names that the server always answers to."""
    on_network: bool
    public: bool
    """Whether the owner gave it an address of their own."""
    others: tuple[str, ...] = ()
    """The origins of this computer's other networks."""
    tunnel: str = ""
    """The origin of the tunnel that is running."""
    news: str = ""
    """What hosts must know, once a tunnel has broken."""

    @property
    def shared(self) -> str:
        """The origin in invitations."""
        return self.tunnel or self.usual

    def answers_to(self, host_header: str) -> bool:
        """Another site can point a name of its own at this address, but it cannot make a browser send a number."""
        name = _host_name(f"//{host_header}")
        address = _address(name)
        is_named = name in self.names or bool(name and name == _host_name(self.tunnel))
        return is_named or (address is not None and (self.on_network or address.is_loopback))

    def trusts(self, origin: str, host_header: str) -> bool:
        return origin.lower() in (self.shared, f"http://{host_header.lower()}", f"https://{host_header.lower()}")


def listen(address: str, port: int, public_url: str | None) -> tuple[socket.socket, Site]:
    public = public_origin(public_url) if public_url else None
    listener = _bind(address, port)
    bound, port = ipaddress.ip_address(listener.getsockname()[0]), listener.getsockname()[1]
    here = "127.0.0.1" if bound.is_unspecified else str(bound)
    local = _origin(here, port)
    shared, *others = (_origin(each, port) for each in (_network_addresses() if bound.is_unspecified else [here]))
    names = {"localhost", address.lower(), _host_name(public or local)}
    if not bound.is_loopback:
        computer = socket.gethostname().lower()
        names |= {computer, f"{computer.partition('.')[0]}.local"}
    on_network = not bound.is_loopback
    return listener, Site(
        local, public or shared, frozenset(names), on_network, bool(public), () if public else (*others,)
    )


def _bind(address: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    try:
        # `create_server` rewraps every failure as a plain OSError, so the name is looked up first.
        socket.getaddrinfo(address, port, family)
        listener = socket.create_server((address, port), family=family, backlog=512, dualstack_ipv6=address == "::")
        # Connections inherit it. Only uvloop would set it on them, and without it a second reply waits 40 ms.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return listener
    except (socket.gaierror, ValueError):
        cause = f"--listen takes an address of this computer, such as 0.0.0.0 for all of them, not {address!r}."
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            cause = f"Port {port} is already in use, perhaps by another tuckbox. Choose another with --port."
        elif error.errno == errno.EADDRNOTAVAIL:
            cause = f"{address} is not an address of this computer. Use --listen 0.0.0.0 for all of them."
        else:
            cause = f"Cannot listen on {address}, port {port}: {os.strerror(error.errno or 0)}."
    raise CannotListen(cause)


def public_origin(url: str) -> str:
    try:
        parts = urlsplit(url.strip().lower())
        usual_port = parts.port in (None, {"http": 80, "https": 443}.get(parts.scheme))
    except ValueError:
        parts, usual_port = urlsplit(""), True
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.path.strip("/") or "@" in parts.netloc:
        raise CannotListen(
            f"--public-url takes an address with no path, such as https://table.example.org, not {url!r}."
        )
    # A browser leaves the usual port out of the origin that it sends.
    return f"{parts.scheme}://{parts.netloc.removesuffix(f':{parts.port}') if usual_port else parts.netloc}"


def _network_addresses() -> list[str]:
    """That of the default route first. A virtual machine's or a VPN's can look just like a home network's."""
    found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)]
    usable, routed = [ip for ip in found if not ip.startswith(("127.", "169.254."))], _default_route_address()
    ranked = sorted(usable, key=lambda ip: (ip != routed, not ip.startswith("192.168."), not ip.startswith("10.")))
    return list(dict.fromkeys(ranked)) or ["127.0.0.1"]


def _default_route_address() -> str:
    """Connecting a UDP socket only looks up its route, and sends nothing. The address is one kept for documentation."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(("198.51.100.1", 9))
        return str(probe.getsockname()[0])
    return ""


def _origin(address: str, port: int) -> str:
    return f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"


def _host_name(url: str) -> str:
    try:
        return urlsplit(url).hostname or ""
    except ValueError:
        return ""


def _address(name: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(name)
    except ValueError:
        return None
