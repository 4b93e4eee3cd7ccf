"""Who is who, and what each is marked against."""

import copy
import csv
import pickle
from itertools import permutations

import pytest

import monojr_widget as mj
from monojr_widget.api.teaching.work import Work
from monojr_widget.classroom.class_work.work import ClassWork
from monojr_widget.classroom.hand_ins.hand_in import LessonId
from monojr_widget.classroom.hand_ins.text import to_text
from monojr_widget.classroom.questions.bank import BANK
from tests.classes import RIGHT, Screen, hand_in, read, response, write
from tests.classroom.lessons import notebooks


def statuses(work):
    return [row.status for row in work.marks()]


def coins(text="What is the chance of {} heads in a row?", base=2, **options):
    def heads(pick):
        times = pick([2, 3, 4])
        return mj.Question(text.format(times), f"1/{base**times}", id="heads")

    return mj.quiz([heads], title="Coins", **options)


def test_each_answer_is_marked_against_its_pupils_own_numbers():
    assert "6 or more?" in mj.quiz("two-dice", "Ana")[2].text
    assert "8 or more?" in mj.quiz("two-dice", "Ben")[2].text
    work = read(hand_in("Ben", [], ["26/36"]), hand_in("Ana", [], ["1/11", "26/36"]))
    assert (work.pupils, work.problems) == (["Ana", "Ben"], [])
    assert [row for row in work.marks() if row.typed] == [
        ("Ana", 2, "26/36", "right", 2),
        ("Ben", 2, "26/36", "wrong", 1),
    ]
    assert list(work.marks().to_frame()) == ["pupil", "question", "typed", "status", "tries"]


@pytest.mark.parametrize("lesson", BANK)
def test_every_built_in_quiz_is_marked_with_no_lesson_given(lesson):
    names = ["Ana", "Ben", "Chloé", "Dev"]
    work = read(*(hand_in(name, *[[RIGHT]] * 4, questions=lesson) for name in names))
    assert (set(statuses(work)), work.problems) == ({"right"}, [])


@pytest.mark.parametrize(
    ("tries", "state", "stuck"),
    [
        ([], "notYet", False),
        ([RIGHT], "right", False),
        (["dunno", RIGHT], "right", False),
        (["1/11", RIGHT], "rightAfterTries", False),
        ([RIGHT, "1/11"], "wrong", False),
        (["dunno"], "unreadable", False),
        (["1/11", "dunno"], "unreadable", False),
        (["1/11", "2/7", "3/7"], "wrong", True),
        (["1/11", "2/7", RIGHT], "rightAfterTries", False),
    ],
)
def test_the_grid_says_how_it_went(tries, state, stuck):
    (row,) = Screen(read(hand_in("Ana", tries))).show("grid")["rows"]
    assert (row["cells"][0]["state"], row["stuck"]) == (state, stuck)


def test_what_was_typed_but_never_checked_is_marked():
    ana = hand_in("Ana", ["1/11"])
    ana = ana._replace(answers=(ana.answers[0]._replace(typed="1/9"), *ana.answers[1:]))
    assert read(ana).marks()[0] == ("Ana", 1, "1/9", "right", 2)


def test_an_answer_that_is_spaced_anew_is_no_other_try():
    assert read(hand_in("Ana", ["1/11", "1/9", "1 / 9"])).marks()[0][2:] == ("1 / 9", "right", 2)


def test_tries_from_before_a_fresh_start_are_told_but_not_the_last_pupils(folder):
    quiz = mj.quiz("two-dice", autosave="answers.json")
    for name in ("Ben", "ana"):
        hand_in(name, ["1/11", "2/7", "3/7"], quiz=quiz)
        quiz.start_afresh()
    work = read(hand_in("Ana", [RIGHT], quiz=quiz))
    assert work.marks()[0][3:] == ("right", 1)
    assert ["leave out 3 checked answers" in each.message for each in work.problems] == [True]
    quiz.start_afresh()
    assert read(hand_in("Cy", [RIGHT], quiz=quiz)).problems == []


def test_tries_under_another_name_are_told():
    quiz = mj.quiz("two-dice")
    hand_in("Ben", [], ["1/11", RIGHT], quiz=quiz)
    (problem,) = read(hand_in("Ana", [], [RIGHT], quiz=quiz)).problems
    assert "leave out 2 checked answers" in problem.message


