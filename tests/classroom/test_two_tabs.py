"""One pupil in two tabs has one piece of work. Two pupils never share one, and nothing is lost."""

import shutil
import warnings
from unittest.mock import Mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import monojr_widget as mj
from monojr_widget.storage import autosave, folders
from tests.classroom.kernels import keeping, lab_tab, new_kernel, quiz_tab
from tests.widget.cards import Card

pytestmark = pytest.mark.usefixtures("folder")


def moving():
    return pytest.warns(UserWarning, match="now writes")


def test_answers_from_two_tabs_are_all_in_the_one_file(folder):
    one, two = quiz_tab("Ana"), quiz_tab()
    one[1].check("1")
    two[2].check("2")
    one[3].check("3")
    two[1].check("4")
    rerun = mj.quiz("two-dice", autosave="answers.json")
    assert rerun.answers == quiz_tab().answers == {1: "4", 2: "2", 3: "3"}
    assert [path.name for path in folder.iterdir()] == ["answers.json"]


def test_an_answer_that_was_erased_stays_erased():
    quiz_tab("Ana")[1].check("1")
    one, two = Card(quiz_tab()[1]), quiz_tab()
    one.check("")
    two[2].check("2")
    assert quiz_tab().answers == {2: "2"}


def test_a_pupil_may_give_her_name_in_both_tabs():
    one, two = quiz_tab(), Card(quiz_tab())
    Card(one).do("name", "Ana")
    one[1].check("1")
    two.do("name", "ana")
    assert (quiz_tab().answers, quiz_tab().earlier) == ({1: "1"}, [])


def test_results_are_merged_even_if_the_other_tab_saves_during_an_experiment():
    def experiment(quiz, run):
        return Card(quiz.predict("Which?").experiment({"Roll": run}))

    one = quiz_tab("Ana")
    Card(one.predict("Which?")).do("predict", "7")
    two = quiz_tab()
    quick = experiment(two, lambda: "quick")

    def slow():
        quick.do("test", "Roll")
        two[2].check("2")
        return "slow"

    experiment(one, slow).do("test", "Roll")
    again = quiz_tab()
    assert (experiment(again, str)["results"], again.answers) == (["quick", "slow"], {2: "2"})


def test_a_result_in_one_tab_fixes_the_prediction_in_the_other():
    guess = quiz_tab("Ana").predict("Which?")
    Card(guess).do("predict", "6")
    box = Card(quiz_tab().predict("Which?"))
    Card(guess.experiment({"Roll": lambda: "7 won"})).do("test", "Roll")
    assert "stays as it was" in box.send("predict", "7")["error"]
    assert (box["typed"], box["tested"]) == ("6", True)


def test_a_tab_that_missed_a_fresh_start_adds_to_the_work_that_was_set_aside():
    one, stale = quiz_tab("Ana"), quiz_tab()
    one[1].check("1")
    one.start_afresh()
    Card(one).do("name", "Ben")
    with moving():
        stale[2].check("2")
    stale[3].check("3")
    one[1].check("5")
    assert "separate copy" in keeping(stale)["caution"]
    again = quiz_tab()
    assert (Card(again)["name"], again.answers) == ("Ben", {1: "5"})
    assert again.earlier == ["Ana: 3 answers"]
    again.bring_back()
    assert (again.answers, again.earlier) == ({1: "1", 2: "2", 3: "3"}, ["Ben: 1 answer"])
    stale[3].check("4")
    assert (keeping(stale)["caution"], quiz_tab().answers[3]) == (None, "4")


@pytest.mark.parametrize("afresh", [False, True])
def test_two_pupils_in_two_tabs_keep_a_sheet_each(afresh):
    ana, ben = quiz_tab(), quiz_tab()
    name = Card(ben)
    Card(ana).do("name", "Ana")
    ana[1].check("1")
    if afresh:
        ana.start_afresh()
        Card(ana).do("name", "Ana")
        ana[1].check("1")
    with moving():
        name.do("name", "Ben")
    ben[2].check("2")
    again = quiz_tab()
    other = keeping(again)["other"]
    assert (again.answers, other["button"]) == ({1: "1"}, "Open it")
    assert "(Ben: 1 answer)" in other["said"]
    Card(again).do("bringBack", other["id"])
    assert (again.answers, again.earlier[0]) == ({2: "2"}, "Ana: 1 answer")


