"""What the class view is sent: slips, predictions and rolls, with or without names."""

import base64
import gzip
import json
import re
from collections import Counter
from random import Random

import pytest

import monojr_widget as mj
from monojr_widget.classroom.dice import read_dice_set
from monojr_widget.classroom.hand_ins.hand_in import Repeat, Rolls
from monojr_widget.classroom.hand_ins.text import to_text
from monojr_widget.classroom.trials.questions import Asked
from tests.classes import RIGHT, Screen, a_class, game, hand_in, lab, read, response, rolled

TABS = ["grid", "questions", "predictions", "rolls"]
FAIR, LOADED = read_dice_set(1, 6), read_dice_set(1, 6, [1, 1, 1, 1, 1, 3])


def rolls(tag, **counts):
    return Rolls(tag, Counter({int(total[1:]): times for total, times in counts.items()}))


def counted(pool):
    chart = pool["whole"]["chart"]
    return {n: c for n, c in zip(chart["totals"], chart["rolled"]["counts"], strict=True) if c}


def test_one_slip_is_named_once_whatever_the_numbers_and_though_it_was_put_right():
    def leaves_itself_out(name):
        return str(mj.quiz("two-dice", name)[2]._question.slips[1][0])

    screen = Screen(
        read(
            hand_in("Ana", [], [leaves_itself_out("Ana"), RIGHT]),
            hand_in("Ben", [], [leaves_itself_out("Ben")]),
            hand_in("Cy", [], ["3/7"]),
        )
    )
    question = screen.show("questions")["questions"][1]
    text = "Did you count the ways to make N itself?"
    assert question["slips"] == [{"text": text, "pupils": ["Ana", "Ben"], "corrected": 1}]
    assert question["counts"] == [["rightAfterTries", 1], ["wrong", 2]]
    assert sum(len(each["answers"]) for each in question["versions"]) == 3


def test_like_predictions_are_counted_together():
    said = {"Ana": "Seven", "Ben": "seven.", "Cy": "12", "Dev": ""}
    work = read(*(hand_in(n, predictions=(response("Which?", it),)) for n, it in said.items()))
    (asked,) = Screen(work).show("predictions")["asked"]
    given = [(each["typed"], each["pupils"]) for each in asked["answers"]]
    assert given == [("Seven", ["Ana", "Ben"]), ("12", ["Cy"])]


def test_tall_bars_count_no_more_than_short_ones():
    drawn = {"Ana": {2: 0.9, 3: 0.9}, "Ben": {3: 0.01, 4: 0.03}, "Cy": {}}
    work = read(*(hand_in(name, labs=(lab(bars=bars),)) for name, bars in drawn.items()))
    (figure,) = Screen(work).show("predictions")["drawn"]
    assert figure["chart"]["mean"][:4] == [0.25, 0.375, 0.375, 0]
    assert figure["note"].startswith("2 pupils drew")


def test_labs_and_kinds_of_dice_are_apart_until_asked():
    screen = Screen(
        read(
            hand_in("Ana", labs=(lab(real=rolls(1, n7=2)), lab("b.json", real=rolls(2, n9=5)))),
            hand_in("Ben", labs=(lab(real=rolls(3, n7=1, n2=1), computer=rolls(4, n12=9)),)),
        )
    )
    found = {}
    for key, label in screen.show("rolls")["samples"]:
        screen.act("sample", key)
        found[label] = counted(*screen.frame["shown"]["pools"])
    assert list(found.items()) == [
        ("Our rolls: real dice (2 pupils)", {2: 1, 7: 3}),
        ("Our rolls: the computer's dice (1 pupil)", {12: 9}),
        ("Our rolls: real and computer together (2 pupils)", {2: 1, 7: 3, 12: 9}),
        ("B: real dice (1 pupil)", {9: 5}),
    ]


def test_no_roll_counts_twice(tmp_path):
    quiz = mj.quiz("two-dice", autosave=tmp_path / "answers.json")
    dice, handed = mj.dice(2, autosave=tmp_path / "rolls.json"), []
    for name in ("Ana", "Ana", "Annie"):
        dice.roll(10)
        handed.append(hand_in(name, quiz=quiz))
    same_seed = hand_in("Ben", labs=handed[0].labs)
    (pool,) = Screen(read(*handed, same_seed)).show("rolls")["pools"]
    assert counted(pool) == {total: n for total, n in dice.counts.items() if n}
    assert "count once" in pool["notes"][0]


def test_equal_tallies_of_two_labs_both_count():
    pupils = (hand_in("Ana", labs=(lab(real=rolls(tag, n7=2)),)) for tag in (1, 2))
    assert counted(*Screen(read(*pupils)).show("rolls")["pools"]) == {7: 4}