def test_written_questions_keep_their_order_though_a_pupil_lacks_one():
    why, then = response("Why?", "so"), response("And?", "thus")
    work = read(hand_in("Ana", written=(then,)), hand_in("Ben", written=(why, then)))
    assert [row[:3] for row in work.marks() if row.typed] == [
        *[("Ana", "W2", "thus"), ("Ben", "W1", "so"), ("Ben", "W2", "thus")]
    ]


def test_a_written_answer_is_never_marked():
    work = read(hand_in("Ana", written=(response("Why?", "1/6"), response("And?", ""))))
    assert work.marks()[3:] == [("Ana", "W1", "1/6", "written", 1), ("Ana", "W2", "", "blank", 0)]


def test_the_later_hand_in_counts_in_any_order_and_the_earlier_is_kept():
    quiz = mj.quiz("two-dice")
    first = hand_in("Ana", ["1/11"], quiz=quiz, time=2_000)
    second = hand_in("ana", [RIGHT], quiz=quiz, time=1_000)  # her clock was put back
    for order in permutations([first, second, second]):
        work = read(*order)
        assert (work.pupils, statuses(work)[0], work.problems) == (["ana"], "right", [])
        earlier = Screen(work).open(place=1)
        assert (len(earlier["times"]), earlier["answers"][0]["state"]) == (2, "wrong")


def test_two_pupils_of_one_name_stay_two_in_any_order():
    three = hand_in("Ana", [RIGHT]), hand_in("Ana", ["1/11"]), hand_in("Ana (1)")
    marks = [read(*order).marks() for order in permutations(three)]
    assert all(each == marks[0] for each in marks)
    assert read(*three).pupils == ["Ana (2)", "Ana (3)", "Ana (1)"]


def test_pupils_are_in_the_order_of_a_register():
    names = ["ana", "Émile", "Fay", "Group 9", "Group 10"]
    assert read(*map(hand_in, names[::-1])).pupils == names


def test_work_under_two_names_is_pointed_out_and_one_can_be_left_out():
    quiz = mj.quiz("two-dice")
    work = read(hand_in("Ana", quiz=quiz), hand_in("Annie", quiz=quiz))
    assert "under the name Annie" in work.problems[0].message
    screen = Screen(work)
    ana = screen.open()["pupil"]
    screen.act("leaveOut", {"pupil": ana, "out": True})
    assert (work.pupils, work.problems, screen.frame["leftOut"]) == (["Annie"], [], [[ana, "Ana"]])
    screen.act("leaveOut", {"pupil": ana, "out": False})
    assert work.pupils == ["Ana", "Annie"]


@pytest.mark.parametrize("lesson", [None, "two-dice"])
@pytest.mark.parametrize("other", [{"seed": 1}, {"student": ""}, {"student": "Ben"}])
def test_other_numbers_earn_no_mark(other, lesson):
    theirs = hand_in("Ana", [], [RIGHT], quiz=mj.quiz("two-dice", **other))._replace(name="Ana")
    assert theirs.answers[1].text != hand_in("Ana").answers[1].text
    work = read(theirs, lesson=lesson)
    assert statuses(work)[1] == "changed"
    assert [each.source for each in work.problems] == ["Ana"]
    assert Screen(work).show("grid")["rows"][0]["flagged"]


def test_another_pupils_answers_under_ones_own_name_earn_no_mark():
    work = read(hand_in("Ben", [], [RIGHT])._replace(name="Ana"))
    assert (statuses(work)[1], len(work.problems)) == ("changed", 1)


def test_no_seed_is_taken_for_the_teachers_unless_she_gives_it():
    pupils = [hand_in(name, [RIGHT], quiz=mj.quiz("two-dice", seed=1)) for name in ("Ana", "Ben")]
    work = read(*pupils)
    assert statuses(work)[::3] == ["changed", "changed"]
    assert ("seed 1" in repr(work), "lesson=" in repr(work)) == (True, True)
    told = read(*pupils, lesson=mj.quiz("two-dice", seed=1))
    assert (statuses(told)[::3], "seed" in repr(told)) == (["right", "right"], False)


