"""A teacher sees how each sheet was read, and corrects it by clicking."""

import re
import shutil

import pytest

import monojr_widget as mj
from tests.classroom.test_files import OTHERS, ROLLS, workbook
from tests.classroom.test_hard_sheets import SHEETS
from tests.widget.test_lab_widget import Page, handed_in, sizes


class Teacher(Page):
    @property
    def shown(self):
        return self.widget._class["shown"]

    @property
    def roles(self):
        return [column["role"] for column in self.shown["grid"]["columns"]]

    @property
    def counts(self):
        chart = self.widget._class["whole"]["chart"]
        each = zip(chart["totals"], chart["rolled"]["counts"], strict=True)
        return {total: count for total, count in each if count}

    @property
    def answers(self):
        return {each["label"]: each["summary"] for each in self.shown["answers"]}

    def answer(self, label):
        self.click("settle", answer=list(self.answers).index(label))

    def click(self, action, **form):
        self.do(action, {"sheet": self.shown["number"], **form})


@pytest.fixture
def teacher():
    return Teacher(mj.dice())


def test_the_grid_has_each_role_and_each_row_that_was_left_out(teacher):
    teacher.pool(
        "7B\nNo,Team,Red,Blue,Sum\n1,A,3,4,7\n2,A,7,1,8\n3,B,2,2,4\n4,B,1,5,6\n,Total,13,12,25"
    )
    assert teacher.roles == ["ignored", "group", "die", "die", "total"]
    rows = [
        (row["counted"], row["slips"], row["note"][:14]) for row in teacher.shown["grid"]["rows"]
    ]
    assert rows == [
        (False, [], "A title or a r"),
        (False, [], "The headings"),
        (True, [], ""),
        (True, [2], "7 is not a fac"),
        (True, [], ""),
        (True, [], ""),
        (False, [], "A sum of the r"),
    ]


def test_the_counts_follow_a_role_and_a_row(teacher):
    teacher.pool("Ana,Ben\n7,8\n9,11\n7,4")
    teacher.click("role", column=1, role="ignored")
    assert teacher.counts == {7: 2, 9: 1}
    teacher.click("role", column=1, role="count")
    assert teacher.counts == {7: 12, 9: 11}
    teacher.click("row", row=3, counted=False)
    assert teacher.counts == {7: 8, 9: 11}
    teacher.click("row", row=3, counted=True)
    assert teacher.counts == {7: 12, 9: 11}


def test_a_row_that_was_taken_for_a_sum_is_put_back_with_one_click(teacher):
    assert sizes(teacher.pool("Ana,2,4,6\nBen,4,7,3\nTotal,6,11,9")) == {"Ana": 3, "Ben": 3}
    teacher.click("row", row=2, counted=True)
    assert sizes(teacher.widget._class) == {"Ana": 3, "Ben": 3, "Total": 3}


def test_dropping_the_top_row_makes_it_the_headings(teacher):
    teacher.pool("7,8,9\n6,5,11\n4,7,12\n9,9,3")
    teacher.click("row", row=0, counted=False)
    assert sizes(teacher.widget._class) == {"Group 7": 3, "Group 8": 3, "Group 9": 3}


def test_swapping_rows_with_columns_pairs_dice_the_other_way(teacher):
    teacher.pool("1,1,2,2,1,3,6,1\n6,6,5,5,6,4,1,6")
    teacher.do("swap", 0)
    teacher.click("settle", answer=0)
    assert (teacher.roles, teacher.counts) == (["die", "die"], {7: 8})


def test_roles_that_do_not_fit_together_say_so_and_can_be_put_right(teacher):
    teacher.pool("Die 1,Die 2\n3,4\n1,1")
    teacher.click("role", column=1, role="ignored")
    assert teacher.shown["question"].startswith("Which columns hold the rolls?")
    assert teacher.widget._class["whole"] is None
    teacher.click("role", column=1, role="die")
    assert teacher.counts == {2: 1, 7: 1}


