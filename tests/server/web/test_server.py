"""Where the server listens, what it serves, and its limits."""

import gzip
import socket
import struct
from http.client import HTTPConnection

import pytest
from websocket import WebSocketBadStatusException

from monojr_widget.server import limits
from monojr_widget.server.room.connections import TOO_MANY
from monojr_widget.server.web import rate
from monojr_widget.server.web.rate import Rate
from tests.server.client import join, teacher

# Also loopback, but out of reach of a server that listens only on 127.0.0.1.
OTHER = "127.0.0.2"


def get(server, path, host="127.0.0.1", **headers):
    connection = HTTPConnection(host, server.port)
    connection.request("GET", path, headers=headers)
    return connection.getresponse()


def test_it_listens_beyond_this_computer_only_while_it_is_open(server):
    here = join(server.url, "Ana")
    with pytest.raises(ConnectionRefusedError):
        get(server, "/", OTHER)
    server.listen(everywhere=True)
    away = join(server.url.replace("127.0.0.1", OTHER), "Ben")
    kept = HTTPConnection(OTHER, server.port)
    kept.request("GET", "/")
    assert b"<!doctype html>" in kept.getresponse().read()
    server.listen(everywhere=False)
    with pytest.raises(ConnectionRefusedError):
        get(server, "/", OTHER)
    with pytest.raises(ConnectionError):
        away.until(lambda: False)
    assert kept.sock.recv(1) == b""
    assert here.act("any", "say", 1)["answer"] == 1


def test_a_port_that_is_taken_leaves_it_on_loopback(server):
    with socket.create_server((OTHER, server.port)), pytest.raises(OSError, match="in use"):
        server.listen(everywhere=True)
    assert (server.is_open, get(server, "/").status) == (False, 200)


@pytest.mark.parametrize(
    "path", ["/.room/room.json", "/../pyproject.toml", "/api/contents", "/widget.js", "/lab"]
)
def test_it_serves_no_file(server, path):
    assert get(server, path).status == 404


def test_the_pupils_page_is_under_600_kb_even_unpacked(server):
    paths = ("/", "/room-pupil.js", "/room-pupil.css")
    assert sum(len(get(server, path).read()) for path in paths) < 600_000
    packed = get(server, paths[1], **{"Accept-Encoding": "gzip"})
    assert gzip.decompress(packed.read()) == get(server, paths[1]).read()


@pytest.mark.parametrize("origin", ["http://other.test", "http://127.0.0.1:1", "null", ""])
def test_another_sites_page_cannot_connect(server, origin):
    stated = {"suppress_origin": True, "header": [f"Origin: {origin}"]}
    for connect in (
        lambda: join(server.url, "Ana", **stated),
        lambda: teacher(server.teacher_url, **stated),
    ):
        with pytest.raises(WebSocketBadStatusException, match="403"):
            connect()


def test_a_proxys_address_is_an_origin_of_its_own(server):
    server.address = "https://school.test/maths/"
    assert join(server.url, "Ana", origin="https://school.test").door["state"] == "in"


@pytest.mark.parametrize(
    "text",
    [
        "not JSON",
        "[]",
        '{"view": 1, "message": {"id": "1"}}',
        '{"view": "a", "message": {"id": "1", "value": NaN}}',
        "[" * 100_000,
        '{"view": "a", "message": {"id": "1", "value": "%s"}}' % ("x" * limits.MESSAGE_BYTES),
    ],
    ids=range(6),
)
def test_a_bad_message_ends_only_its_own_connection(server, text):
    ana, ben = join(server.url, "Ana"), join(server.url, "Ben")

    def send_and_listen():  # the server may hang up before a long one has all gone
        ana.socket.send(text)
        ana.until(lambda: False)

    with pytest.raises(ConnectionError):
        send_and_listen()
    assert ben.act("any", "say", 1)["answer"] == 1
    assert server.room.activity.heard == [("Ben", 1)]


