"""Where the room listens, and the addresses at which a phone may find it."""

import ipaddress
import re
from collections.abc import Iterable
from typing import NamedTuple


class Listen(NamedTuple):
    host: str
    port: int


# The same port each time lets a phone's browser remember who it is.
EVERYWHERE = Listen("0.0.0.0", 8642)
LOOPBACK = Listen("127.0.0.1", 0)

_VIRTUAL = re.compile(
    r"^(br-|cni|docker|lxc|lxd|podman|ppp|tap|tun|utun|veth|virbr|vmnet|wg|zt)"
    r"|bridge|hyper-v|tailscale|tunnel|vbox|virtual|vmware|vpn|wireguard|wsl",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^wl|wi-?fi|wireless", re.IGNORECASE)
_HOME_NETWORKS = [ipaddress.ip_network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


def hosts_for(listen: Listen) -> list[str]:
    """As they stand in a URL, the likeliest first."""
    if not ipaddress.ip_address(listen.host).is_unspecified:
        return [f"[{listen.host}]" if ":" in listen.host else listen.host]
    import ifaddr

    found = ((adapter.nice_name, each.ip) for adapter in ifaddr.get_adapters() for each in adapter.ips)
    return ranked((name, ip) for name, ip in found if isinstance(ip, str)) or [LOOPBACK.host]


def ranked(adapters: Iterable[tuple[str, str]]) -> list[str]:
    """Takes each adapter's name and IPv4 address. A home network comes before a VPN or a container's."""

    def unlikeliness(adapter: tuple[str, str]) -> tuple[int, ...]:
        name, address = adapter[0], ipaddress.ip_address(adapter[1])
        network = next((rank for rank, each in enumerate(_HOME_NETWORKS) if address in each), 3)
        return address.is_link_local, bool(_VIRTUAL.search(name)), not _WIRELESS.search(name), network

    outward = (each for each in adapters if not ipaddress.ip_address(each[1]).is_loopback)
    return list(dict.fromkeys(address for _name, address in sorted(outward, key=unlikeliness)))
