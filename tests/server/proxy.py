"""An HTTPS proxy on loopback, which serves another server under a sub-path."""

import select
import socket
import ssl
import subprocess
from contextlib import contextmanager, suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread

from tests.browser.lab import PLAIN

SUB_PATH = "/maths/live/"


class Forwarder(BaseRequestHandler):
    """Like nginx by default, it names the server behind it as the host."""

    def handle(self):
        with suppress(OSError), self.server.tls.wrap_socket(self.request, True) as browser:
            head = b""
            while not head.endswith(b"\r\n\r\n"):
                if not (more := browser.recv(4096)):
                    return
                head += more
            first, *headers = head.decode().strip().split("\r\n")
            if f" {SUB_PATH}" not in first:
                self.server.strays.append(first)
                return
            kept = [each for each in headers if not each.startswith(("Host:", "Connection:"))]
            connection = "upgrade" if "Upgrade: websocket" in headers else "close"
            ours = [f"Host: 127.0.0.1:{self.server.behind}", f"Connection: {connection}"]
            lines = [first.replace(SUB_PATH, "/", 1), *ours, *kept, "", ""]
            with socket.create_connection(("127.0.0.1", self.server.behind)) as server:
                server.sendall("\r\n".join(lines).encode())
                _relay(browser, server)


def _relay(one, other):
    while True:
        for ready in select.select([one, other], [], [])[0]:
            if not (data := ready.recv(1 << 16)):  # more than a TLS record, so none is left behind
                return
            (other if ready is one else one).sendall(data)


@contextmanager
def https_proxy(folder):
    """Set the port `behind` it. It fails if anything outside the sub-path was asked for."""
    key, certificate = folder / "key.pem", folder / "certificate.pem"
    make = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", f"/CN={PLAIN}"]
    subprocess.run([*make, "-keyout", key, "-out", certificate], check=True, capture_output=True)
    with ThreadingTCPServer(("127.0.0.1", 0), Forwarder) as proxy:
        proxy.daemon_threads, proxy.strays = True, []
        proxy.tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        proxy.tls.load_cert_chain(certificate, key)
        proxy.address = f"https://{PLAIN}:{proxy.server_address[1]}{SUB_PATH}"
        Thread(target=proxy.serve_forever, daemon=True).start()
        try:
            yield proxy
        finally:
            proxy.shutdown()
    assert proxy.strays == []