def test_two_readings_are_both_shown_and_neither_counts_until_one_is_chosen(teacher):
    teacher.pool("7 8 9 10")
    teacher.pool(a="5,6\n3,4")
    assert teacher.shown["question"] == "Is each number one die, or the total of a roll?"
    assert teacher.answers == {
        "One die each": "2 rolls from 1 group",
        "Rolls": "4 rolls from 2 groups",
    }
    assert teacher.widget._class["problems"] == ["a.csv is not counted yet."]
    assert teacher.counts == {7: 1, 8: 1, 9: 1, 10: 1}
    teacher.answer("One die each")
    assert teacher.counts == {7: 2, 8: 1, 9: 1, 10: 1, 11: 1}


def test_a_latecomers_line_asks_and_the_last_answer_is_suggested_even_after_a_restart(tmp_path):
    teacher = Teacher(mj.dice(1, autosave=tmp_path / "a.json"))
    teacher.pool("Pair 1: 7 4 8 2 4 5\nPair 2: 5 4 4 7 4 6")
    assert not any(each["suggested"] for each in teacher.shown["answers"])
    teacher.answer("Yes: counts")
    teacher = Teacher(mj.dice(1, autosave=shutil.copy(tmp_path / "a.json", tmp_path / "b.json")))
    teacher.pool("Pair 3: 6 4 5 6 3 6")
    assert [each["label"] for each in teacher.shown["answers"] if each["suggested"]] == ["Counts"]
    assert sum(teacher.counts.values()) == 60
    teacher.answer("Counts")
    assert teacher.counts == {1: 18, 2: 12, 3: 17, 4: 15, 5: 11, 6: 17}


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        (
            "Face,Al,Bo,Expected\n" + "".join(f"{n},{n},{9 - n},5\n" for n in range(1, 7)),
            ["Counts, without Expected", "Counts, with Expected"],
        ),
        (
            "Group 1 2 3 4 5 6\n1 4 7 2 8 5 4\n2 8 7 3 5 2 5\n3 4 3 5 8 5 5\n4 5 6 6 2 8 3\n"
            "5 5 6 3 6 4 6\n6 4 7 5 6 2 6".replace(" ", ","),
            ["Counts, a column for each group", "Counts, a row for each group"],
        ),
    ],
)
def test_each_answer_says_what_sets_it_apart(text, labels):
    (teacher := Teacher(mj.dice(1))).pool(text)
    assert list(teacher.answers)[:2] == labels


def test_one_answer_brings_up_the_next_question(teacher):
    teacher.pool(a="5,6\n3,4", b="7 8 9", c="2,2\n6,3")
    teacher.answer("One die each")
    assert teacher.shown["number"] == 2


def test_a_correction_is_no_answer_but_becomes_one_to_give(teacher):
    teacher.pool("5,6\n3,4\n2,2\n4,2")
    teacher.click("row", row=1, counted=False)
    assert teacher.widget._class["whole"] is None
    teacher.click("settle", answer=0)
    assert teacher.counts == {4: 1, 6: 1, 11: 1}


def test_a_cell_hears_the_question_and_answers_it():
    teacher = Teacher(dice := mj.dice(1))
    teacher.pool("Pair 3: 6 4 5 6 3 6")
    with pytest.raises(mj.DataError, match=r"rolls, or counts\?.*layout=.tally. to count 30"):
        dice.count_sheet("Paste 1")
    dice.count_sheet("Paste 1", layout="tally")
    assert (dice.sheets, sum(teacher.counts.values())) == ({"Paste 1": "counted"}, 30)


