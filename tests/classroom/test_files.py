"""Files as people save them, and the mistakes in them."""

import contextlib
import datetime
from collections import Counter

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import monojr_widget as mj

ROLLS = mj.dice(seed=1).roll(30)
OTHERS = mj.dice(seed=2).roll(30)


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        *((name, ["Zoë", "José"]) for name in ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"]),
        ("cp1252", ["Jürgen", "André"]),
        ("cp1251", ["Первая группа", "Вторая группа"]),
        ("cp932", ["さくらグループ", "ひまわりグループ"]),
    ],
)
@pytest.mark.parametrize(("by", "end"), [(",", "\n"), (";", "\r\n"), ("\t", "\r")])
def test_any_common_encoding_separator_and_line_end_is_read(tmp_path, encoding, names, by, end):
    text = end.join(by.join(row) for row in [names, ["7", "9"], ["11", "7"]])
    (tmp_path / "class.csv").write_bytes(text.encode(encoding))
    groups = mj.read_rolls(str(tmp_path / "class.csv")).groups
    assert groups == {names[0]: {7: 1, 11: 1}, names[1]: {7: 1, 9: 1}}


def test_a_guessed_encoding_is_owned_up_to_and_can_be_set(tmp_path):
    (path := tmp_path / "class.csv").write_bytes("Łucja;Ola\n7;9\n11;7".encode("cp1250"))
    assert "encoding=" in mj.read_rolls(path).reading
    assert list(mj.read_rolls(path, encoding="cp1250").groups) == ["Łucja", "Ola"]


def test_a_workbook_is_read_past_its_notes_titles_dates_and_formulas(tmp_path):
    now = datetime.datetime(2025, 3, 4, 10, 2)
    rows = [
        ["Class 7B"],
        [],
        [None, "When", "Red", "Blue"],
        [None, now, 3, 4.0],
        [None, now, "1", 1],
    ]
    rows += [[None, now, 9, 1], [None, "Total", "=SUM(C4:C6)", "=SUM(D4:D6)"]]
    rolls = mj.read_rolls(
        workbook(tmp_path / "a.xlsx", Notes=[["Roll two dice"]], Rolls=rows), layout="dice"
    )
    assert (rolls.counts, [problem.row for problem in rolls.problems]) == ({2: 1, 7: 1}, [6])


def test_rolls_on_two_sheets_are_asked_about(tmp_path):
    path = workbook(tmp_path / "a.xlsx", Ana=zip(ROLLS), Ben=zip(OTHERS))
    with pytest.raises(mj.DataError, match=r"sheet='Ana'.*sheet=\['Ana', 'Ben'\]"):
        mj.read_rolls(path)
    assert mj.read_rolls(path, sheet="Ben").counts == Counter(OTHERS)
    assert list(mj.read_rolls(path, sheet=["Ana", "Ben"]).groups) == ["Ana", "Ben"]


def test_an_impossible_roll_is_reported_with_its_row_and_the_rest_is_kept():
    rolls = mj.read_rolls(
        "Die 1,Die 2\n3,4\n\n7,1\n2,\nfour,2\n2.5,1\n-1,3\n6,6\n1,2\n2,2\n0,1", layout="dice"
    )
    assert rolls.counts == {3: 1, 4: 1, 7: 1, 12: 1}
    assert [problem.row for problem in rolls.problems] == [4, 5, 6, 7, 8, 12]
    assert str(rolls.problems[0]) in repr(rolls)
    assert rolls.problems[0].text.startswith("7 is not a face of a die")


@pytest.mark.parametrize(
    ("text", "layout", "counts", "row"),
    [
        ("13\n7\n8\n9", "totals", {7: 1, 8: 1, 9: 1}, 1),
        ("Total\n8\nseven\n9", "totals", {8: 1, 9: 1}, 3),
        ("Total,Count\n#REF!,5\n7,2\n8,4", None, {7: 2, 8: 4}, 2),
        ("x,4\n1,1\n2,1\n1,6\n5,1", "dice", {2: 1, 3: 1, 6: 1, 7: 1}, 1),
        ("Ana,Ben\n7,8\n1,9\n7,8", "totals", {7: 2, 8: 2, 9: 1}, 3),
        ("Total,Count\n7,5\n13,2\n8,4", None, {7: 5, 8: 4}, 3),
        ("Total,Count\n7,5\n6,-2\n8,4", None, {7: 5, 8: 4}, 3),
        ("Die 1,Die 2,Total\n3,4,7\n2,2,5\n1,1,2", None, {2: 1, 4: 1, 7: 1}, 3),
        ('Name,Total\n"Ana,7\nBen,8\nCy,88', "totals", {7: 1, 8: 1}, 4),
    ],
)
def test_one_slip_costs_at_most_one_row(text, layout, counts, row):
    rolls = mj.read_rolls(text, layout=layout)
    assert (rolls.counts, [problem.row for problem in rolls.problems]) == (counts, [row])


