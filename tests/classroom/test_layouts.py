"""The same twelve rolls, kept in every way that people keep them."""

from collections import Counter

import pytest

import monojr_widget as mj
from tests.classroom.test_hard_sheets import answers

ANA = [(3, 4), (1, 1), (6, 5), (2, 5), (4, 4), (1, 3)]
BEN = [(6, 6), (2, 1), (5, 2), (3, 3), (6, 2), (1, 4)]
THROWS = ANA + BEN
TOTALS = [a + b for a, b in THROWS]
GROUPS = {"Ana": Counter(TOTALS[:6]), "Ben": Counter(TOTALS[6:])}
COUNTS = Counter(TOTALS)
NAMED = list(zip(["Ana"] * 6 + ["Ben"] * 6, THROWS, strict=True))
SPAN = range(2, 13)


def sheet(*parts, by=","):
    """Text is a line as it stands, and anything else is rows of cells."""
    lines = ([p] if isinstance(p, str) else (by.join(map(str, row)) for row in p) for p in parts)
    return "\n".join(line for part in lines for line in part)


NUMBERED = [(n, *throw) for n, throw in enumerate(THROWS, 1)]
TALLY = [(total, COUNTS[total]) for total in SPAN]
ONE_GROUP = {
    "dice": sheet("Die 1,Die 2", THROWS),
    "dice with no header": sheet(THROWS),
    "dice named by colour": sheet("Red;Blue", THROWS, by=";"),
    "dice headed in an unknown language": sheet("Noppa A\tNoppa B", THROWS, by="\t"),
    "dice between spaces": sheet("Die 1 Die 2", THROWS, by=" "),
    "dice with plus signs": sheet(THROWS, by=" + "),
    "dice and their sum": sheet((a, b, a + b) for a, b in THROWS),
    "a sum and then its dice": sheet((a + b, a, b) for a, b in THROWS),
    "numbered dice": sheet(NUMBERED),
    "dice with timestamps": sheet("T,A,B", ((f"2025-03-04 10:{n}", a, b) for n, a, b in NUMBERED)),
    "dice with serial dates": sheet((45720 + n / 99, a, b) for n, a, b in NUMBERED),
    "dice with IDs like codes": sheet(("9f-4d12-a456-4266", *throw) for throw in THROWS),
    "dice under titles": sheet("Class 7B", "Period,3", "", "Die 1,Die 2", ANA, "", ",", BEN),
    "dice with the header repeated": sheet("Die 1,Die 2", ANA, "Die 1,Die 2", BEN),
    "dice with a totals row": sheet("Roll,Die 1,Die 2", NUMBERED, "Total,40,40", "Mean,3.3,3.4"),
    "dice with a bare totals row": sheet(THROWS, "40,40"),
    "dice with decimals": sheet(((f"{a},0", f"{b},00") for a, b in THROWS), by=";"),
    "dice with a remark": sheet("a,b,", [(3, 4, "fell off")], THROWS[1:]),
    "dice in a Markdown table": sheet("|a|b|", "|-|-|", (("", *t, "") for t in THROWS), by="|"),
    "totals": sheet("Total", zip(TOTALS)),
    "totals with no header": sheet(zip(TOTALS)),
    "totals as a Python list": str(TOTALS),
    "totals with a footer": sheet("Roll,Total", enumerate(TOTALS, 1), "Max,12", "Kept by class 7B"),
    "dice with dashes": sheet(THROWS, by="-"),
    "totals on one line": sheet([TOTALS], by=", "),
    "totals between spaces": sheet([TOTALS], by=" "),
    "totals in Arabic digits": "\n".join(map(str, TOTALS)).translate(
        {48 + n: 0x660 + n for n in range(10)}
    ),
    "numbered totals": sheet(enumerate(TOTALS, 1)),
    "totals numbered from 0 by pandas": sheet(",x", enumerate(TOTALS)),
    "a tally": sheet("Total,Count", TALLY),
    "a tally with no header": sheet(TALLY),
    "a tally of only what came up": sheet(sorted(COUNTS.items())),
    "a tally by count": sheet(COUNTS.most_common()),
    "a tally with the count first": sheet("Anzahl;Summe", (r[::-1] for r in TALLY), by=";"),
    "a tally with colons": sheet(TALLY, by=": "),
    "a tally with blanks for 0": sheet((total, n or "") for total, n in TALLY),
    "a tally with marks": sheet("Score,Tally,Total", ((t, "I" * n, n) for t, n in TALLY)),
    "a tally with a foreign totals row": sheet("Silmäluku,Kpl", TALLY, "Yhteensä,12"),
    "a tally with shares": sheet("x,y,z,w", ((t, n, n / 12, round(n / 0.12)) for t, n in TALLY)),
    "a tally with what was expected": sheet("Sum,Observed,Expected", ((*r, 2) for r in TALLY)),
    "a tally with numbered rows": sheet((n, *row) for n, row in enumerate(TALLY)),
    "a tally that starts at 1": sheet("1,0", TALLY),
    "a tally with no totals": sheet("Frequency", ([n] for _, n in TALLY)),
    "a tally with the totals in words": sheet("Sum,Count", (("x" * t, n) for t, n in TALLY)),
    "numbered totals across": sheet([("Trial", *range(1, 13)), ("Sum", *TOTALS)]),
    "a tally across": sheet([("Total", *SPAN), ("Count", *(COUNTS[t] for t in SPAN))]),
}
BY_GROUP = [(t, GROUPS["Ana"][t], GROUPS["Ben"][t]) for t in SPAN]
SIDE_BY_SIDE = [(*ana, *ben) for ana, ben in zip(ANA, BEN, strict=True)]
TWO_GROUPS = {
    "a column each": sheet("Ana,Ben", zip(TOTALS[:6], TOTALS[6:], strict=True)),
    "numbered columns": sheet("Roll,Ana,Ben", zip(range(1, 7), TOTALS, TOTALS[6:], strict=False)),
    "columns with a remark": sheet("Ana,Ben,x", zip(TOTALS, TOTALS[6:], ["ok"] * 6, strict=False)),
    "columns with labelled rolls": sheet(
        ",Ana,Ben", ((f"Roll {n + 1}", *TOTALS[n::6]) for n in range(6))
    ),
    "a line each with commas": "Ana: 7, 2, 11, 7, 8, 4\nBen: 12, 3, 7, 6, 8, 5",
    "columns and their sum": sheet(
        "Ana,Ben,Total", ((*TOTALS[n::6], sum(TOTALS[n::6])) for n in range(6))
    ),
    "a block each": sheet("Ana", "Die 1,Die 2", ANA, "", "Ben", "Die 1,Die 2", BEN),
    "a list each": sheet("Ana", zip(TOTALS[:6]), "", "Ben", zip(TOTALS[6:])),
    "a row each": sheet([("Ana", *TOTALS[:6]), ("Ben", *TOTALS[6:])]),
    "a line each": sheet([("Ana:", *TOTALS[:6]), ("Ben:", *TOTALS[6:])], by=" "),
    "a form's answers": sheet("Name,Rolls", 'Ana,"7, 2, 11, 7, 8, 4"', "Ben,12 3 7 6 8 5"),
    "a name on each row": sheet("Team,D1,D2", ((name, *throw) for name, throw in NAMED)),
    "a name atop each block": sheet(
        ("" if n % 6 else name, *throw) for n, (name, throw) in enumerate(NAMED)
    ),
    "two dice each": sheet("Ana die 1,Ana die 2,Ben die 1,Ben die 2", SIDE_BY_SIDE),
    "two dice each under merged names": sheet("Ana,,Ben,", "D1,D2,D1,D2", SIDE_BY_SIDE),
    "a tally each": sheet("Total,Ana,Ben", BY_GROUP),
    "a tally each and the class's": sheet("x,Ana,Ben,All", ((*r, sum(r[1:])) for r in BY_GROUP)),
    "a tally each across": sheet(
        [("", *SPAN)], ((n, *(GROUPS[n][t] for t in SPAN)) for n in GROUPS)
    ),
    "a tally each across from 1": sheet(
        [("Name", 1, *SPAN)], ((n, 0, *(GROUPS[n][t] for t in SPAN)) for n in GROUPS)
    ),
    "a tally each across from 12": sheet(
        [("", *SPAN[::-1])], ((n, *(GROUPS[n][t] for t in SPAN[::-1])) for n in GROUPS)
    ),
    "a line of counts each": sheet(
        ((f"{n}:", *(GROUPS[n][t] for t in SPAN)) for n in GROUPS), by=" "
    ),
    "a form that asks for each count": sheet(
        [("Timestamp", "Name", *(f"How many {t}s?" for t in SPAN))],
        (("3/4/2025 10:02", n, *(GROUPS[n][t] for t in SPAN)) for n in GROUPS),
    ),
    "tallies one under the other": sheet((n, t, GROUPS[n][t]) for n in GROUPS for t in SPAN),
}


