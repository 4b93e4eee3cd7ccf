"""A room and its server, started and stopped together. A notebook and `monojr-class` share this."""

from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from threading import RLock, Thread
from time import sleep

from ...core.interrupts import uninterrupted
from ...presenters.views import Presenter
from ..room.activity import Activity
from ..room.live_room import LiveRoom
from ..web.addresses import Network, likeliest, networks
from ..web.open_files import allow_open_files
from ..web.pages import LOOPBACK
from ..web.ports import start_on, unusable
from ..web.server import Server
from .arrivals import Arrivals

Make = Callable[[Path], Activity]  # for a folder

LOOK_SECONDS = 3  # between looks at the clock and the network, neither of which tells of a change
STOPPED = "This room has stopped. Open it again first."


class Service:
    """`screen` makes the host's presenter. Its page has the `secret`, or else the folder's.

    The `watchers` hear of every change, mostly on another thread, and outlast any one server.
    """

    server: Server  # once it has started; after it has stopped, the last one
    _make: Make
    _stated_port: int | None

    def __init__(self, screen: Callable[["Service"], Presenter], secret: str = "") -> None:
        self.room: LiveRoom | None = None
        self.activity: Activity | None = None  # the last one, even after it has ended
        self.watchers: list[Callable[[], None]] = []
        self.is_running = False
        self.last_port = 0  # on which people joined before a restart, until it is opened again
        self.arrivals = Arrivals()
        self.networks: list[Network] = []
        self._screen, self._secret = screen, secret
        self._chosen: str | None = None
        self._lock = RLock()

    @property
    def network(self) -> str | None:
        """The address that other devices are given."""
        addresses = [each.address for each in self.networks]
        return self._chosen if self._chosen in addresses else likeliest(self.networks)

    @property
    def local_address(self) -> str:
        return f"http://{LOOPBACK}:{self.server.port}/"

    @property
    def public_address(self) -> str | None:
        """None unless another device could use it."""
        server, network = self.server, self.network
        if self.is_running and server.address:
            return server.address
        return f"http://{network}:{server.port}/" if server.is_open and network else None

    @property
    def url(self) -> str:
        return self.link(self.public_address or self.local_address)

    @property
    def teacher_url(self) -> str:
        return f"{self.local_address}teacher#{self.server.secret}"

    def link(self, address: str) -> str:
        assert self.room
        return f"{address}#{self.room.register.long_code}"

    def running_room(self) -> LiveRoom:
        if not (self.is_running and self.room):
            raise ValueError(STOPPED)
        return self.room

    def start(self, port: int | None = None, address: str | None = None, usual: int = 0) -> None:
        """With no room yet. A `port` must be free, but the `usual` one is only tried first."""
        with self._lock:
            self._use(self._new_server(port, usual), port, address)

    def show(
        self,
        folder: Path,
        make: Make,
        port: int | None = None,
        address: str | None = None,
        instead_of: Collection["Service"] = (),
        made: Activity | None = None,
    ) -> None:
        """Starts whatever is not yet running. A failure leaves all as it was.

        A running server keeps any port and address that were stated, unless others are given.
        """
        with self._lock, self.changing():
            was_running = self.is_running
            before = (self.room.folder, self._make) if self.room and self.room.activity else None
            with ExitStack() as undo:
                activity = made or make(folder)
                undo.callback(activity.end)
                for each in (self, *instead_of):
                    each.check_saved()
                room = self._room_in(folder, undo)
                for other in instead_of:  # which may have this room's port
                    undo.callback(other.open, other.server.is_open)
                    other.close()
                last_port = room.register.port
                server = self._server_on(port, last_port, undo)
                with room.changing():
                    room.register.port = server.port
                undo.pop_all()
            if room is not self.room:
                self.last_port = last_port if room.people and not server.is_open else 0
            server.secret = self._secret or room.register.secret
            server.serve(room)
            self.room, self.activity, self._make = room, activity, make
            self._use(server, port, address or server.address)
            try:
                room.begin(activity)
            except BaseException:  # the last activity has ended by now, so it begins afresh
                if before:
                    self.show(*before)
                elif not was_running:
                    self.close()
                raise

    def open(self, everywhere: bool = True) -> None:
        """It starts again if it has stopped."""
        with self._lock, self.changing():
            if self.room and not self.is_running:
                self.show(self.room.folder, self._make, self._stated_port, self.server.address)
            if everywhere and not self.server.is_open:
                self.server.is_visited, self.arrivals = False, Arrivals()
            try:
                self.server.listen(everywhere)
            except OSError as error:
                raise unusable(self.server.port, error) from None
            if everywhere:
                self.last_port = 0

    def choose(self, address: object) -> None:
        self.networks = networks()
        addresses = [each.address for each in self.networks]
        if address not in addresses:
            known = ", ".join(addresses) or "none"
            raise ValueError(f"That is not one of this computer's addresses. It has: {known}.")
        with self.changing():
            self._chosen = str(address)

    def check_saved(self) -> None:
        if self.activity:
            self.activity.check_saved()

    def close(self) -> None:
        with self._lock, uninterrupted():
            if self.is_running:
                with self.changing():
                    self.is_running = False
                    self.server.stop()

    @contextmanager
    def changing(self) -> Iterator[None]:
        try:
            yield
        finally:
            if self.is_running:
                self.server.changed()
            self._tell_watchers()

    def _tell_watchers(self) -> None:
        for watcher in list(self.watchers):
            watcher()

    def _room_in(self, folder: Path, undo: ExitStack) -> LiveRoom:
        if self.is_running and self.room and is_same(self.room.folder, folder):
            return self.room
        room = LiveRoom(folder)
        undo.callback(room.close)
        return room

    def _server_on(self, port: int | None, usual: int, undo: ExitStack) -> Server:
        """A device knows its owner only at one port, so the server goes to the `usual` one."""
        if not self.is_running:
            server = self._new_server(port, usual)
            undo.callback(server.stop)
            return server
        server = self.server
        undo.callback(server.move, server.port)
        if port:
            start_on(port, usual, server.move)
        elif usual and not (self._stated_port or server.address):
            with suppress(OSError):
                server.move(usual)
        return server

    def _new_server(self, port: int | None, usual: int) -> Server:
        allow_open_files()
        screen = partial(self._screen, self)
        return start_on(port, usual, lambda free: Server(free, self._secret, screen))

    def _use(self, server: Server, port: int | None, address: str | None) -> None:
        server.address = address
        if self.is_running:
            self._stated_port = port or self._stated_port
            return
        self.server, self._stated_port, self.networks = server, port or None, networks()
        self.is_running = True
        server.watchers.append(self._tell_watchers)
        Thread(target=self._keep_looking, args=[server], daemon=True).start()

    def _keep_looking(self, server: Server) -> None:
        while not server.is_stopped:
            room = server.room
            here = {each.id for each in room.people if room.is_here(each)} if room else set()
            before = self.arrivals.state, self.networks
            self.arrivals.look(here, server.is_visited or bool(server.address))
            self.networks = networks()
            if (self.arrivals.state, self.networks) != before:
                server.changed()
            sleep(LOOK_SECONDS)


def is_same(folder: Path, other: Path) -> bool:
    """On a Mac, 7b is 7B."""
    return folder == other or (folder.exists() and other.exists() and folder.samefile(other))
