"""Nothing is miscounted in silence, whatever the groups are called."""

import datetime
from collections import Counter
from random import Random

import pytest

import monojr_widget as mj
from tests.classroom.test_codes import CODE, COUNTS, code
from tests.classroom.test_files import workbook
from tests.classroom.test_hard_sheets import advice, answers

SPAN = range(2, 13)


def table(*rows):
    return "\n".join(",".join(f'"{cell}"' for cell in row) for row in rows)


def line(name, numbers):
    return f"{name}: {' '.join(map(str, numbers))}"


def rolled(names, times=30, seed=0):
    return {name: mj.dice(seed=seed + n).roll(times) for n, name in enumerate(names)}


def counts(rolls):
    return [rolls.count(total) for total in SPAN]


LAYOUTS = {
    "columns": lambda groups: table(groups, *zip(*groups.values(), strict=True)),
    "rows": lambda groups: table(*([name, *rolls] for name, rolls in groups.items())),
    "a name on each row": lambda groups: table(*((n, t) for n in groups for t in groups[n])),
    "tally": lambda groups: table(
        ["Total", *groups], *zip(SPAN, *map(counts, groups.values()), strict=True)
    ),
    "tally across": lambda groups: table(["", *SPAN], *([n, *counts(groups[n])] for n in groups)),
}


LAYOUTS_WITH_LABELS = {
    **{name: LAYOUTS[name] for name in ("rows", "a name on each row", "tally across")},
    "numbered rolls": lambda groups: table(
        *((i, *row) for i, row in enumerate(((n, t) for n in groups for t in groups[n]), 1))
    ),
    "a tally under each name": lambda groups: table(
        *((n, *each) for n in groups for each in zip(SPAN, counts(groups[n]), strict=True))
    ),
}


@pytest.mark.parametrize("layout", LAYOUTS_WITH_LABELS)
def test_a_group_that_is_named_like_a_sum_is_known_by_its_numbers(layout):
    groups = rolled(["Owls", "Foxes", "The Totals"])
    told = "tally" if layout == "a tally under each name" else None
    rolls = mj.read_rolls(LAYOUTS_WITH_LABELS[layout](groups), layout=told)
    assert (rolls.groups, rolls.problems) == ({n: Counter(groups[n]) for n in groups}, [])


@pytest.mark.parametrize("layout", ["tally", "tally across"])
@pytest.mark.parametrize("names", [["Owls"], ["Owls", "Foxes"], ["Owls", "Foxes", "Moles"]])
def test_the_sum_of_even_one_group_is_not_counted_again(layout, names):
    groups = rolled(names)
    every = [roll for rolls in groups.values() for roll in rolls]
    text = (LAYOUTS | LAYOUTS_WITH_LABELS)[layout](groups | {"Total": every})
    assert mj.read_rolls(text).counts == Counter(every)


@pytest.mark.parametrize("names", [["Owls"], ["Owls", "Foxes"]])
def test_a_sum_among_tallies_one_under_another_is_asked_about(names):
    groups = rolled(names)
    groups["All"] = [roll for rolls in groups.values() for roll in rolls]
    assert answers(LAYOUTS_WITH_LABELS["a tally under each name"](groups))


@pytest.mark.parametrize("names", ["A", "12", "ABC", "ABCDEFGH"])
def test_no_column_of_a_wide_sheet_is_dropped_for_a_lucky_pattern(names):
    for seed in range(0, 100, 10):
        groups = rolled(names, 100, seed)
        headings = ["Team", *(f"Roll {n}" for n in range(1, 101))]
        lines = [["Year 8 dice"], headings, *([name, *rolls] for name, rolls in groups.items())]
        rolls = mj.read_rolls("\n".join(",".join(map(str, each)) for each in lines))
        assert rolls.counts == sum(map(Counter, groups.values()), Counter())


def test_groups_that_are_only_numbered_head_their_columns():
    groups = rolled("123")
    rolls = mj.read_rolls(LAYOUTS["columns"](groups))
    assert (list(rolls.groups.values()), rolls.problems) == ([*map(Counter, groups.values())], [])


