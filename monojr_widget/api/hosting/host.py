"""`host`: serves a lesson, dice or a game to the devices in a room."""

import os
import sys

from ...classroom.lessons import ON_A_PAGE, notebook
from ...core.errors import quote, whole
from ...core.files import expand_home
from ...core.interrupts import uninterrupted
from ..playing.game import Game
from ..teaching.dice import Dice
from ..teaching.lesson import Lesson
from .room import Room

CLASS_FOLDER, GAME_FOLDER = "my-class", "hosted-games"
# Services that run a notebook where no device can connect to it, by a variable that each sets.
FAR_AWAY = {
    "COLAB_RELEASE_TAG": "Colab",
    "KAGGLE_KERNEL_RUN_TYPE": "Kaggle",
    "BINDER_SERVICE_HOST": "Binder",
}
INSTEAD = (
    "Install monojr-widget on your own computer, and host from there. Or let pupils work on their "
    "own and press Hand in, and read their work with mj.read_work."
)

_rooms: list[Room] = []  # which keep running, whether or not a notebook has a name for them


def host(
    what: str | os.PathLike[str] | Lesson | Game | Dice,
    *,
    folder: str | os.PathLike[str] | None = None,
    port: int | None = None,
    address: str | None = None,
) -> Room:
    """Serve a lesson, dice or a game from this computer, to the devices in the room.

    Only this computer can reach it until you press **Open to the room**, or call `open`. To move
    everyone on to another lesson, host that in the same folder. A lesson in another folder closes
    the last class, unless you give it a `port`.

    Args:
        what: A built-in lesson's name, as for `mj.quiz`; the path of your own notebook; a
            `Lesson`; `Dice`, for each pupil to roll; or a `Game`, with a seat for each device.
        folder: Where the code, the names and the work are kept. Give each class its own. By
            default it is "my-class", or "hosted-games" for a game.
        port: The port to listen on, or 0 for any that is free. By default it is the folder's
            last one, so that devices carry on; or else 8765, or the next that is free.
        address: Where pupils reach it, if that is through an HTTPS proxy; such as
            "https://school.example/maths/".

    Returns:
        The `Room`. Show it in a notebook for the QR code and the class view, live. It runs until
        you close it or Python stops.

    Raises:
        ValueError: The lesson fails, the port is taken, or the folder cannot be used. A class that
            is running carries on as it was.

    Example:
        >>> room = mj.host("two-dice", folder="7B", port=0)
        >>> room.is_open, room.work.pupils
        (False, [])
        >>> room.close()
    """
    _check_reachable(address)  # before these imports, since the site has no `server`
    from ...server.host.presenter import HostPresenter
    from ...server.host.service import Service, is_same
    from ...server.web.addresses import read_address
    from .activities import maker

    if folder is None:
        folder = GAME_FOLDER if isinstance(what, Game) else CLASS_FOLDER
    if not (isinstance(folder, str | os.PathLike) and str(folder).strip()):
        raise ValueError(f'folder is a name or a path, such as "7B"; not {quote(folder)}.')
    place = expand_home(folder).resolve()
    port = None if port is None else whole(port, "port", 0, 65_535)
    address = None if address is None else read_address(address)
    room = next((each for each in _rooms if is_same(each.folder, place)), None)
    service = room._service if room else Service(HostPresenter)
    # Or the last class would stay open with no screen, on the port that this one's devices know.
    classes = [each._service for each in _rooms if each is not room and not each._games]
    last = [it for it in classes if it.is_running and port is None and not isinstance(what, Game)]
    make = maker(what)
    made = make(place)  # the slow part
    with uninterrupted():
        with service.changing():
            service.show(place, make, port, instead_of=last, made=made)
            service.server.address = address
        if not room:
            _rooms.append(room := Room(service))
        room._follow(what)
    return room


def _check_reachable(address: object) -> None:
    if ON_A_PAGE.get():  # one that hosted itself would never end
        raise ValueError(f'A lesson cannot host. Give this cell the tag "{notebook.LEFT_OUT}".')
    if sys.platform == "emscripten":
        raise ValueError(f"This notebook runs in a browser, which nobody can connect to. {INSTEAD}")
    for variable, name in FAR_AWAY.items():
        if variable in os.environ and address is None:
            raise ValueError(
                f"This notebook runs at {name}, where pupils cannot connect to it. {INSTEAD}"
            )
