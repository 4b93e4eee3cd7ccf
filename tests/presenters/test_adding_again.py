"""No file takes another's place or counts twice unasked, and a sheet that is removed comes back."""

import shutil
from collections import Counter

import pytest

import monojr_widget as mj
from tests.classroom.test_files import OTHERS, ROLLS, workbook
from tests.classroom.test_hard_sheets import SHEETS
from tests.presenters.test_sheets import Teacher
from tests.widget.test_lab_widget import as_csv, handed_in, sizes

CHART = "how-often-does-each-total-come-up"
ANA = f"ana-2c70ed-{CHART}"


def column(rolls):
    return "\n".join(map(str, ["Total", *rolls]))


def tally(rolls):
    return "\n".join(["Total,Count", *(f"{n},{rolls.count(n)}" for n in range(2, 13))])


def restarted(path):
    return Teacher(mj.dice(autosave=shutil.copy(path, path.with_stem(f"{path.stem}-again"))))


@pytest.fixture
def teacher(tmp_path):
    return Teacher(mj.dice(autosave=tmp_path / "lab.json"))


@pytest.mark.parametrize("written", [column, tally])
@pytest.mark.parametrize("before_answering", [2, 30])
def test_one_answer_counts_every_pupils_file_of_one_name(teacher, written, before_answering):
    pupils = [mj.dice(seed=seed).roll(30) for seed in range(30)]
    for added, rolls in enumerate(pupils, 1):
        teacher.pool(**{CHART: written(rolls)})
        if added == before_answering:
            assert (teacher.counts, teacher.shown["answersForName"]) == (Counter(pupils[0]), True)
            assert len(teacher.widget._class["problems"]) == 1
            teacher.click("copy", replaces=False)
    assert teacher.counts == Counter(roll for rolls in pupils for roll in rolls)
    assert list(sizes(teacher.widget._class)) == [f"File {n}" for n in range(1, 31)]
    teacher.pool(**{f"{CHART} (31)": written([*pupils[0], 7])})
    assert (teacher.shown["copyOf"], teacher.shown["answersForName"]) == (f"{CHART}.csv", False)


@pytest.mark.parametrize("later", [ANA, f"{ANA} (1)", f"anna-2c70ed-{CHART}", f"2c70ed-{CHART}"])
def test_every_download_from_one_lab_is_asked_about_whatever_it_holds(teacher, later):
    teacher.pool(**{ANA: tally(ROLLS)})
    teacher.pool(**{later: tally(OTHERS)})
    assert (teacher.shown["copyOf"], teacher.shown["answersForName"]) == (f"{ANA}.csv", False)
    teacher.click("copy", replaces=False)
    teacher.pool(**{later: tally(mj.dice(seed=9).roll(30))})
    assert teacher.counts == Counter([*ROLLS, *OTHERS])


def test_the_labs_downloads_are_named_for_their_pupils_and_raise_no_doubt(teacher):
    files = {}
    for seed, pupil in enumerate(["Ana", "Cy and Dee", ""]):
        page = Teacher(mj.dice(seed=seed))
        page.do("roll", 5 + 20 * seed)
        frame = page.do("reveal", bool(seed))
        name = "-".join(f"{pupil} {frame['label']} {frame['totals']['title']}".lower().split())
        files[name.rstrip("?")] = as_csv(frame["totals"])
    results = teacher.pool(**files)
    assert sizes(results) == {"ana": 5, "cy and dee": 25, f"File {frame['label'].strip()}": 45}
    assert results["problems"] == []


def test_a_message_shows_where_it_cut_a_name(teacher):
    name = f"{'a' * 40}{'z' * 40}"
    teacher.pool(**{name: column(ROLLS)})
    (said,) = teacher.pool(**{name: column(ROLLS)})["problems"]
    assert said.endswith(f": {'a' * 30}…{'z' * 16}.csv.")


def test_a_name_that_ends_like_another_erases_nothing(teacher):
    teacher.pool(**{"Rolls in class": column(ROLLS)})
    assert sizes(teacher.pool(**{"class": column(OTHERS)})) == {"Rolls in class": 30, "class": 30}


def test_the_same_file_again_counts_once_keeps_its_corrections_and_says_so(teacher):
    teacher.pool(a=column(ROLLS))
    teacher.click("row", row=1, counted=False)
    assert teacher.pool(a=column(ROLLS))["problems"] == [
        "Here already, and not added again: a.csv."
    ]
    assert teacher.counts == Counter(ROLLS[1:])


@pytest.mark.parametrize(
    ("written", "name", "later"),
    [
        (column, "a", [*ROLLS, *OTHERS]),
        (column, "a", [*OTHERS, *ROLLS]),
        (column, "a", [12, *ROLLS[1:]]),
        (column, "a", ROLLS[:20]),
        (column, "later", [*ROLLS, *OTHERS]),
        (column, "later", ROLLS),
        (tally, "a (1)", [*ROLLS, *OTHERS]),
        (tally, "a", [*ROLLS, *OTHERS]),
        (tally, "a", [12, *ROLLS[1:]]),
        (tally, "a (1)", OTHERS),
    ],
)
@pytest.mark.parametrize("replaces", [True, False])
def test_another_version_of_a_file_waits_to_be_asked_about(
    teacher, tmp_path, written, name, later, replaces
):
    teacher.pool(a=written(ROLLS))
    assert "is not counted yet" in teacher.pool(**{name: written(later)})["problems"][0]
    teacher.click("row", row=1, counted=True)  # which is no answer
    teacher = restarted(tmp_path / "lab.json")
    teacher.do("sheet", {"sheet": 1, "first": 0})
    assert (teacher.shown["copyOf"], teacher.counts) == ("a.csv", Counter(ROLLS))
    teacher.click("copy", replaces=replaces)
    assert teacher.counts == Counter(later if replaces else [*ROLLS, *later])


