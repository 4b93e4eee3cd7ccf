"""Several presenters on one line to a page, each under a name. A widget has a line to itself."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol

from ..classroom.live_document import LiveDocument
from ..protocol.messages import Reply
from ..protocol.updates import Posted
from ..storage.saveable import Copy, Saveable
from .replies import replying

Post = Callable[[Posted], None]

GONE = "That is no longer on the page, so the press did nothing."


class Presenter(Protocol):
    def update(self) -> Mapping[str, Any]: ...

    def receive(
        self, message: object, send: Callable[[Reply], None], buffers: Sequence[Any] = ()
    ) -> None: ...


class Views:
    def __init__(self, post: Post, *, downloads: bool = False) -> None:
        """`downloads` is for the site, where Python fetches a package when it is first needed."""
        self._post, self._downloads = post, downloads
        self._presenters: dict[str, Presenter] = {}
        self._watching: dict[str, tuple[Saveable, Callable[[], None]]] = {}

    def show(self, name: str, presenter: Presenter, follows: Saveable | None = None) -> None:
        """Posts its update at once, and again after each change to the work that it `follows`."""
        self.hide(name)
        self._presenters[name] = presenter
        if follows:
            watcher = self._watcher(name, follows)
            self._watching[name] = follows, watcher
            follows.watchers.append(watcher)
            watcher()
        else:
            self.publish(name)

    def hide(self, name: str) -> None:
        self._presenters.pop(name, None)
        if name in self._watching:
            work, watcher = self._watching.pop(name)
            work.watchers.remove(watcher)

    def publish(self, name: str) -> None:
        self._post({"view": name, "update": self._presenters[name].update()})

    def receive(self, name: str, message: object, files: Sequence[bytes] = ()) -> None:
        def send(reply: Reply) -> None:
            self._post({"view": name, "reply": reply})

        if name in self._presenters:
            self._presenters[name].receive(message, send, files)
        else:
            with replying(message, send) as reply:
                reply["error"] = GONE

    def _watcher(self, name: str, work: Saveable) -> Callable[[], None]:
        shown: Copy | None = None  # the work as the page has it

        def changed() -> None:
            """Takes back a change that needs a package which will not download, to try again."""
            nonlocal shown
            before, shown = shown, None
            try:
                self.publish(name)
            except ConnectionError:
                if before:
                    with work.changing():
                        work.load(before)
                raise
            shown = work.snapshot() if self._downloads and isinstance(work, LiveDocument) else None

        return changed