def test_every_argument_that_an_error_suggests_works():
    luck, followed = Random(1), 0
    for _ in range(200):
        width, top = luck.randint(1, 6), luck.choice([6, 6, 12, 18])
        rows = [[luck.randint(1, top) for _ in range(width)] for _ in range(luck.randint(1, 8))]
        if luck.random() < 0.3:
            rows = [[n, *row] for n, row in enumerate(rows, 1)]
        if luck.random() < 0.3:
            rows.insert(
                0, luck.choices(["Ana", "B", "Count", "Total", "Die 1", ""], k=len(rows[0]))
            )
        arguments = {"dice": luck.randint(1, 2)}
        try:
            mj.read_rolls(table(*rows), **arguments)
        except mj.DataError as error:
            for more in advice(error):
                assert mj.read_rolls(table(*rows), **arguments | more).counts
                followed += 1
    assert followed > 100


THROWS = [(Random(n).randint(1, 6), Random(-n - 0.5).randint(1, 6)) for n in range(30)]
TOTALS = [a + b for a, b in THROWS]
ANA, BEN, CY = (counts(mj.dice(seed=seed).roll(30)) for seed in (1, 2, 3))
ALL = [sum(each) for each in zip(ANA, BEN, CY, strict=True)]


@pytest.mark.parametrize(
    ("text", "arguments", "cause", "rolls"),
    [
        (table(*zip(mj.dice(3, seed=1).roll(40))), {}, "rolls of 3 dice", 40),
        (table(*zip(mj.dice(1, 20, seed=1).roll(40))), {"dice": 1}, "with 20 sides", 40),
        (table(*((a, b, 7 - a, b + 7) for a, b in THROWS)), {}, "rolls of 3 dice", 30),
        (table(*zip(mj.dice(1, seed=1).roll(60))), {}, "rolls of 1 die", 60),
        (
            table(
                ["Score", "Ana", "Ben", "Class", "Cy"],
                *((t, a, b, a + b, c) for t, a, b, c in zip(SPAN, ANA, BEN, CY, strict=True)),
            ),
            {},
            "Which of these were rolled",
            90,
        ),
    ],
    ids=["three dice", "d20", "three dice and a sum", "one die", "stale column"],
)
def test_one_error_gives_the_likely_cause_and_the_cure(text, arguments, cause, rolls):
    with pytest.raises(mj.DataError, match=cause) as refusal:
        mj.read_rolls(text, **arguments)
    cured = mj.read_rolls(text, **arguments | advice(refusal.value)[0])
    assert (sum(cured.counts.values()), cured.problems) == (rolls, [])


def test_a_layout_that_was_asked_for_must_still_count_something():
    tally = table(*((total, 20 + n) for total, n in zip(SPAN, ALL, strict=True)))
    with pytest.raises(mj.DataError):
        mj.read_rolls(tally, layout="dice", columns=["A", "B"])


def test_what_cannot_be_counted_is_asked_about_and_then_reported():
    (rolls,) = answers(table(*zip([*TOTALS, "?", "13", "?", 7])))
    assert (sum(rolls.counts.values()), [p.row for p in rolls.problems]) == (31, [31, 32, 33])


@pytest.mark.parametrize(
    "text",
    [
        "Name,Rolls,Note\nAna,7,then 3 4 5\nBen,8,",
        "7\n8\n9\nand Ben threw 3 4 5 as well",
        "7 8 nine 10 4",
        "Ana,Ben\n7,away\n8,away\n9,4",
        "Roll,Total\n1,7\n2,9\n3,4\nMax,9",
        "Got,Note,Figure\n7,min,4\n9,max,9\n4",
    ],
)
def test_no_number_is_passed_over_or_taken_for_a_roll_unasked(text):
    assert answers(text)


@pytest.mark.parametrize("label", ["Total", "Everyone", ""])
def test_a_row_of_sums_is_known_by_its_numbers_and_checked(label):
    top, groups = ["Name", *SPAN], [["Ana", *ANA], ["Ben", *BEN], ["Cy", *CY]]
    stale = [label, *(a + b for a, b in zip(ANA, BEN, strict=True))]
    exact = mj.read_rolls(table(top, *groups, [label, *ALL]))
    for rolls in (exact, answers(table(top, *groups, stale))[0]):
        assert ([rolls.counts[total] for total in SPAN], rolls.problems) == (ALL, [])


def test_a_tally_beside_or_below_its_rolls_is_not_counted_as_more_rolls():
    tally = list(zip(SPAN, counts(TOTALS), strict=True))
    beside = [(roll, "", *(tally[n] if n < 11 else ())) for n, roll in enumerate(TOTALS)]
    below = [("Roll", "Total"), *enumerate(TOTALS, 1), ("Total", "Count"), *tally]
    for rows in (beside, below):
        with pytest.raises(mj.DataError, match=r"\?"):
            mj.read_rolls(table(*rows))


