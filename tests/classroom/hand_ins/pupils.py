"""A lesson as Run All leaves it, and a pupil's work in it."""

import monojr_widget as mj
from monojr_widget.classroom.hand_ins.making import hand_in
from monojr_widget.classroom.hand_ins.text import to_text
from tests.classroom.kernels import new_kernel
from tests.widget.cards import Card


class Lesson:
    def __init__(self, *, only_the_quiz=False):
        new_kernel()
        self.quiz = mj.quiz("two-dice", autosave="work/answers.json")
        if only_the_quiz:
            return
        self.guess = self.quiz.predict("Which total will win?", choices=["2", "7"], id="winner")
        self.why = self.quiz.ask("Why?", id="why")
        self.lab = mj.dice(2, seed=1, autosave="work/our-rolls.json")
        self.mystery = mj.dice(1, mystery=True, seed=424242, autosave="work/mystery.json")
        self.game = mj.Game("junior", 2, seed=1, autosave="work/game.json")

    def work(self, name, rolls=30):
        Card(self.quiz).do("name", name)
        self.quiz[1].check("1/11")
        self.quiz[1].check(self.quiz[1].answer)
        Card(self.guess).do("predict", "7")
        Card(self.guess.experiment({"Roll": lambda: f"{name} saw 7 win."})).do("test", "Roll")
        Card(self.why).do("write", {"id": "why", "typed": f"  Six ways,\n\nsays {name}. "})
        self.lab.roll(rolls)
        self.mystery.roll(5)
        with self.lab._lab.changing() as lab:
            lab.tap([3, 4])
            lab.predict([[7, 0.5], [2, 0.25]])
            lab.attempts.ask("count", "double", None, 10)
            lab.attempts.predict([[1, 0.75]])
            lab.attempts.run(20, lab.seed)
        self.game.advance(turns=2)
        self.game.note(f"By {name}")
        return self

    def hand_in(self):
        return hand_in(self.quiz._paper)


def text_from(name):
    quiz = mj.quiz("two-dice", student=name)
    quiz[1].check("1/11")
    return to_text(hand_in(quiz._paper))
