"""Writes the protocol's Python types as TypeScript. With --check, only says whether that is fresh.

pydantic turns the types into JSON Schema, and js/protocol.js turns that into TypeScript.
"""

import argparse
import json
import pkgutil
import subprocess
from collections.abc import Callable, Mapping
from functools import partial
from importlib import import_module
from inspect import get_annotations, getmembers
from pathlib import Path
from typing import Any, TypeAlias, get_args, get_type_hints

from pydantic import ConfigDict, TypeAdapter
from pydantic.json_schema import GenerateJsonSchema
from typing_extensions import TypeAliasType, TypedDict

from monojr_widget import protocol
from monojr_widget.presenters import class_work, classes, my_games
from monojr_widget.presenters import quiz as quiz_actions
from monojr_widget.presenters.game import actions
from monojr_widget.presenters.game.topics import PANELS
from monojr_widget.presenters.lab import actions as lab_actions
from monojr_widget.presenters.lesson import presenter as lesson
from monojr_widget.protocol import timing
from monojr_widget.protocol.frame import Backup
from monojr_widget.protocol.validation import value_type
from monojr_widget.server.chooser import presenter as chooser
from monojr_widget.server.host import presenter as host
from monojr_widget.server.live_class import presenter as live_presenter
from monojr_widget.server.table import presenter as panel
from monojr_widget.server.table import views as visit
from monojr_widget.view.game_view import GAME_VIEWS

JS = Path(__file__).parents[1] / "js"
GENERATED = JS / "src/protocol/generated.ts"


class Schema(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: object) -> bool:
        return False  # a title would become a type of its own


def table(name: str, fields: Mapping[str, object]) -> Any:
    return TypedDict(name, fields)  # type: ignore[operator]


def values_of(handlers: Mapping[str, Callable[..., object]]) -> dict[str, object]:
    return {name: value_type(handler) for name, handler in handlers.items()}


def answer_type(topic: Callable[..., object]) -> Any:
    """The `X` of its `Answers[X]`."""
    (yielded,) = get_args(get_type_hints(topic)["return"])
    return get_args(yielded)[0]


def all_types() -> dict[str, object]:
    """Each type of `protocol` by its name, and what goes with each action and topic."""
    types: dict[str, object] = {}
    for found in pkgutil.iter_modules(protocol.__path__):
        module = import_module(f"{protocol.__name__}.{found.name}")
        for name, value in getmembers(module):
            if isinstance(value, type) and value.__module__ == module.__name__:
                types[name] = value
            elif get_annotations(module).get(name) is TypeAlias:
                types[name] = TypeAliasType(name, value)
    topics = PANELS | {
        name: each for game in GAME_VIEWS.values() for name, each in game.topics.items()
    }
    answers = {name: answer_type(topic) for name, topic in topics.items()}
    return types | {
        "Actions": table("Actions", values_of(actions.ACTIONS)),
        "LabActions": table("LabActions", values_of(lab_actions.ACTIONS)),
        "QuizActions": table("QuizActions", values_of(quiz_actions.ACTIONS)),
        "LessonActions": table("LessonActions", values_of(lesson.ACTIONS)),
        "MyGamesActions": table("MyGamesActions", values_of(my_games.ACTIONS)),
        "ClassActions": table("ClassActions", values_of(class_work.ACTIONS)),
        "LiveClassActions": table("LiveClassActions", values_of(live_presenter.ACTIONS)),
        "ClassesActions": table("ClassesActions", values_of(classes.ACTIONS)),
        "ChooserActions": table("ChooserActions", values_of(chooser.ACTIONS)),
        "HostActions": table("HostActions", values_of(host.ACTIONS)),
        "SeatsActions": table("SeatsActions", values_of(panel.ACTIONS)),
        "SeatChoiceActions": table("SeatChoiceActions", values_of(visit.ACTIONS)),
        "Forms": table("Forms", values_of(topics) | {"backup": None}),
        "Answers": table("Answers", answers | {"backup": Backup}),
    }


def schema() -> dict[str, Any]:
    everything = table("Protocol", all_types())
    everything.__pydantic_config__ = ConfigDict(extra="forbid")
    return TypeAdapter(everything).json_schema(schema_generator=Schema)


def typescript(types: dict[str, Any]) -> str:
    run = partial(subprocess.check_output, cwd=JS, encoding="utf-8")
    code = run(["node", "protocol.js"], input=json.dumps(types))
    code += f"\nexport const POSITIONAL: string[] = {json.dumps(actions.POSITIONAL)};\n"
    for name, value in getmembers(timing):
        if name.isupper():
            code += f"export const {name} = {json.dumps(value)};\n"
    return run(["npx", "biome", "format", f"--stdin-file-path={GENERATED.name}"], input=code)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.protocol", description=__doc__)
    parser.add_argument("--check", action="store_true")
    fresh = typescript(schema())
    if not parser.parse_args().check:
        GENERATED.write_text(fresh, encoding="utf-8")
    elif GENERATED.read_text(encoding="utf-8") != fresh:
        raise SystemExit(f"{GENERATED.name} is out of date. Run: python -m scripts.protocol")


if __name__ == "__main__":
    main()