NOT_PLAIN = {
    *("dice with a totals row", "totals with a footer", "a line of counts each"),
    *("a tally with shares", "a tally with what was expected"),
    *("a tally by count", "tallies one under the other"),
    *("two dice each", "two dice each under merged names"),
    *("a tally with no totals", "a tally with the totals in words"),
}


def read(layout, text):
    """Of a sheet that is not plain, the first answer."""
    return answers(text)[0] if layout in NOT_PLAIN else mj.read_rolls(text)


@pytest.mark.parametrize("layout", ONE_GROUP)
def test_one_groups_rolls_are_read_from(layout):
    rolls = read(layout, ONE_GROUP[layout])
    assert list(rolls.groups.values()) == [rolls.counts] == [COUNTS]
    assert layout in NOT_PLAIN or rolls.problems == []


@pytest.mark.parametrize("layout", TWO_GROUPS)
def test_two_groups_are_read_from(layout):
    rolls = read(layout, TWO_GROUPS[layout])
    assert (rolls.groups, rolls.counts, rolls.problems) == (GROUPS, COUNTS, [])
    assert list(rolls.groups) == ["Ana", "Ben"]


def test_groups_keep_the_sheets_order_whoever_rolled_the_lowest_total():
    assert list(
        mj.read_rolls(sheet("Total,Ben,Ana", ((t, b, a) for t, a, b in BY_GROUP))).groups
    ) == ["Ben", "Ana"]


