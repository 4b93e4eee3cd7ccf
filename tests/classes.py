"""Made-up classes, whose hand-ins come from the real quiz, labs and game."""

import json
from collections import Counter
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import monojr_widget as mj
from monojr_widget.classroom.dice import read_dice_set
from monojr_widget.classroom.hand_ins import making
from monojr_widget.classroom.hand_ins.hand_in import GameWork, LabWork, Response, Rolls
from monojr_widget.classroom.hand_ins.text import file_name, to_text
from monojr_widget.view.text.questions import answer

RIGHT = object()  # stands for the pupil's own right answer
TWO_DICE = read_dice_set(2, 6)
NONE = Rolls(0, Counter())
NAMES = ["Ana", "Ben", "Chloé", "Dev", "Émile", "Fatima", "Gus", "Hana", "Ivan", "Jun", "Kofi"]
REASONS = [
    "7",
    "7",
    "7, as there are more ways to make it",
    "They will all be the same",
    "12",
    "6 or 8",
]


def hand_in(name, *tries, questions="two-dice", quiz=None, **parts):
    """Each of `tries` lists what was checked for one question. `parts` replace the hand-in's."""
    quiz = quiz or mj.quiz(questions)
    quiz._paper.give_name(name)
    for question, checked in zip(quiz, tries, strict=False):
        for typed in checked:
            question.check(answer(question._question) if typed is RIGHT else typed)
    return making.hand_in(quiz._paper)._replace(**parts)


def lab(id="our-rolls.json", dice=TWO_DICE, bars=(), computer=NONE, real=NONE, **parts):
    made = LabWork(id, dice, False, False, bool(real.counts), dict(bars), computer, real, ())
    return made._replace(**parts)


def rolled(luck, times, dice=TWO_DICE):
    return Rolls(luck.randrange(2**20), Counter(map(sum, dice.roll(luck, times))))


def response(text, typed, choices=(), results=()):
    return Response(text, text, tuple(choices), typed, tuple(results))


@cache
def game(*players, note="A lucky roll."):
    played = mj.Game("junior", [mj.Bot(name) for name in players], seed=1, first=0)
    played.advance(turns=20)
    played.goto(2)
    played.note(note)
    with TemporaryDirectory() as folder:
        played.save(path := Path(folder, "game.json"))
        return GameWork("game.json", 30, 1, path.read_text(encoding="utf-8"))


def read(*hand_ins, **options):
    return mj.read_work(*map(to_text, hand_ins), **options)


def a_class(size, lesson="two-dice"):
    """Each pupil has her own name, slips, bars and rolls."""
    luck = Random(1)
    for number in range(size):
        name = f"{NAMES[number % 11]} {chr(65 + number % 26)}{'.' if number < 286 else 'z'}"
        quiz = mj.quiz(lesson)
        quiz._paper.give_name(name)
        yield hand_in(
            name,
            *(_tries(luck, question._question) for question in quiz),
            quiz=quiz,
            predictions=(response("Which total will come up most?", luck.choice(REASONS)),),
            written=(response("Why is 7 the commonest?", luck.choice(["", *REASONS[2:4]])),),
            labs=_labs(luck),
            games=() if lesson == "two-dice" else (game("First", "Second"),),
        )


def write(hand_ins, folder):
    folder.mkdir(exist_ok=True)
    for each in hand_ins:
        (folder / file_name(each)).write_text(to_text(each), encoding="utf-8")
    return folder


def _tries(luck, question):
    slips = [str(value) for value, _ in question.slips if not isinstance(value, tuple)]
    wrong = list(dict.fromkeys([*slips, "2/7", "3/7", "5/7"]))
    ways = [[RIGHT], [luck.choice(wrong[:2]), RIGHT], wrong[:1], wrong[:3], [], ["dunno"]]
    return luck.choices(ways, [12, 6, 2, 1, 3, 0.5])[0]


def _labs(luck):
    peak, slope = luck.choice([7, 7, 7, 6, 8]), luck.choice([0, 0, 0.02, 0.03])
    bars = {
        n: max(0.01, 0.17 - slope * abs(n - peak) + luck.uniform(-0.02, 0.02))
        for n in TWO_DICE.span
    }
    kind, three = luck.choice(["real", "real", "real", "computer"]), read_dice_set(3, 6)
    return (
        lab(bars=bars, **{kind: rolled(luck, 30)}),
        lab("many-rolls.json", computer=rolled(luck, 10_000)),
        lab("three-dice.json", three, computer=rolled(luck, 100, three)),
    )


class Screen:
    """A class view, as its host would drive it."""

    def __init__(self, work):
        self.presenter = work._presenter()

    @property
    def frame(self):
        return json.loads(json.dumps(self.presenter.update()["frame"], allow_nan=False))

    def reply(self, action, value=None, files=()):
        replies = []
        self.presenter.receive({"id": "1", "action": action, "value": value}, replies.append, files)
        (reply,) = replies
        return reply

    def act(self, action, value=None, files=()):
        reply = self.reply(action, value, files)
        assert reply["error"] is None
        return reply["answer"]

    def show(self, tab):
        self.act("show", tab)
        return self.frame["shown"]

    def open(self, row=0, place=0):
        self.act("open", {"pupil": self.show("grid")["rows"][row]["pupil"], "handIn": place})
        return self.frame["shown"]
