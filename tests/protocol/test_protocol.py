"""The types are true of what Python really sends, and the front end is held to them."""

import json
import shutil
import subprocess

import pytest
from pydantic import TypeAdapter

import monojr_widget as mj
from monojr_widget.protocol.board import Board
from monojr_widget.protocol.frame import Backup, Frame
from monojr_widget.protocol.lab import ClassResults, LabFrame
from monojr_widget.protocol.quiz import QuizFrame
from monojr_widget.protocol.results import ShownResult
from scripts import protocol
from tests.presenters.test_malformed import FORMS, in_a_variation
from tests.widget.browserless import ask, send
from tests.widget.test_lab_widget import Page


def check(kind, value):
    TypeAdapter(kind).validate_json(json.dumps(value), strict=True, extra="forbid")


def type_check(folder, schema):
    """Of a copy of the front end, with the types that this schema gives."""
    shutil.copytree(protocol.JS / "src", folder / "src", dirs_exist_ok=True)
    (folder / "src/protocol/generated.ts").write_text(protocol.typescript(schema))
    command = [protocol.JS / "node_modules/.bin/tsc"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)


def test_changing_a_key_of_a_frame_fails_the_front_ends_type_check(tmp_path):
    shutil.copy(protocol.JS / "tsconfig.json", tmp_path)
    (tmp_path / "node_modules").symlink_to(protocol.JS / "node_modules")
    schema = protocol.schema()
    assert type_check(tmp_path, schema).returncode == 0
    renamed = json.loads(json.dumps(schema).replace('"canUndo"', '"mayUndo"'))
    assert "'canUndo' does not exist on type 'Frame'" in type_check(tmp_path, renamed).stdout


@pytest.mark.parametrize("edition", ["junior", "classic"])
def test_each_frame_of_a_game_is_as_its_type_says(edition):
    game = mj.Game(mj.edition(edition, rounds=30), [mj.Bot()] * 3, seed=2)
    check(Board, game.widget._board)
    frames = TypeAdapter(Frame)
    while game.widget._frame["bot"]:
        send(game, "bot")
        frames.validate_json(json.dumps(game.widget._frame), strict=True, extra="forbid")
    check(Backup, game.widget._backup)
    assert game.widget._frame["result"]


@pytest.mark.parametrize("topic", FORMS)
def test_each_answer_is_as_its_type_says(topic):
    answers = protocol.all_types()["Answers"].__annotations__
    check(answers[topic], ask(in_a_variation(), topic, FORMS[topic]))


def test_results_and_the_lab_are_as_their_types_say():
    for result in (mj.chain("eight-squares"), mj.simulate("junior", 2, games=50, seed=1)):
        check(ShownResult, result._widget()._result)
    page = Page(mj.dice(2, seed=1))
    for action, value in [
        ("roll", 30),
        ("mark", {"part": "event", "name": "double"}),
        ("pool", [{"name": "Pasted", "data": "Ana,Ben\n7,9\n11,7"}]),
        ("reveal", True),
    ]:
        page.do(action, value)
    check(LabFrame, page.widget._frame)
    check(ClassResults, page.widget._class)


def test_a_quizs_cards_are_as_their_types_say():
    quiz = mj.quiz("likely-and-unlikely")
    guess = quiz.predict("Which?")
    for shown in (quiz, quiz[2], guess, guess.experiment({"Roll": mj.dice().roll})):
        check(QuizFrame, Page(shown).widget._frame)