def test_a_file_that_has_grown_keeps_its_corrections_and_the_old_one_can_come_back(teacher):
    teacher.pool(a="Ana,Ben\n7,8\n9,11\n7,4\n5,6")
    teacher.click("role", column=1, role="ignored")
    teacher.click("row", row=2, counted=False)
    teacher.pool(a="Ana,Ben,Cy\n10,10,10\n7,8,3\n9,11,3\n7,4,3\n5,6,3")
    teacher.click("copy", replaces=True)
    assert teacher.counts == {3: 3, 5: 1, 7: 2, 10: 2}
    assert teacher.widget._class["sheets"][0] == "a.csv: removed"
    teacher.do("putBack", 0)
    assert (teacher.shown["copyOf"], teacher.counts) == ("a (2).csv", {3: 3, 5: 1, 7: 2, 10: 2})
    teacher.click("copy", replaces=True)
    assert teacher.counts == {5: 1, 7: 2}


@pytest.mark.parametrize("name", ["form", "later"])
def test_a_form_with_latecomers_adds_only_them_and_a_code_left_out_stays_out(teacher, name):
    first = f"Ana {handed_in(1)}\nBen {handed_in(2)}"
    teacher.pool(form=first)
    teacher.click("row", row=1, counted=False)
    results = teacher.pool(**{name: f"Cy {handed_in(3)}\n{first}"})
    assert sizes(results) == {"Ana": 30, "Cy": 30}
    assert "The rolls of Ana were here already" in results["problems"][-1]


def test_a_removed_sheet_is_put_back_after_a_restart_with_its_corrections(teacher, tmp_path):
    teacher.pool(a=column(ROLLS))
    teacher.click("row", row=1, counted=False)
    teacher.do("remove", 0)
    teacher = restarted(tmp_path / "lab.json")
    assert (teacher.widget._class["whole"], teacher.shown["removed"]) == (None, True)
    teacher.do("putBack", 0)
    assert teacher.counts == Counter(ROLLS[1:])


def test_a_removed_file_comes_back_when_it_is_added_alone_but_not_with_its_folder(teacher):
    folder = {"a": column(ROLLS), "b": column(OTHERS)}
    teacher.pool(**folder)
    teacher.do("remove", 0)
    teacher.pool(**folder)
    assert teacher.counts == Counter(OTHERS)
    teacher.pool(a=folder["a"])
    assert teacher.counts == Counter([*ROLLS, *OTHERS])


def test_a_renamed_file_that_comes_back_is_not_announced_again(teacher):
    for rolls in (ROLLS, OTHERS):
        teacher.pool(a=column(rolls))
        teacher.do("remove", teacher.shown["number"])
    assert teacher.pool(a=column(OTHERS))["problems"] == []
    assert teacher.counts == Counter(OTHERS)


@pytest.mark.parametrize("replaces", [True, False])
def test_a_cell_says_whether_a_file_is_another_version(replaces):
    teacher = Teacher(dice := mj.dice())
    teacher.pool(**{"a": column(ROLLS), "a (1)": column(OTHERS)})
    dice.count_sheet("a (1).csv", replaces=replaces)
    assert teacher.counts == Counter(OTHERS if replaces else [*ROLLS, *OTHERS])
    with pytest.raises(ValueError, match="Nothing asks whether"):
        dice.count_sheet("a (1).csv", replaces=replaces)


def test_a_lab_from_the_first_release_opens_with_the_counts_that_it_had(tmp_path):
    teacher = Teacher(mj.dice(autosave=shutil.copy(SHEETS / "lab-with-sheets.json", tmp_path)))
    assert sizes(teacher.widget._class) == {"Ana": 30, "Cy": 5, "sheet": 3, "Fay": 6, "Gus": 6}
    assert teacher.widget._class["problems"] == ["unclear.csv is not counted yet."]


def test_a_cell_counts_a_code_once_though_two_sheets_of_a_workbook_have_it(tmp_path):
    ana, ben = ["Ana", handed_in(1)], ["Ben", handed_in(2)]
    path = workbook(tmp_path / "a.xlsx", Monday=[ana], Friday=[ana, ben])
    rolls = mj.read_rolls(path, sheet=["Monday", "Friday"])
    assert list(rolls.groups) == ["Ana", "Ben"]
    assert "were here already" in rolls.problems[0].text


def test_a_cell_reports_two_sheets_of_a_workbook_with_the_same_rolls(tmp_path):
    path = workbook(tmp_path / "a.xlsx", Ana=zip(ROLLS), Copy=zip(ROLLS))
    (problem,) = mj.read_rolls(path, sheet=["Ana", "Copy"]).problems
    assert problem.text.startswith("Copy: Copy has the same rolls as Ana.")


def test_a_cell_removes_a_sheet_and_puts_it_back(tmp_path):
    dice = mj.dice(autosave=tmp_path / "lab.json")
    teacher = Teacher(dice)
    teacher.pool(a=column(ROLLS), b=column(OTHERS))
    dice.remove_sheet("a.csv")
    assert dice.sheets == {"a.csv": "removed", "b.csv": "counted"}
    assert teacher.counts == restarted(tmp_path / "lab.json").counts == Counter(OTHERS)
    dice.put_back_sheet("a.csv")
    assert teacher.counts == Counter([*ROLLS, *OTHERS])
    with pytest.raises(ValueError, match=r"Use one of: a\.csv, b\.csv"):
        dice.remove_sheet("c.csv")