def test_a_site_finds_the_teachers_copy_of_a_built_in_quiz_by_its_title():
    def hers():
        return mj.quiz("two-dice", seed=1, title="7B")

    work = Work(ClassWork(find={"7B": hers()._paper}.get))
    work.add(to_text(hand_in("Ana", [RIGHT], quiz=hers())))
    assert (statuses(work)[0], work.problems) == ("right", [])


def test_a_teachers_own_questions_need_her_lesson():
    ana = hand_in("Ana", [RIGHT], quiz=coins())
    assert (statuses(read(ana)), "lesson=" in repr(read(ana))) == (["unmarked"], True)
    assert statuses(read(ana, lesson=coins())) == ["right"]


def test_a_notebook_is_run_only_as_far_as_its_quiz_and_leaves_nothing(tmp_path):
    code = 'mj.quiz([mj.Question("Heads?", "1/2")], title="Coins", autosave="my-work/a.json")'
    path = notebooks.write(tmp_path / "coins.ipynb", f"import monojr_widget as mj\n{code}", "1 / 0")
    ana = hand_in("Ana", ["50%"], quiz=mj.quiz([mj.Question("Heads?", "1/2")], title="Coins"))
    assert statuses(read(ana, lesson=path)) == statuses(read(ana, lesson=str(path))) == ["right"]
    assert list(tmp_path.iterdir()) == [path]


def test_a_reworded_question_is_marked_by_its_id():
    ana = hand_in("Ana", ["1/3", RIGHT], quiz=coins("What is the chanse of {} heads?"))
    work = read(ana, lesson=coins())
    assert (work.marks()[0][3:], work.problems) == (("right", 2), [])
    assert "Question 1 was reworded" in repr(work)
    assert "reworded" not in repr(read(hand_in("Ana", [RIGHT], quiz=coins()), lesson=coins()))
    assert "it read: What is the chanse of" in Screen(work).open()["answers"][0]["note"]


@pytest.mark.parametrize(
    "lesson",
    [
        lambda: coins("What is the chance of {} 6s in a row?", 6),
        lambda: mj.quiz(
            [mj.Question("Heads?", "no", choices=["yes", "no"], id="heads")], title="Coins"
        ),
    ],
)
def test_a_question_with_new_numbers_or_choices_is_not_marked(lesson):
    ana = hand_in("Ana", [RIGHT], quiz=coins())
    work = read(ana, lesson=lesson())
    assert (statuses(work), "has changed" in work.problems[0].message) == (["changed"], True)
    assert Screen(work).open()["answers"][0]["text"] == ana.answers[0].text


def test_an_answer_to_a_question_that_is_gone_is_still_shown():
    lesson = mj.quiz([mj.Question("Tails?", "1/2", id="tails")], title="Coins")
    work = read(hand_in("Ana", ["1/9"], quiz=coins()), lesson=lesson)
    assert (statuses(work), len(work.problems)) == (["blank"], 1)
    assert Screen(work).open()["answers"][1]["tries"][0]["typed"] == "1/9"


def test_a_function_that_fails_for_one_name_spoils_no_other():
    def fails(pick):
        times = pick([2, 3, 4])
        return mj.Question(f"What is the chance of {times} heads in a row?", 1 / (4 - times) / 2)

    pupils = [hand_in(name, ["1/2"], quiz=coins()) for name in "ABCDEF"]
    work = read(*pupils, lesson=mj.quiz([fails], title="Coins"))
    failed = ["4 heads" in each.answers[0].text for each in pupils]
    assert 0 < sum(failed) < 6
    assert ["could not set" in each.message for each in work.problems] == failed


def test_a_hand_in_cannot_name_a_notebook_to_run(tmp_path):
    path = notebooks.write(tmp_path / "coins.ipynb", "open('ran', 'w')")
    for lesson in (LessonId("", str(path)), LessonId(path.name, path.name)):
        assert statuses(read(hand_in("Ana", [RIGHT], lesson=lesson)))[0] == "unmarked"
    assert list(tmp_path.iterdir()) == [path]


def test_bad_files_are_reported_by_name_and_the_rest_are_read(tmp_path):
    other = hand_in("Cy", questions="luck-or-skill")
    folder = write([hand_in("Ana"), hand_in("Ben"), other], tmp_path / "7B")
    (folder / "cut.txt").write_text(to_text(hand_in("Dev"))[:200])
    (folder / "essay.txt").write_text("Hello")
    work = mj.read_work(folder)
    assert work.pupils == ["Ana", "Ben"]
    assert [it.source for it in work.problems] == ["cut.txt", "essay.txt", "Cy - luck-or-skill.txt"]
    screen = Screen(work)
    assert screen.frame["lessons"] == ["Two dice (2 pupils)", "Luck or skill (1 pupil)"]
    screen.act("lesson", 1)
    assert work.pupils == mj.read_work(folder, lesson="luck-or-skill").pupils == ["Cy"]


