"""Checking the keys of what the browser sends. Whoever uses a value checks that value."""

from collections.abc import Callable, Mapping
from functools import cache
from inspect import signature
from typing import Any, TypeVar, cast

from typing_extensions import is_typeddict

from ..core.errors import one_of, only_keys, quote

Form = TypeVar("Form")
Result = TypeVar("Result")


def read_form(value: object, what: str, form: type[Form]) -> Form:
    """A required key that is missing reads as None, for the check of its value to refuse."""
    fields = only_keys(value, what, form.__annotations__)
    return cast(Form, dict.fromkeys(form.__required_keys__) | fields)  # type: ignore[attr-defined]


@cache
def value_type(handler: Callable[..., object]) -> Any:
    """A handler's second parameter states what goes with its message. None if it has none."""
    _, *others = signature(handler).parameters.values()
    return others[0].annotation if others else None


def handle(handler: Callable[..., Result], subject: object, name: str, value: object) -> Result:
    """Calls the handler of the message called `name`."""
    kind = value_type(handler)
    if kind is not None:
        return handler(subject, read_form(value, name, kind) if is_typeddict(kind) else value)
    if value is not None:
        raise ValueError(f"{name} takes no value, not {quote(value)}.")
    return handler(subject)


def action_in(message: object, actions: Mapping[str, object]) -> tuple[str, object]:
    """Its name, which is one of the `actions`, and its value."""
    fields = message if isinstance(message, dict) else {}
    return one_of(fields.get("action"), "action", actions), fields.get("value")


def dispatch(
    message: object, actions: Mapping[str, Callable[..., Result]], subject: object
) -> Result:
    """Calls the handler of whichever action the message names."""
    name, value = action_in(message, actions)
    return handle(actions[name], subject, name, value)