def test_equal_tallies_each_count_until_the_teacher_says_that_they_were_shared():
    shared = rolled(Random(1), 30)
    pupils = [hand_in(name, labs=(lab(real=shared._replace(tag=ord(name))),)) for name in "AB"]
    pupils.append(hand_in("Cy", labs=(lab(computer=rolled(Random(2), 30)),)))
    screen = Screen(read(*pupils, hand_in("Dev", labs=(lab(real=rolls(3, n7=1)),))))
    shown = screen.show("rolls")
    (pool,) = shown["pools"]
    assert counted(pool) == shared.counts + shared.counts + Counter([7])
    assert ["counts: A and B." in pool["notes"][0], "1 pupil who" in pool["notes"][1]] == [True] * 2
    key, label = shown["samples"][1]
    assert label == "Our rolls: real dice, equal tallies once (3 pupils)"
    screen.act("sample", key)
    assert counted(*screen.frame["shown"]["pools"]) == shared.counts + Counter([7])


def test_copies_of_one_blank_folder_each_count_their_own_real_dice():
    own = {name: rolled(Random(name), 30)._replace(tag=1) for name in ("Ana", "Ben")}
    pupils = (hand_in(name, id="0" * 16, labs=(lab(real=own[name]),)) for name in own)
    assert sum(counted(*Screen(read(*pupils)).show("rolls")["pools"]).values()) == 60


def test_two_seeds_whose_codes_have_one_tag_both_count(tmp_path):
    tags, pupils = set(), []
    for seed in (328, 1295):
        quiz = mj.quiz("two-dice", autosave=tmp_path / f"{seed}/answers.json")
        dice = mj.dice(2, seed=seed, autosave=tmp_path / f"{seed}/rolls.json")
        dice.roll(10_000 if tags else 10)
        tags.add(dice._lab.rolled.tag)
        pupils.append(hand_in(f"Seed {seed}", quiz=quiz))
    assert len(tags) == 1
    assert sum(counted(*Screen(read(*pupils)).show("rolls")["pools"]).values()) == 10_010


def test_the_exact_answer_waits_until_it_is_asked_for_in_each_lab():
    screen = Screen(read(*a_class(3)))
    shown = screen.show("rolls")
    assert not re.search('exact|band": \\[|simulated', json.dumps(shown), re.IGNORECASE)
    screen.act("reveal", shown["sample"])
    assert screen.frame["shown"]["pools"][0]["whole"]["chart"]["exact"][5] == pytest.approx(1 / 6)
    screen.act("sample", shown["samples"][-1][0])
    assert "exact" not in screen.frame["shown"]["pools"][0]["whole"]["chart"]


def mysteries(*dice):
    labs = [
        lab("mystery.json", each, computer=rolled(Random(n), 60, FAIR), mystery=True, secret=True)
        for n, each in enumerate(dice)
    ]
    pupils = (hand_in(f"P{n}", labs=(each,), id=f"{n:016}") for n, each in enumerate(labs))
    return Screen(read(*pupils))


def test_different_mysteries_are_never_added_and_nothing_gives_them_away():
    screen = mysteries(FAIR, LOADED, LOADED)
    shown = screen.show("rolls")
    assert shown == mysteries(LOADED, LOADED, FAIR).show("rolls")
    assert mysteries(FAIR, FAIR).show("rolls") == mysteries(LOADED, LOADED).show("rolls")
    (pool,) = shown["pools"]
    assert (pool["whole"], "different mystery dice" in pool["notes"][0]) == (None, True)
    screen.act("reveal", shown["sample"])
    loaded, fair = screen.frame["shown"]["pools"]
    assert (sum(counted(loaded).values()), "Face 6 is 3 times" in loaded["summary"]) == (120, True)
    assert sum(counted(fair).values()) == 60


def test_a_repeat_question_is_pooled_and_overlaid():
    def repeats(tag, runs):
        repeat = Repeat(Asked("count", "double", "", 10), {1: 0.5}, Counter(runs))
        return (lab(computer=Rolls(tag, Counter()), repeats=(repeat,)),)

    made = [repeats(1, {0: 2}), repeats(2, {0: 1, 3: 2}), repeats(2, {5: 1})]
    screen = Screen(read(*(hand_in("Ana", labs=each) for each in made)))
    assert counted(*screen.show("rolls")["pools"]) == {0: 3, 3: 2}
    assert screen.show("predictions")["drawn"][0]["chart"]["mean"][1] == 1
    assert "In 10 rolls" in screen.open()["figures"][0]["title"]