def test_only_the_teacher_may_send_a_large_message(server):
    large = "x" * 2 * limits.MESSAGE_BYTES
    assert teacher(server.teacher_url).act("host", "add", large)["answer"] == len(large)


def test_too_many_unanswered_messages_are_refused_even_if_she_connects_again(server):
    ana = join(server.url, "Ana")
    for number in range(limits.MOST_UNANSWERED):
        ana.send("any", "ignore", number)
    assert ana.act("any", "say", "more")["error"] == TOO_MANY
    ana.connect()
    assert ana.act("any", "say", "more")["error"] == TOO_MANY
    assert join(server.url, "Ben").act("any", "say", 1)["answer"] == 1


def test_a_flood_is_slowed_and_kept_in_order(server, monkeypatch):
    booked, book = [], Rate.book
    monkeypatch.setattr(Rate, "book", lambda it, _: booked.append(book(it, 100)) or 0)
    ana = join(server.url, "Ana")
    for number in range(149):
        ana.act("any", "say", number)
    assert [value for _, value in server.room.activity.heard] == list(range(149))
    assert booked[limits.MESSAGES_AT_ONCE - 1] == pytest.approx(0)
    assert booked[-1] == pytest.approx(50 / limits.MESSAGES_A_SECOND)


def test_wrong_codes_slow_only_typed_codes_and_lock_nobody_out(server, monkeypatch):
    ana, waits, book = join(server.url, "Ana"), [], Rate.book
    typed = server.typed_codes["127.0.0.1"]
    monkeypatch.setattr(typed, "book", lambda _: waits.append(book(typed, 100)) or 0)
    for _ in range(limits.CODES_AT_ONCE + 4):
        assert join(server.url, "Eve", hello={"code": "AAAAAA"}).door["state"] == "code"
    assert join(server.url, "Ben", hello={"code": server.room.code}).door["state"] == "in"
    assert waits[-1] == pytest.approx(5 / limits.CODES_A_SECOND)
    waited = len(waits)
    assert (ana.connect(), join(server.url, "Cy").door["state"]) == ("in", "in")
    assert len(waits) == waited


def test_a_flood_of_codes_books_no_turns_beyond_ten_seconds(server, monkeypatch):
    monkeypatch.setattr(rate, "monotonic", lambda: 100)
    typed = server.typed_codes["127.0.0.1"]
    while (wait := typed.book(100)) <= limits.HELLO_SECONDS:
        pass
    with pytest.raises(ConnectionError):
        join(server.url, "Eve", hello={"code": "AAAAAA"})
    assert typed.book(100) == pytest.approx(wait + 1 / limits.CODES_A_SECOND)


def test_past_the_limit_on_connections_the_oldest_that_is_not_in_gives_way(server, monkeypatch):
    monkeypatch.setattr(limits, "MOST_SOCKETS", 4)
    ana, screen = join(server.url, "Ana"), teacher(server.teacher_url)
    with socket.create_connection(("127.0.0.1", server.port)) as silent:
        waiting = join(server.url, "Ana", hello={"isBack": True})
        ben = join(server.url, "Ben")
        assert (silent.recv(1), len(server.room.door.requests)) == (b"", 1)
    cy = join(server.url, "Cy")
    with pytest.raises(ConnectionError):
        waiting.until(lambda: False)
    assert [each.act("any", "say", 1)["answer"] for each in (ana, ben, cy)] == [1, 1, 1]
    assert screen.act("host", "add", "x")["answer"] == 1


def test_a_scanner_or_a_device_that_drops_prints_nothing(server, caplog):
    with socket.create_connection(("127.0.0.1", server.port)) as dropping:
        dropping.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        dropping.send(b"GET /room-pupil.js HTTP/1.1\r\nHost: a\r\n\r\n" * 2)
    scanner = HTTPConnection("127.0.0.1", server.port)
    scanner.request("POST", "/socket")
    assert (scanner.getresponse().status, caplog.text) == (405, "")