@pytest.mark.parametrize(("count", "key"), [(1, "Number"), (2, "Total")])
def test_our_tally_sheet_is_plain(count, key):
    counts = dict(
        zip(range(count, 13), [5, 6, 4, 6, 5, 4] if count == 1 else [2, 3] * 6, strict=False)
    )
    rows = "\n".join(f"{total}\t{'|' * n}\t{n}" for total, n in counts.items())
    foot = f"The counts should add up to 30\t\t{sum(counts.values())}\nLook\nWe noticed that"
    teacher = Teacher(mj.dice(count))
    results = teacher.pool(f"2. Two dice\nNames\nPlay\n{key}\tTally marks\tCount\n{rows}\n{foot}")
    assert (teacher.counts, results["problems"]) == (counts, [])


def test_a_second_sheet_of_a_workbook_waits_to_be_counted(teacher, tmp_path):
    raw = workbook(tmp_path / "a.xlsx", Ana=zip(ROLLS), Ben=zip(OTHERS)).read_bytes()
    for _ in range(2):  # the same file again changes nothing
        teacher.do("pool", [{"name": "a.xlsx"}], memoryview(raw))
        assert sum(teacher.counts.values()) == 30
    teacher.answer("Yes: rolls")
    assert sizes(teacher.widget._class) == {"Ana in a": 30, "Ben in a": 30}


@pytest.mark.parametrize(
    ("count", "text"),
    [
        (2, "70\n80\n90"),
        (2, "\n".join(map(str, range(2, 13)))),
        (1, "Die 1,Die 2,Total\n1,2,3\n4,1,5\n6,6,12"),
        (2, "Total,Other\n7,8\n7,4\n5,11\n5,9\n8,6"),
        (2, "Name,Total\nZoë,7\nZoë,8"),
        *((2, path.read_text()) for path in sorted(SHEETS.glob("*.csv"))),
    ],
    ids=lambda each: str(each)[:20],
)
def test_nobody_is_sent_to_python(count, text):
    teacher = Teacher(mj.dice(count))
    teacher.do("pool", [{"name": "a.csv"}], memoryview(text.encode("cp1252")))
    assert not re.search(r"\w=|read_rolls|Python", str(teacher.widget._class))


def test_a_corrected_code_in_a_later_paste_replaces_the_first(teacher):
    first, corrected = (SHEETS / "corrected-code.txt").read_text().splitlines()
    teacher.pool(first)
    assert "corrects the code of Red team" in teacher.pool(corrected)["problems"][0]
    assert teacher.counts == mj.read_rolls(corrected).counts != mj.read_rolls(first).counts


def test_a_long_sheet_is_shown_a_page_at_a_time_with_its_slips(teacher):
    teacher.pool("\n".join(map(str, [*mj.dice(seed=1).roll(5_000), 13])))
    teacher.answer("Yes: rolls")
    assert [row["label"] for row in teacher.shown["grid"]["rows"][-2:]] == ["100", "5001"]
    teacher.click("sheet", first=teacher.shown["page"]["later"])
    assert teacher.shown["grid"]["rows"][0]["label"] == "101"
    assert len(teacher.everything) < 50_000


def test_the_class_and_its_corrections_survive_a_restart_and_take_a_latecomer(tmp_path):
    teacher = Teacher(mj.dice(autosave=tmp_path / "a.json"))
    teacher.pool(f"Ana {handed_in(1)}\nBen {handed_in(2)}\nCy: 7 8 9 4 11")
    teacher.do("row", {"sheet": 0, "row": 1, "counted": False})
    teacher.pool(sheet="Dee,Eve\n7,8\n9,11\n7,4")
    teacher.click("role", column=1, role="ignored")
    teacher.pool(unclear="5,6\n3,4")
    again = Teacher(mj.dice(autosave=shutil.copy(tmp_path / "a.json", tmp_path / "b.json")))
    again.do("sheet", {"sheet": 3, "first": 0})
    assert again.widget._class == teacher.widget._class
    assert sizes(again.pool(f"Fay {handed_in(3)}")) == {"Ana": 30, "Cy": 5, "sheet": 3, "Fay": 30}
