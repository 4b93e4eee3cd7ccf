"""A relay on loopback that stands for the Wi-Fi: it can lose either direction, or be cut."""

import socket
from contextlib import suppress
from threading import Thread


class WiFi:
    def __init__(self, port):
        self.loses, self._port, self._open = set(), port, []  # "up", "down"
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        Thread(target=self._accept, daemon=True).start()

    def cut(self):
        """What was lost stays lost, and the next connection works."""
        ends, self._open = self._open, []
        for end in ends:
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
        self.loses = set()

    def close(self):
        self._open.append(self._listener)
        self.cut()
        self._listener.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                device, _ = self._listener.accept()
                server = socket.create_connection(("127.0.0.1", self._port))
                self._open += [device, server]
                for way in ((device, server, "up"), (server, device, "down")):
                    Thread(target=self._carry, args=way, daemon=True).start()

    def _carry(self, source, target, direction):
        with suppress(OSError), source:
            while data := source.recv(65_536):
                if direction not in self.loses:
                    target.sendall(data)
            target.shutdown(socket.SHUT_RDWR)
