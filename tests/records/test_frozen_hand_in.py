"""A hand-in in format 1. Never regenerate it: every release must read it."""

from pathlib import Path

import monojr_widget as mj
from monojr_widget.classroom.hand_ins.gathering import gather


def test_all_of_it_is_read():
    ((_, made),), problems = gather(Path(__file__).with_name("hand-in-format-1.txt"))
    assert (problems, made.name, made.number, made.lesson.bank) == ([], "Zoë", 1, "two-dice")
    paper = mj.quiz("two-dice", made.name, seed=made.seed)._paper
    given = [answer and (answer.typed, answer.tries) for _, answer in paper.take(made.answers)]
    assert given == [("1/12", ("1/11", "1/12")), ("1/", ()), None]
    assert (made.predictions[0].typed, made.predictions[0].results) == ("7", ("Zoë saw 7 win.",))
    assert made.written[0].typed == "  Six ways,\n\nsays Zoë. "
    lab, mystery = made.labs
    assert (lab.name, lab.computer.counts.total(), lab.real.counts) == ("Our rolls", 30, {7: 1})
    assert (lab.bars, lab.repeats[0].bars) == ({2: 0.25, 7: 0.5}, {1: 0.75})
    assert (mystery.secret, mystery.dice.weights) == (True, (1, 1, 1, 1, 3, 1))
    assert made.games[0].open().cursor.node.annotation.note == "By Zoë"