def test_a_column_or_a_block_pasted_twice_counts_once():
    columns = "Ana,Ben,Copy\n" + "\n".join(
        f"{a},{b},{a}" for a, b in zip(ROLLS, OTHERS, strict=True)
    )
    block = "\n".join([f"Ana,{n}" for n in ROLLS] + [f"Ben,{n}" for n in OTHERS] * 2)
    for rolls in map(mj.read_rolls, (columns, block)):
        assert rolls.groups == {"Ana": Counter(ROLLS), "Ben": Counter(OTHERS)}
        assert ["pasted twice" in problem.text for problem in rolls.problems] == [True]


def test_a_tally_pasted_twice_counts_once():
    tally = "Total,Count\n" + "".join(f"{t},{n}\n" for t, n in sorted(Counter(ROLLS).items()))
    rolls = mj.read_rolls(tally * 2, layout="tally")
    assert (rolls.counts, len(rolls.problems)) == (Counter(ROLLS), 1)


@pytest.mark.parametrize("added", ["All", "Class", "Total"])
def test_two_groups_small_counts_and_their_sum_are_a_tally_and_not_two_dice(added):
    counts = {total: (1 + total % 4, total % 5) for total in range(2, 13)}
    rows = "".join(f"{total},{a},{b},{a + b}\n" for total, (a, b) in counts.items())
    rolls = mj.read_rolls(f"Total,Ana,Ben,{added}\n{rows}", dice=2)
    assert rolls.counts == {total: a + b for total, (a, b) in counts.items()}
    assert (list(rolls.groups), rolls.problems) == (["Ana", "Ben"], [])


def test_a_few_rolls_that_agree_by_luck_are_not_accused():
    rolls = mj.read_rolls("Ana,Ben\n7,7\n9,9\n7,7")
    assert (rolls.counts, rolls.problems) == ({7: 4, 9: 2}, [])


def test_reading_for_a_mystery_does_not_give_it_away():
    never_six = {"count": 1, "weights": [1, 1, 1, 1, 1, 0]}
    assert mj.read_rolls("6\n2\n2", mj.dice(**never_six), layout="totals").problems[0].row == 1
    assert mj.read_rolls("6\n2\n2", mj.dice(**never_six, mystery=True)).problems == []


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "no rolls"),
        (b"Die 1,Die 2\n", "no rolls"),
        (b"70\n80\n90", "dice= and sides="),
        ("\n".join(f"{n},||" for n in range(2, 13)).encode(), "totals and their counts"),
        (b"PK\3\4broken", "not a workbook"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "Save it as CSV"),
        (b"7\n" * 2_600_000, "5 MB"),
    ],
    ids=["empty", "headings", "other dice", "marks", "damaged", "picture", "huge"],
)
def test_a_file_with_no_rolls_is_refused_with_its_cause(tmp_path, content, cause):
    (tmp_path / "class.csv").write_bytes(content)
    with pytest.raises(mj.DataError, match=cause):
        mj.read_rolls(tmp_path / "class.csv")


def test_a_missing_file_is_not_taken_for_pasted_text():
    with pytest.raises(mj.DataError, match=r"Cannot open 'class 7\.csv'"):
        mj.read_rolls("class 7.csv")


CELLS = [
    "",
    "1",
    "2",
    "3",
    "6",
    "7",
    "12",
    "0",
    "2.5",
    "Total",
    "Die 1",
    "Count",
    "Group",
    '"',
    "x",
]


@settings(max_examples=100)
@given(
    st.lists(st.lists(st.sampled_from(CELLS), max_size=5), max_size=8),
    st.sampled_from(",; \t"),
    st.integers(1, 3),
    st.sampled_from([None, "dice", "totals", "tally"]),
)
def test_any_jumble_is_read_or_refused_and_never_crashes(rows, by, dice, layout):
    with contextlib.suppress(mj.DataError):
        rolls = mj.read_rolls("\n".join(map(by.join, rows)), dice, layout=layout)
        assert set(rolls.counts) <= set(range(dice, 6 * dice + 1))
        assert sum(map(Counter, rolls.groups.values()), Counter()) == rolls.counts