def test_pupils_are_not_called_groups():
    screen = Screen(read(*a_class(6)))
    screen.act("reveal", screen.show("rolls")["sample"])
    each = screen.frame["shown"]["pools"][0]["each"]
    assert each["title"] == "How much do the sets of rolls differ?"
    assert re.search(r"of \d sets of rolls", each["note"])


def unpacked(page):
    packed = re.search('id="recording">([^<]*)', page)[1]
    return page.replace(packed, gzip.decompress(base64.b64decode(packed)).decode())


def test_hidden_names_are_not_sent_at_all():
    quiz = mj.quiz("two-dice")
    parts = {
        "written": (response("Why?", "Yusuf told me. From Zelda"),),
        "predictions": (response("Which?", "As Yusuf says", results=["Zelda wins"]),),
        "labs": (lab(real=rolls(1, n7=2)),),
        "games": (game("Zelda", "Quill", note="Quill beat Yusuf."),),
    }
    work = read(
        hand_in("Zelda Quibble", ["Zelda"], quiz=quiz, **parts),
        hand_in("Yusuf", quiz=quiz, **parts),
        hand_in("Xavi", quiz=mj.quiz("two-dice", "Yusuf"), student="Yusuf")._replace(name="Xavi"),
        hand_in("Wanda", questions="luck-or-skill"),
    )
    screen = Screen(work)
    screen.act("add", [{"name": "Vera.txt"}], [b"Hello"])

    def everything():
        sent = [screen.act("marks", ",")]
        sent += [json.dumps([screen.show(tab), screen.frame]) for tab in TABS]
        for row in range(3):
            sent.append(json.dumps(shown := screen.open(row)))
            sent += [unpacked(screen.act("game", 0))] if shown["games"] else []
        return set(
            re.findall("zelda|quibble|yusuf|xavi|wanda|vera\\.|quill", " ".join(sent).lower())
        )

    assert len(everything()) == 7
    screen.act("hide", True)
    assert everything() == set()
    assert work.pupils == ["Xavi", "Yusuf", "Zelda Quibble"]


def test_the_hidden_order_is_not_the_alphabets():
    screen = Screen(read(*a_class(20)))
    named = [row["pupil"] for row in screen.show("grid")["rows"]]
    screen.act("hide", True)
    rows = screen.show("grid")["rows"]
    assert [row["name"] for row in rows] == [f"Pupil {n}" for n in range(1, 21)]
    assert [row["pupil"] for row in rows] == sorted(named) != named


def test_a_questions_own_ana_is_not_hidden():
    screen = Screen(read(hand_in("Ana", predictions=(response("Who?", "Ana", ["Ana", "Ben"]),))))
    screen.act("hide", True)
    assert screen.show("predictions")["asked"][0]["answers"][0]["typed"] == "Ana"


def test_a_guess_in_a_game_is_shown_and_a_damaged_game_says_so():
    played = game("First", "Second")
    record = json.loads(played.record)
    record["nodes"][3] |= {"question": "What next?", "guess": "A six"}
    games = played._replace(record=json.dumps(record)), played._replace(id="b.json", record="{}")
    screen = Screen(read(hand_in("Ana", games=games)))
    screen.open()
    assert "Guess: A six" in screen.act("game", 0)
    assert "damaged" in screen.reply("game", 1)["error"]


def test_files_are_added_around_those_that_the_browser_refused():
    ana, screen = to_text(hand_in("Ana")).encode(), Screen(mj.read_work())
    sources = [{"name": "film.zip", "refused": "large"}, {"name": "a.txt"}, {"name": "b.txt"}]
    screen.act("add", sources, [memoryview(ana), ana])
    frame = screen.frame
    assert frame["pupils"] == 1
    assert frame["added"].startswith("Added 1 hand-in. Here already: 1.")
    assert frame["problems"][0].startswith("film.zip: It is over 5 MB")
    screen.act("dismiss")
    assert screen.frame["problems"] == []


def test_a_widget_follows_work_that_is_added_and_stays_on_the_hand_in_on_show():
    quiz = mj.quiz("two-dice")
    work = read(hand_in("Ana", ["1/11"], quiz=quiz), hand_in("Ana", ["2/7"], quiz=quiz))
    widget, screen = work._widget(), Screen(work)
    screen.open(place=1)
    work.add(to_text(hand_in("Ben")), to_text(hand_in("Ana", [RIGHT], quiz=quiz)))
    assert [row["name"] for row in widget._frame["shown"]["rows"]] == ["Ana", "Ben"]
    assert screen.frame["shown"]["handIn"] == 2
    widget.close()


@pytest.mark.parametrize("tab", TABS)
def test_each_tab_can_be_empty(tab):
    for work in (mj.read_work(), read(hand_in("Ana"))):
        assert Screen(work).show(tab)["tab"] == tab