def test_a_name_that_another_tab_typed_over_gets_none_of_this_tabs_answers():
    one, two = quiz_tab("Ana"), quiz_tab()
    Card(one).do("name", "Ben")
    with moving():
        two[1].check("1")
    assert (quiz_tab().answers, quiz_tab().earlier) == ({}, ["Ana: 1 answer"])


def test_a_fresh_start_sets_aside_what_only_the_other_tab_had():
    stale = quiz_tab()
    quiz_tab("Ana")[1].check("1")
    stale.start_afresh()
    assert (quiz_tab().answers, quiz_tab().earlier) == ({}, ["Ana: 1 answer"])


def test_two_tabs_of_a_lab_add_to_the_same_rolls(folder):
    one, two = lab_tab(), lab_tab()
    totals = one.roll(30) + two.roll(5) + one.roll(1)
    Card(two).do("predict", [[7, 0.5]])
    again = lab_tab()
    assert list(map(sum, again.throws)) == totals
    assert Card(again).widget._frame["totals"]["chart"]["prediction"][5] == 0.5
    assert [path.name for path in folder.iterdir()] == ["rolls.json"]


def test_undo_takes_back_no_roll_that_this_tab_has_not_shown():
    one, two = Card(lab_tab()), Card(lab_tab())
    one.do("tap", [1, 1])
    two.do("tap", [2, 2])
    assert "Another tab" in one.send("undo")["error"]
    assert (one.widget._frame["rolls"], one.do("undo")["rolls"]) == (2, 1)


def test_labs_that_cannot_be_merged_are_both_kept_and_the_other_is_offered(monkeypatch):
    one, two = lab_tab(), lab_tab()
    with monkeypatch.context() as full_disk:
        full_disk.setattr(folders, "write_text", Mock(side_effect=OSError("No room")))
        with pytest.warns(UserWarning, match="could not be autosaved"):
            two.roll(30)
    one.roll(2)
    with moving():
        two.roll(1)
    rerun = Card(mj.dice(autosave="rolls.json"))
    other = rerun.widget._frame["keeping"]["other"]
    assert (rerun.widget._frame["rolls"], "(31 rolls)" in other["said"]) == (2, True)
    assert rerun.do("bringBack", other["id"])["rolls"] == 31
    assert (keeping(lab_tab())["other"], lab_tab().earlier) == (None, ["2 rolls"])


def test_another_cells_file_with_a_number_in_its_name_is_no_copy():
    mj.dice(autosave="rolls-1.json").roll(3)
    assert lab_tab().earlier == []


def test_saved_is_said_only_of_what_is(folder, monkeypatch):
    (folder / "usb").mkdir()
    card = Card(mj.quiz("two-dice", autosave="usb/answers.json"))
    assert card.do("name", "An")["keeping"]["saved"]
    shutil.rmtree(folder / "usb")
    with pytest.warns(UserWarning, match="could not be autosaved"):
        assert not card.do("name", "Ana")["keeping"]["saved"]
    (folder / "usb").mkdir()
    assert card.do("name", "Anna")["keeping"]["saved"]
    assert not keeping(mj.dice())["saved"]
    monkeypatch.setattr(autosave, "lasts", lambda _: False)
    for said in map(keeping, (quiz_tab(), lab_tab())):
        assert (said["saved"], "not keeping your work" in said["caution"]) == (False, True)


STEPS = st.tuples(st.integers(0, 2), st.sampled_from(["tap", "tap", "afresh", "back", "restart"]))


@settings(max_examples=40)
@given(st.lists(STEPS, max_size=12))
def test_whatever_three_tabs_do_every_roll_can_be_had_again(tmp_path_factory, steps):
    path = tmp_path_factory.mktemp("tabs") / "rolls.json"

    def tab():
        new_kernel()
        return mj.dice(1, 20, autosave=path)

    tabs, faces = [tab() for _ in range(3)], []
    with warnings.catch_warnings(action="ignore"):
        for face, (number, step) in enumerate(steps, 1):
            if step == "tap":
                with tabs[number]._lab.changing() as lab:
                    lab.tap([face])
                faces.append(face)
            elif step == "afresh":
                tabs[number].start_afresh()
            elif step == "restart":
                tabs[number] = tab()
            elif tabs[number].earlier:
                tabs[number].bring_back()
    last = tab()
    found = list(last.throws)
    for place in [len(last.earlier)] * len(last.earlier):
        last.bring_back(min(place, len(last.earlier)))
        found += last.throws
    assert sorted(face for (face,) in found) == faces
