"""Every message from the page gets one reply, since Jupyter shows no error from a handler."""

import logging
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from ..core.errors import IllegalMove
from ..protocol.messages import Reply
from .guests import Allowed, check_json

WORDED = (ValueError, ConnectionError)
WENT_WRONG = "Something went wrong, so that was not done. Tell whoever is in charge."

log = logging.getLogger(__name__)


@contextmanager
def replying(
    message: object, send: Callable[[Reply], None], allowed: Allowed = None
) -> Iterator[Reply]:
    """Gives the reply to fill in. The errors in `WORDED` are already worded for the user."""
    reply: Reply = {"id": _id(message), "error": None}
    try:
        yield reply
    except Exception as error:
        if allowed is None:
            reply["error"] = str(error) if isinstance(error, WORDED) else describe(error)
        elif _is_refusal(error):
            reply["error"] = str(error)
        else:
            log.exception("A press on another device failed.")
            reply["error"] = WENT_WRONG
    finally:
        send(reply)


def describe(error: BaseException) -> str:
    place = traceback.extract_tb(error.__traceback__)[-1]
    line = f": {place.line}" if place.line else ""
    return f"{type(error).__name__}: {error} (in {place.name}, line {place.lineno}{line})"


def _id(message: object) -> str | None:
    """It goes back as it came, so it must be fit to send."""
    given = message.get("id") if isinstance(message, dict) else None
    with suppress(ValueError):
        check_json(given)
        return given
    return None


def _is_refusal(error: Exception) -> bool:
    """Any other error, or any from a lesson's own code, may quote that code or name a file."""
    frames = traceback.walk_tb(error.__traceback__)
    modules = (frame.f_globals.get("__name__", "") for frame, _ in frames)
    is_ours = all(name.partition(".")[0] in ("monojr_widget", "contextlib") for name in modules)
    return is_ours and (type(error) is ValueError or isinstance(error, IllegalMove))
