"""Ordinary sheets that are easy to misread. Counts run from the lowest total up."""

import ast
import re
from pathlib import Path

import pytest

import monojr_widget as mj

SHEETS = Path(__file__).with_name("sheets")
ONE = {"dice": 1}
FACES = "Face: 1 2 3 4 5 6\nAna: 7 4 8 2 4 5\n"
GOOD_CODES = "Pair 2: 2D6-2QFBX-YSV9Z-49S4\nPair 3: 2D6-2TCF8-JSKE5-2DAR"
SUMS = [(1 + 7 * n % 30 // 5, 2 + 7 * n % 5) for n in range(30)]
GROUPS = {name: mj.dice(1, seed=n).roll(30) for n, name in enumerate(["Al", "Mean", "Bo", "Cy"])}
MARKS = "Face,Tally,Frequency\n" + "\n".join(
    f"{face},{'1' * n},{n}" for face, n in enumerate([5, 3, 4, 2, 6, 1], 1)
)


def advice(error):
    """Each set of arguments that the message offers."""
    call = r"""(?:dice|sides)=\d+|layout="\w+"(?:, columns=\[.*?\])?(?= to count)"""
    calls = (ast.parse(f"f({text})").body[0].value for text in re.findall(call, str(error)))
    return [{each.arg: ast.literal_eval(each.value) for each in call.keywords} for call in calls]


def answers(source, **arguments):
    """What each suggested argument gives, of a sheet that must ask."""
    with pytest.raises(mj.DataError) as asked:
        mj.read_rolls(source, **arguments)
    return [mj.read_rolls(source, **arguments | more) for more in advice(asked.value)]


def source_of(name):
    return SHEETS / name if name.endswith((".csv", ".txt", ".xlsx")) else name


def matches(rolls, right):
    """`right` is the number of rolls, or each count."""
    if isinstance(right, int):
        return sum(rolls.counts.values()) == right
    return " ".join(str(rolls.counts[total]) for total in rolls._lab.dice_set.span) == right


@pytest.mark.parametrize(
    ("name", "arguments", "right", "groups"),
    [
        ("faces-out-of-order.csv", ONE, "19 20 24 19 21 17", 2),
        ("loaded-die-tally.csv", ONE, "3 5 2 6 4 70", 1),
        ("a-d20-each-day.csv", {"dice": 1, "sides": 20}, 31, 1),
        ("group-called-dice.csv", {}, 90, 3),
        ("group-called-chance.csv", {}, 90, 3),
        ("total-column-last.csv", {}, 180, 3),
        ("2-2\n3-3\n4-5\n5-7\n6-8\n7-12\n8-9\n9-6\n10-4\n11-3\n12-1", {}, 60, 1),
        ("1: 11, 2: 4, 3: 2, 4: 4, 5: 6, 6: 3", ONE, "11 4 2 4 6 3", 1),
        (", ".join(f"{a}+{b}" for a, b in SUMS), {}, "0 1 2 3 4 5 5 4 3 2 1", 1),
        ("We got 10, 5, 3, 7, 7, 7, 6, 8, 2 and 9.", {}, "1 1 0 1 1 3 1 1 1 0 0", 1),
        ("Table 1 - 3, 5, 2, 6, 6, 1, 4, 2\nTable 2 - 4, 4, 1, 2, 6, 3, 5, 5", ONE, 16, 2),
        ("Ana = [7, 8, 5, 9, 6]", {}, 5, 1),
        ("ana4@example.org: 7 8 5 9\n#2 Ben: 4 11 7 7", {}, 8, 2),
        (f"Ana: {' '.join(str(a + b) for a, b in SUMS)}\nBen: 4 11 7 7 3", {}, 35, 2),
        ("Ana = 7, 8, 5, 9, 6", {}, 5, 1),
        ("(3,4) (1,6) (5,5)", {}, 3, 1),
        ("2: 7 8 5 9 6\n3: 4 11 7 7 3", {}, 10, 2),
        ("Group 1:\n7, 8, 5, 9\nGroup 2:\n4, 11, 7, 7", {}, 8, 2),
        ("1 2 3 4 5 6\nAna: 7 4 8 2 4 5\nBen: 6 4 5 6 3 6", ONE, 60, 2),
        (MARKS, ONE, "5 3 4 2 6 1", 1),
        ("\n".join(f"{n},{roll}" for n in GROUPS for roll in GROUPS[n]), ONE, 120, 4),
        ("\n".join(",".join(map(str, [n, *GROUPS[n]])) for n in GROUPS), ONE, 120, 4),
    ],
    ids=lambda each: str(each)[:25],
)
def test_a_plain_sheet_is_counted_whole(name, arguments, right, groups):
    rolls = mj.read_rolls(source_of(name), **arguments)
    assert (matches(rolls, right), len(rolls.groups), rolls.problems) == (True, groups, [])


@pytest.mark.parametrize(
    ("name", "arguments", "right"),
    [
        ("summary-beside-the-rolls.csv", {}, "1 3 2 1 3 2 3 3 0 1 1"),
        ("Pair 2: 6 4 5 6 3 6", ONE, 6),
        ("Pair 2: 6 4 5 6 3 6", ONE, 30),
        ("Pair 7: 5 4 6 5 4 6 30", ONE, 30),
        *((f"{FACES}{row}: 2 5 1 6 4 3", ONE, 30) for row in ("Rank", "Votes", "Example")),
        (f"{FACES}Our guess: 4 5 5 5 5 6", ONE, 30),
        (f"{FACES}Ben: 6 4 5 6 3 6\nAverage: 7 4 7 4 4 6", ONE, 60),
        ("Which table are you on?,What did you roll?\n2,5\n3,1\n6,4\n4,4\n5,2", ONE, 5),
        ("paper-tallies.txt", ONE, "32 26 31 30 30 31"),
        ("station-numbers.csv", {}, "0 0 1 0 1 2 1 1 1 1 0"),
        ("ways-column.csv", {}, "2 5 9 12 13 18 15 10 8 6 2"),
        ("stale-total-row.csv", {}, 180),
        ("faces-in-words.csv", ONE, "24 15 15 20 10 12"),
        ("tally-among-other-columns.csv", {}, "12 18 28 39 59 55 48 41 26 22 12"),
        ("grid-of-pairs.csv", {}, "17 52 73 94 110 116 95 83 62 49 24"),
        ("key-above-the-rolls.xlsx", ONE, "1 5 4 3 4 3"),
        ("one-line-three-dice.csv", {}, 20),
    ],
    ids=str,
)
def test_any_other_asks_and_one_of_the_arguments_gives_the_right_count(name, arguments, right):
    assert any(matches(rolls, right) for rolls in answers(source_of(name), **arguments))


@pytest.mark.parametrize(
    ("name", "arguments", "said"),
    [
        ("Pair 2: 6 4 5 6 3 6", ONE, r"^Are these rolls, or counts\?"),
        ("Pair 7: 1 2 3 4 4 6 4 3 2 1", {}, "one is missing or extra: there must be 11"),
        ("Pair 7: 4 5 6 3 6", ONE, "one is missing or extra: there must be 6"),
        ("Pair 7: 7 4 8 2 4", ONE, "one is missing or extra: there must be 6"),
        (re.sub(r"1*,\d$", "II,", MARKS, flags=re.M), ONE, "Which columns hold the rolls"),
        ("Ana 3, 5, 2, 6\nBen 4, 4, 1, 2", ONE, "Is it right"),
        ("Year,7,Period,3\n\nFace,1,2,3,4,5,6\nAna,7,4,8,2,4,5", ONE, r"\?"),
        ("one-line-three-dice.csv", {}, "rolls of 3 dice.* Add dice=3"),
        ("scores-with-zeros.csv", {"dice": 5}, "0 is not a face of a die.* Correct it"),
    ],
    ids=str,
)
def test_the_question_names_the_cause(name, arguments, said):
    with pytest.raises(mj.DataError, match=said):
        mj.read_rolls(source_of(name), **arguments)


@pytest.mark.parametrize(
    ("name", "columns", "rolls"),
    [
        ("summary-beside-the-rolls.csv", ["Red die", "b"], 20),
        ("tally-among-other-columns.csv", list(map(str, range(2, 13))), 360),
        ("station-numbers.csv", "Result", 8),
        ("ways-column.csv", ["Total", "Got"], 100),
    ],
)
def test_naming_the_columns_is_enough(name, columns, rolls):
    assert matches(mj.read_rolls(SHEETS / name, columns=columns), rolls)


@pytest.mark.parametrize(
    ("name", "rolls", "row", "said"),
    [
        ("corrected-code.txt", 30, 2, "corrects the code of Red team"),
        (f"Pair 1: 206-2VW50-Q5TY0-NR9H\n{GOOD_CODES}", 60, 1, "was not read as a code"),
    ],
)
def test_a_code_that_is_left_out_is_reported(name, rolls, row, said):
    found = mj.read_rolls(source_of(name))
    ((at, text),) = found.problems
    assert (matches(found, rolls), at, said in text) == (True, row, True)


ANA = "Ana: 3 5 2 6 1 4 4 2"


@pytest.mark.parametrize(
    "text",
    [
        *(f"{ANA} {note}" for note in ["(3 fell off)", "4/5", "<3", "(8)", "sorry 5 min late"]),
        *(f"{ANA}\n{footer}" for footer in ["Page 3 of 4", "Winner: 4", "Homework: 3, 4, 5"]),
        *("Zoe: 1 (2), 2 (1), 3 (3), 5 (2)", "Zoe: 1 2, 2 1, 3 3, 5 2", "1 -> 2\n2 -> 1\n3 -> 3"),
        *("Zoe: our 5 were 3, 5, 3, 2, 2", "Zoe,4,,2,4,1,1,5,3,3"),
        "Exercises 3, 4, 5\nResult\n2\n4\n1\n5\n6\n3",
        "Ana,Ben,Best\n3,5,5\n2,1,2\n6,4,6\n1,3,3\n4,4,4\n5,2,5\n2,6,6",
        f"{FACES}Ben: 6 4 5 6 3 6\nOut of: 30 30 30 30 30 30",
    ],
)
def test_a_number_that_may_be_no_roll_is_not_counted_unasked(text):
    with pytest.raises(mj.DataError, match=r"\?"):
        mj.read_rolls(text, dice=1)


def test_a_spoiled_cell_does_not_turn_its_row_into_headings():
    text = (SHEETS / "total-column-last.csv").read_text().replace("4,0,1,2", "#DIV/0!,0,1,2")
    rolls = mj.read_rolls(text)
    assert (rolls.counts[2], [problem.row for problem in rolls.problems]) == (1, [2])


@pytest.mark.parametrize("last", [",", ""])
def test_a_tally_that_has_lost_its_totals_asks(last):
    text = re.sub(r",\d+\n", f"{last}\n", (SHEETS / "total-column-last.csv").read_text())
    assert matches(answers(text)[0], "5 12 17 20 20 28 27 27 13 9 2")


def test_a_sum_that_took_in_the_headings_is_asked_about():
    text = (SHEETS / "faces-out-of-order.csv").read_text() + "Total,26,23,20,23,27,22"
    assert matches(answers(text, dice=1)[0], 120)