def test_lines_of_counts_are_plain_only_under_their_totals():
    counts = "Ana: 7 4 8 2 4 5\nBen: 6 4 5 6 3 6\nCy: 5 4 4 7 4 6"
    right = {1: 18, 2: 12, 3: 17, 4: 15, 5: 11, 6: 17}
    assert mj.read_rolls(f"Face: 1 2 3 4 5 6\n{counts}", dice=1).counts == right
    assert answers(counts, dice=1)[0].counts == right
    assert mj.read_rolls(sheet([("Name", *range(1, 13)), ("Ana", *TOTALS)])).counts == COUNTS


@pytest.mark.parametrize("slip", ["7 4 8 2 4", "7 4 8 2 4 5 1", "7 4 x 2 4 5"])
def test_a_slip_in_a_line_of_counts_is_reported_and_shifts_nothing(slip):
    rest = "Ben: 6 4 5 6 3 6\nCy: 5 4 4 7 4 6\nDee: 5 8 2 4 7 4"
    rolls = mj.read_rolls(f"Ana: {slip}\n{rest}", dice=1, layout="tally")
    assert [problem.row for problem in rolls.problems] == [1]
    assert (rolls.groups["Cy"][4], "Ana" in rolls.groups) == (7, "x" in slip)


def test_groups_may_be_numbered_across_or_down():
    totals = [*TOTALS, 9, 10, 7]
    across = sheet("1,2,3", zip(*[iter(totals)] * 3, strict=True))
    down = sheet("Group number,Total", ((1 + n // 5, total) for n, total in enumerate(totals)))
    for rolls in map(mj.read_rolls, (across, down)):
        assert list(rolls.groups) == ["Group 1", "Group 2", "Group 3"]
        assert rolls.counts == Counter(totals)


def test_groups_may_have_rolled_different_numbers_of_times():
    rolls = mj.read_rolls("Ana,Ben\n7,8\n9,11\n,4\n,8")
    assert rolls.groups == {"Ana": {7: 1, 9: 1}, "Ben": {4: 1, 8: 2, 11: 1}}


def test_other_dice_are_read_too():
    in_words = "Face,Count\nOne,4\nTwo,6\nThree,5\nFour,3\nFive,6\nSix,5"
    assert mj.read_rolls(in_words, dice=1, layout="tally").counts == {
        1: 4,
        2: 6,
        3: 5,
        4: 3,
        5: 6,
        6: 5,
    }
    assert mj.read_rolls("1,2,6\n4,4,1\n6,5,2", dice=3).counts == {9: 2, 13: 1}
    assert mj.read_rolls("20\n1\n13\n20", dice=1, sides=20).counts == {1: 1, 13: 1, 20: 2}
    tally = sheet(enumerate([9, 12, 8, 11, 7, 13], 1))
    assert mj.read_rolls(tally, dice=1).counts[6] == 13


@pytest.mark.parametrize("mark", [",", ".", " ", "'"])
def test_a_count_may_have_a_thousands_mark(mark):
    assert mj.read_rolls(f"Total;Count\n2;278\n7;1{mark}667").counts == {2: 278, 7: 1667}


@pytest.mark.parametrize(
    ("text", "dice", "readings"),
    [
        ("3,4\n5,6", 2, {"dice": {7: 1, 11: 1}, "totals": {3: 1, 4: 1, 5: 1, 6: 1}}),
        (
            "6,3\n7,5\n8,3",
            2,
            {"tally": {6: 3, 7: 5, 8: 3}, "totals": {3: 2, 5: 1, 6: 1, 7: 1, 8: 1}},
        ),
        (
            "1,2\n2,2\n3,1\n4,1\n5,2\n6,1",
            1,
            {"tally": {1: 2, 2: 2, 3: 1, 4: 1, 5: 2, 6: 1}, "totals": {1: 3, 2: 3}},
        ),
    ],
)
def test_a_true_ambiguity_names_the_argument_that_settles_it(text, dice, readings):
    with pytest.raises(mj.DataError) as refusal:
        mj.read_rolls(text, dice)
    for layout, counts in readings.items():
        assert f'layout="{layout}"' in str(refusal.value)
        assert mj.read_rolls(text, dice, layout=layout).counts == counts


def test_a_column_that_might_be_rolls_is_asked_about_and_can_be_left_out():
    text = sheet("p,q,r", ((a, b, 11 + a % 2) for a, b in THROWS))
    assert answers(text)[0].counts == COUNTS
    assert mj.read_rolls(text, columns=["p", "B"]).counts == COUNTS


def test_a_column_that_is_mostly_impossible_is_asked_about():
    text = "Ana,Ben,Year 7\n7,70,8\n8,80,9\n5,50,3\n9,9,9"
    assert answers(text)
    rolls = mj.read_rolls(text, columns=["Ana", "Year 7"])
    assert (list(rolls.groups), rolls.reading[-14:]) == (["Ana", "Year 7"], "Not used: Ben.")


def test_the_wrong_number_of_dice_is_noticed():
    with pytest.raises(mj.DataError, match="dice=3"):
        mj.read_rolls(sheet((a, b, 7 - a) for a, b in THROWS))
    with pytest.raises(mj.DataError, match="dice=1"):
        mj.read_rolls(sheet(zip(sum(THROWS, ()))))


@pytest.mark.parametrize("slip", [0, 13, 66])
@pytest.mark.parametrize("names", [[], ["Ana", "Ben"]])
def test_one_slip_in_two_rows_of_rolls_does_not_make_them_a_tally(slip, names):
    rows = [[*names[:1], *TOTALS[:6], slip], [*names[1:], *TOTALS[6:], 7]]
    rolls = mj.read_rolls(sheet(rows), layout="totals")
    assert rolls.counts == COUNTS + Counter([7])
    assert [problem.row for problem in rolls.problems] == [1]
