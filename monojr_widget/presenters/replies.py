"""Every message from the page gets one reply, since Jupyter shows no error from a handler."""

import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ..protocol.messages import Reply

WORDED = (ValueError, ConnectionError)


@contextmanager
def replying(message: object, send: Callable[[Reply], None]) -> Iterator[Reply]:
    """Gives the reply to fill in. The errors in `WORDED` are already worded for the user."""
    reply: Reply = {"id": message.get("id") if isinstance(message, dict) else None, "error": None}
    try:
        yield reply
    except Exception as error:
        reply["error"] = str(error) if isinstance(error, WORDED) else describe(error)
    finally:
        send(reply)


def describe(error: BaseException) -> str:
    place = traceback.extract_tb(error.__traceback__)[-1]
    line = f": {place.line}" if place.line else ""
    return f"{type(error).__name__}: {error} (in {place.name}, line {place.lineno}{line})"
