"""Choosing a port to listen on."""

import os
import socket
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

Started = TypeVar("Started")

USUAL_PORT, SPARE_PORTS = 8765, 20


def start_on(port: int | None, last: int, start: Callable[[int], Started]) -> Started:
    """A stated `port` must be free. For None it tries the usual ones, and for 0 any will do."""
    if not port:  # the `last` one comes first, since a device knows its owner only there
        spares = range(USUAL_PORT, USUAL_PORT + SPARE_PORTS) if port is None else ()
        for spare in filter(None, [last, *spares]):
            with suppress(ValueError):
                return start_on(spare, last, start)
    try:
        return start(port or 0)
    except OSError as error:
        raise unusable(port or 0, error) from None


def unusable(port: int, error: OSError) -> ValueError:
    return ValueError(
        f"Port {port} cannot be used: {error.strerror}. Close whatever has it, or give another."
    )


def check_free(port: int) -> None:
    """macOS and Windows would let loopback share a port with a program that is open to all."""
    with socket.socket() as probe:
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, os.name != "nt")
        probe.bind(("0.0.0.0", port))  # it never listens
