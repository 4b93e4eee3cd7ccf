"""A pupil who presses everything in a lesson, and a search of all that she is sent."""

import json
import re

from monojr_widget.classroom.dice import read_dice_set
from monojr_widget.core.luck import MAX_SEED, game_key
from monojr_widget.presenters import quiz
from monojr_widget.presenters.lab import actions as lab
from monojr_widget.presenters.lesson import presenter as lesson
from tests.classroom.lessons.notebooks import lesson_of, text
from tests.presenters.test_malformed import MESSAGES

SEED, LAB_SEED = 8_123_456_789_012_345_678, 7_654_321_987_654
WEIGHTS = (224737, 104729, 882377, 611953, 479909, 350377)
ANSWER, SLIP, SOURCE = 86028121, "Only a pupil who slips reads this.", "the_teachers_variable"
LAB_VALUES = {
    "predict": [[2, 0.5]],
    "roll": 3,
    "tap": [1],
    "undo": None,
    "real": False,
    "seed": "5",
    "test": None,
    "mark": {"part": "event", "cell": 1},
    "question": {"kind": "count", "size": 3},
    "predictRuns": [[1, 0.5]],
    "run": 2,
    "reveal": True,
    "revealRuns": True,
    "pool": [{"name": "", "text": "die\n1\n2\n6"}],
    "sheet": {"sheet": 0},
    **dict.fromkeys(["role", "row", "settle", "copy"], {"sheet": 0}),  # noqa: RUF024
    **dict.fromkeys(["swap", "remove", "putBack"], 0),
    **dict.fromkeys(["simulate", "keepThis", "afresh"]),
    "bringBack": "0" * 16,
}


def lesson_with_secrets(folder, answer=ANSWER, slip=SLIP, weights=WEIGHTS, seed=SEED, lab=LAB_SEED):
    dice = f"mj.dice(1, weights={weights}, mystery=True, seed={lab}, autosave='lab.json')"
    question = f"mj.Question('How many?', {answer}, slips={{{answer + 1}: {slip!r}}}, id='many')"
    return lesson_of(
        folder,
        f"import monojr_widget as mj\nquiz = mj.quiz([{question}], autosave='quiz.json')\nquiz",
        text("## Guess"),
        "guess = quiz.predict('Which?', id='which')\nguess",
        f"guess.experiment({{'Try': lambda: int('{SOURCE}')}}, id='try')",
        "quiz.ask('Why?', id='why')",
        text("## Roll"),
        f"dice = {dice}\ndice.show('predict', 'roll', 'reveal')",
        "dice.show('events')",
        "dice",
        text("## Play"),
        f"mj.Game('junior', 2, first=0, seed={seed}, autosave='game.json')",
        text("## Simulate"),
        "mj.simulate('junior', 2, games=3, seed=1)",
    )


def requests(item, state):
    """Every action and topic that the item's presenter has, with a value that it could take."""
    if item["kind"] == "game":
        yield from MESSAGES.values()
    elif item["kind"] == "result":
        yield from ({"value": value} for value in ({"game": 0}, 1))
    else:
        values = LAB_VALUES if item["kind"] == "lab" else quiz_values(state["frame"]["card"])
        assert values.keys() == (lab if item["kind"] == "lab" else quiz).ACTIONS.keys()
        yield from ({"action": name, "value": value} for name, value in values.items())


def quiz_values(card):
    answer = {"number": card.get("number"), "id": card.get("id"), "typed": "424242"}
    return {
        **dict.fromkeys(["draft", "check"], answer),
        "write": {"id": card.get("id"), "typed": "Because."},
        "predict": "Six.",
        "test": "try#1",  # a built-in lesson has no such button, and its own take seconds
        "handIn": None,
        "name": "Somebody else",
        "keepThis": None,
        "bringBack": "0" * 16,
        "afresh": None,
    }


def press_everything(page, leave_out=()):
    """The page has the `state` of each view, and can `send(view, **message)`."""

    def press(view, message):
        if message.get("action") not in leave_out:
            revision = page.state[view].get("frame", {}).get("revision")
            page.send(view, **message, **({} if revision is None else {"revision": revision}))

    for step in range(len(page.state["lesson"]["frame"]["steps"])):
        assert page.send("lesson", action="go", value=step)["error"] is None
        pressed = set()
        while items := [
            item
            for item in page.state["lesson"]["items"]
            if "view" in item and item["view"] not in pressed  # a result can open a game
        ]:
            item = items[0]
            pressed.add(item["view"])
            for message in requests(item, page.state[item["view"]]):
                press(item["view"], message)
    for name in lesson.ACTIONS:
        press("lesson", {"action": name, "value": "Somebody else" if name == "name" else None})
    for name, value in quiz_values({}).items():
        press("hand-in", {"action": name, "value": value})


def seed_patterns(seed):
    """The seed, its first game's key, and the simulations' seed, from which that key follows."""
    key = game_key(seed, 0)
    numbers = {seed, key & MAX_SEED, abs(key), game_key(key, 0) & MAX_SEED}
    return "|".join(f"{number:{form}}" for number in numbers for form in ("d", ",", "x"))


SECRETS = {
    "a seed": r"(?i)seed\W{1,6}\d|seed=",
    "the game's seed": seed_patterns(SEED),
    "a lab's code": r"\dD\d+-\w{5}",
    "a hand-in": "MONOJR-BEGIN",
    "the weights": "|".join(rf"(?<![\w.]){weight}\b" for weight in WEIGHTS),
    "the exact bars": "|".join(f"{p:.14f}"[:-1] for p in read_dice_set(1, 6, WEIGHTS).shares),
    "a secret told": "weights are|as likely as any other|fair all along",
    "the lesson's code": SOURCE,
}
# These are not sent to the owner either.
NEVER = {"the answer": str(ANSWER), "the slip": SLIP, "the lab's seed": str(LAB_SEED)}


def found(sent, **more):
    """The names of the secrets that are in it."""
    said = sent if isinstance(sent, str) else json.dumps(sent, ensure_ascii=False)
    return {name for name, pattern in (SECRETS | NEVER | more).items() if re.search(pattern, said)}
