"""What the people in a room are doing."""

from typing import TYPE_CHECKING, ClassVar

from ...presenters.views import Post, Presenter
from ...protocol.door import ActivityKind
from .register import Person

if TYPE_CHECKING:
    from .live_room import LiveRoom


class Activity:
    """Calls about one person come in order, and never on Tornado's thread."""

    kind: ClassVar[ActivityKind]
    title: str

    def begin(self, room: "LiveRoom") -> None:
        raise NotImplementedError

    def end(self) -> None:
        raise NotImplementedError

    def presenter(self) -> Presenter:
        """For the host's screen."""
        raise NotImplementedError

    def connect(self, person: Person, post: Post) -> None:
        """Posts every view afresh. `post` can be called on any thread, and never waits."""
        raise NotImplementedError

    def receive(self, person: Person, view: str, message: object) -> None:
        """Posts one reply, once any change is on disk."""
        raise NotImplementedError

    def disconnect(self, person: Person) -> None:
        raise NotImplementedError

    def person_changed(self, person: Person) -> None:
        """She was renamed, removed or brought back."""

    def refresh(self) -> None:
        """Called a few times a second at most, after a change and before the host is shown it."""