def test_sources_may_be_paths_text_or_lists_of_them(tmp_path):
    folder, text = write([hand_in("Ana")], tmp_path / "7B"), to_text(hand_in("Ben"))
    work = mj.read_work(folder.glob("*"), [str(folder), " ".join(text.split())])
    assert (work.pupils, work.problems) == (["Ana", "Ben"], [])


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: mj.read_work("hand-ins"), "no file or folder 'hand-ins'"),
        (lambda: mj.read_work(7), "Give a path"),
        (lambda: mj.read_work(lesson="two-die"), "two-dice"),
        (lambda: mj.read_work(lesson="absent.ipynb"), "cannot be read"),
        (lambda: mj.read_work(lesson=2), "lesson is a name"),
    ],
)
def test_a_wrong_argument_is_refused(call, words):
    with pytest.raises(ValueError, match=words):
        call()


def test_names_and_answers_stay_text(tmp_path):
    work = read(hand_in("=<b>Zoë</b>", ["1/11"], ["-1+2"]))
    assert "<b>Zoë" not in work._repr_html_()
    work.marks().to_csv(path := tmp_path / "marks.csv")
    rows = list(csv.reader(path.read_text(encoding="utf-8-sig").splitlines()))
    assert [row[:3:2] for row in rows[1:3]] == [
        ["'=<b>Zoë</b>", "'1/11"],
        ["'=<b>Zoë</b>", "'-1+2"],
    ]


def test_the_mark_book_has_a_row_for_each_pupil(tmp_path):
    ana = hand_in("Ana", ["1/11", "1/9"], ["13/18"], ["1/23"], written=(response("Why?", "=7"),))
    work = read(
        ana, hand_in("Ben", [], ["13/18"], quiz=mj.quiz("two-dice", "Ana"))._replace(name="Ben")
    )
    work.mark_book().to_csv(path := tmp_path / "marks.csv")
    heading, *rows = path.read_text(encoding="utf-8-sig").splitlines()
    assert heading.startswith(
        "pupil,right,out of,Question 1,Question 2,Question 3,Written question 1,"
    )
    assert rows == [
        "Ana,2,3,right after 2 tries,right,wrong,written,'1/9,'13/18,'1/23,'=7",
        "Ben,0,2,not yet,not marked,not yet,not yet,,'13/18,,",
    ]
    assert Screen(work).act("marks", ",").encode() == path.read_bytes()


def test_a_key_is_written_plainly(tmp_path):
    mj.quiz("two-dice").key().to_csv(path := tmp_path / "key.csv")
    rows = csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines())
    assert [row["answer"] for row in rows] == ["1/9", "1/6", "1/4"]


def test_what_is_added_on_the_view_outlives_a_rerun_or_is_said_not_to(folder):
    def paste(work, *hand_ins):
        screen = Screen(work)
        screen.act("add", [{"name": "", "text": to_text(each)} for each in hand_ins])
        return screen.frame["added"]

    anas, ben = (hand_in("Ana"), hand_in("Ana")), mj.quiz("two-dice", "Ben").hand_in()
    assert "until the cell runs again" in paste(mj.read_work(), *anas)
    for _ in range(2):
        assert "kept in the folder 7B" in paste(mj.read_work(ben, autosave="kept/7B"), *anas, *anas)
    work = mj.read_work(autosave="kept/7B")
    assert (work.pupils, work.problems) == (["Ana (1)", "Ana (2)"], [])
    assert len(list((folder / "kept/7B").iterdir())) == 2


def test_work_can_be_copied():
    work = read(hand_in("Ana", [RIGHT]))
    marks = work.marks()
    for other in (copy.deepcopy(work), pickle.loads(pickle.dumps(work))):
        other.add(to_text(hand_in("Ben", [RIGHT])))
        assert other.marks()[:3] == marks
        assert statuses(other)[::3] == ["right", "right"]