def test_headings_that_lack_a_total_are_not_counted_as_a_group():
    rows = ([name, *each[1:]] for name, each in [("Ana", ANA), ("Ben", BEN), ("Cy", CY)])
    rolls = mj.read_rolls(table(["Name", *SPAN[1:]], *rows))
    assert [rolls.counts[total] for total in SPAN[1:]] == ALL[1:]


def test_tallies_side_by_side_are_each_read():
    rows = [(t, a, "", t, b) for t, a, b in zip(SPAN, ANA, BEN, strict=True)]
    rolls = mj.read_rolls(table(["Total", "Ana", "", "Total", "Ben"], *rows))
    assert {name: [each[t] for t in SPAN] for name, each in rolls.groups.items()} == {
        "Ana": ANA,
        "Ben": BEN,
    }


def test_dice_across_the_page_are_paired_down_it():
    red, blue = zip(*THROWS, strict=True)
    assert mj.read_rolls(table(["Die 1", *red], ["Die 2", *blue])).counts == Counter(TOTALS)


def test_formulas_with_no_saved_value_are_named(tmp_path):
    unsaved = workbook(tmp_path / "a.xlsx", Rolls=[["Total"], *[["=RANDBETWEEN(2,12)"]] * 5])
    with pytest.raises(mj.DataError, match="formula with no saved value"):
        mj.read_rolls(unsaved)
    rows = [["Ana", "Ben"], *([total, f"=A{n}"] for n, total in enumerate(TOTALS, 2))]
    (problem,) = mj.read_rolls(workbook(tmp_path / "b.xlsx", Rolls=rows)).problems
    assert "Ben was left out: it has a formula with no saved value" in problem.text


@pytest.mark.parametrize("cell", ["04-Mar", "3/4/2026", datetime.datetime(2026, 3, 4)], ids=str)
def test_a_cell_that_became_a_date_is_named(tmp_path, cell):
    path = workbook(tmp_path / "a.xlsx", Rolls=[["Total"], [7], [cell], [9], [4]])
    (problem,) = answers(path)[0].problems
    assert (problem.row, "is a date" in problem.text) == (3, True)
    with pytest.raises(mj.DataError, match="is a date"):
        mj.read_rolls(workbook(tmp_path / "b.xlsx", Rolls=[["Dice"], *[[cell]] * 4]))


def test_codes_and_typed_tallies_pool_together_and_chat_is_not_taken_for_rolls():
    text = f"Red: {CODE}\n{line('Ben', BEN)}\nwe did 12\nBlue: {code(5)}\n{line('Cy', CY)}"
    rolls = mj.read_rolls(text, layout="tally")
    assert (list(rolls.groups), rolls.groups["Red"]) == (["Red", "Blue", "Ben", "Cy"], COUNTS)
    assert [rolls.groups["Cy"][total] for total in SPAN] == CY
    assert [problem.row for problem in rolls.problems] == [3]


def test_a_group_that_begins_far_down_a_long_sheet_is_counted():
    rolls = mj.dice(seed=1).roll(5_000)
    rows = [(total, "") for total in rolls] + [("", total) for total in TOTALS]
    assert mj.read_rolls(table(["Ana", "Ben"], *rows)).counts == Counter(rolls + TOTALS)


@pytest.mark.parametrize(
    ("text", "right"),
    [
        ("No,Red,Blue\n1,1,5\n2,2,6\n3,3,4", {6: 1, 7: 1, 8: 1}),
        ("1,2\n1,4\n1,6\n2,3\n2,3\n2,5\n2,6", {3: 1, 5: 3, 7: 2, 8: 1}),
    ],
    ids=["by luck", "sorted"],
)
def test_a_die_that_counts_up_is_not_taken_for_numbering(text, right):
    assert right in [rolls.counts for rolls in answers(text)]


def test_a_short_first_line_that_is_taken_for_a_title_is_reported():
    rolls = mj.read_rolls("Ana,7\nBen,8,9,10\nCy,4,5,11")
    assert (list(rolls.groups), [problem.row for problem in rolls.problems]) == (["Ben", "Cy"], [1])


def test_headings_between_spaces_are_heeded():
    assert mj.read_rolls("Total Count\n7 5\n8 3\n4 2").counts == {4: 2, 7: 5, 8: 3}
    assert list(mj.read_rolls("Total 1 2 3 4 5 6\nAna 4 9 5 3 6 3", 1).counts.values())[1] == 9
    assert mj.read_rolls("Die 1 Die 2\n3 4\n5 6").counts == {7: 1, 11: 1}
