"""Starts the server, and tells its owner where guests can find it."""

import io
import re
import socket
import sys
from contextlib import suppress
from ipaddress import ip_address

import psutil
import segno
import uvicorn

from explainer.options import Options
from explainer.server.app import create_app
from explainer.server.routes import MAX_MESSAGE
from explainer.text.strings import Words
from explainer.text.terminal import can_show
from explainer.ui.sharing import is_local

EVERY_INTERFACE = ("0.0.0.0", "::")
VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|lx[cd]br|u?tun|tap|wg|zt)|vmnet|vmware|vbox|virtual|tailscale|zerotier|vpn|bluetooth",
    re.IGNORECASE,
)
WIRELESS = re.compile(r"^wl|wi-?fi|wireless|무선", re.IGNORECASE)


def home_addresses() -> list[str]:
    """This machine's addresses on its networks, the likeliest to be the home Wi-Fi first."""
    up = {name for name, link in psutil.net_if_stats().items() if link.isup}
    found = [
        (
            bool(VIRTUAL.search(name)),
            not WIRELESS.search(name),
            entry.address.endswith(".1"),  # the gateway of a network that this machine made, whatever its name
            not entry.address.startswith("192.168."),
            entry.address,
        )
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET
    ]
    usable = (address for *_, address in sorted(found))
    return [address for address in usable if not (ip_address(address).is_loopback or ip_address(address).is_link_local)]


def announce(host: str, port: int, t: Words, public_url: str = "") -> None:
    def site(name: str) -> str:
        return f"http://[{name}]:{port}/" if ":" in name else f"http://{name}:{port}/"

    own = site("127.0.0.1" if host in EVERY_INTERFACE else host)
    network = [site(address) for address in home_addresses()] if host in EVERY_INTERFACE else [own]
    for_guests = [address for address in (public_url, *network) if address and not is_local(address)]
    print(t("ui.serve.open", address=own))
    if not for_guests:
        print(t("ui.serve.no_network" if host in EVERY_INTERFACE else "ui.serve.only_here"))
    for address in for_guests:
        print(t("ui.serve.guests", address=address))
    if for_guests:
        code = io.StringIO()
        segno.make(for_guests[0], micro=False).terminal(code, compact=True, border=2)
        if can_show(code.getvalue()):  # some terminals have no block characters
            print(code.getvalue(), end="")
    sys.stdout.flush()


def serve(host: str, port: int, lang: str, options: Options) -> int:
    t = Words(lang)
    try:
        listener = socket.create_server(
            (host, port),
            family=socket.AF_INET6 if ":" in host else socket.AF_INET,
            backlog=2048,
            dualstack_ipv6=host == "::",  # every interface, so also the IPv4 addresses that we announce
        )
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        print(t("ui.serve.cannot_listen", host=host, port=port, cause=cause), file=sys.stderr)
        return 2
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    config = uvicorn.Config(
        create_app(options),
        log_level="warning",
        access_log=False,
        ws_max_size=MAX_MESSAGE,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=2,
    )
    announce(host, port, t, options.public_url)
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])
    return 0
