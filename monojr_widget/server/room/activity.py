"""What the people in a room are doing."""

from typing import TYPE_CHECKING, ClassVar

from ...presenters.replies import replying
from ...presenters.views import Post, Presenter
from ...protocol.door import ActivityKind
from ...protocol.messages import Reply
from ...protocol.updates import Posted
from .register import Person

if TYPE_CHECKING:
    from .live_room import LiveRoom


class Activity:
    """Calls about one person come in order, and never on Tornado's thread."""

    kind: ClassVar[ActivityKind]
    title: str

    def begin(self, room: "LiveRoom") -> None:
        raise NotImplementedError

    def check_saved(self) -> None:
        """A `ValueError` if ending it would lose work."""

    def end(self) -> None:
        raise NotImplementedError

    def presenter(self) -> Presenter:
        """For the host's screen."""
        raise NotImplementedError

    def connect(self, person: Person, post: Post) -> None:
        """Posts every view afresh. `post` can be called on any thread, and never waits."""
        raise NotImplementedError

    def receive(self, person: Person, view: str, message: object) -> None:
        """Posts one reply, once any change is on disk, even if that connection has ended."""
        raise NotImplementedError

    def disconnect(self, person: Person) -> None:
        raise NotImplementedError

    def person_changed(self, person: Person) -> None:
        """She was renamed, removed or brought back."""

    def refresh(self) -> None:
        """Called a few times a second at most, after a change and before the host is shown it."""


def refusal(view: str, message: object, why: str) -> Posted:
    replies: list[Reply] = []
    with replying(message, replies.append) as reply:
        reply["error"] = why
    return {"view": view, "reply": replies[0]}
