import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import monojr_widget as mj
from monojr_widget.classroom import codes
from monojr_widget.classroom.dice import read_dice_set

PAIR = read_dice_set(2, 6)
CODE = "2D6-2JDME-A6ZT0-PTWP"  # never change this: printed codes must still open
COUNTS = {2: 1, 3: 4, 4: 1, 5: 3, 6: 5, 7: 3, 8: 4, 9: 4, 10: 3, 12: 2}


def code(seed, rolls=30):
    dice = mj.dice(seed=seed)
    dice.roll(rolls)
    return dice._lab.code


@settings(max_examples=50)
@given(st.lists(st.integers(0, 90_000), min_size=11, max_size=11).filter(any), st.integers(0, 999))
def test_a_code_holds_any_tally(counts, tag):
    hand_in = codes.Tally(tag, tuple(counts))
    assert codes.read(PAIR, codes.PATTERN.fullmatch(codes.write(PAIR, hand_in))) == hand_in


@pytest.mark.parametrize(
    "typed",
    [
        CODE,
        CODE.lower(),
        CODE.replace("0", "O"),
        CODE.replace("-", " "),
        CODE.replace("-", " \u2013 "),
        "2D6-2JDMEA6ZT0PTWP",
        "2D62JDMEA6ZT0PTWP",
        f"Here is ours: {CODE}.",
    ],
)
def test_a_code_is_read_as_people_type_it(typed):
    assert mj.read_rolls(typed).counts == COUNTS


def test_every_wrong_letter_and_every_swap_of_neighbours_is_caught():
    body = CODE[4:].replace("-", "")
    letters = "0123456789ABCDEFGHJKMNPQRSTUVWXYZ"
    slips = {body[:n] + letter + body[n + 1 :] for n in range(len(body)) for letter in letters}
    slips |= {body[:n] + body[n + 1] + body[n] + body[n + 2 :] for n in range(len(body) - 1)}
    for slip in slips - {body}:
        with pytest.raises(ValueError, match="typing slip"):
            codes.read(PAIR, codes.PATTERN.fullmatch(f"2D6-{slip}"))


def test_names_come_from_a_chat_or_from_a_form():
    chat = mj.read_rolls(f"Ana: {code(1)}\n{code(2)} - Ben\n{code(3)}")
    assert list(chat.groups) == ["Ana", "Ben", "Group 3"]
    form = f"Timestamp,Email,Team,Code\n3/4/2025 10:02 AM,a@example.org,Red team,{CODE}"
    assert (mj.read_rolls(form).groups, mj.read_rolls(form).problems) == ({"Red team": COUNTS}, [])


@pytest.mark.parametrize(
    ("top", "each"),
    [
        ("Our codes\nPut yours below", "{n}. {name} - {code}"),
        ("", "\u2022 {name} {code}"),
        ("", "[10:0{n}] {name}: {code}"),
        ("Our codes", "{name}\n{code}\n"),
        ("", "{name}\n10:0{n} AM\n{code}"),
        ("", "10:0{n}:03 From {name} to Everyone:\n\t{code}"),
        ("", "{name}\t7B\t{code}"),
        ("ID\tEmail\tYour names\tFun?\tCode", "{n}\t\t{name}\tok {n}\t{code}"),
        ("Name,Real dice?,Code", '"{name}",Yes,{code}'),
    ],
)
def test_each_code_goes_by_its_owners_name(top, each):
    names = ["Ana & Ben", "Cy, Dee", "Table 3"]
    lines = [each.format(n=n, name=name, code=code(n)) for n, name in enumerate(names, 1)]
    rolls = mj.read_rolls("\n".join([top, *lines]))
    assert (list(rolls.groups), rolls.problems) == (names, [])


def test_a_name_may_be_in_two_columns_or_be_a_number():
    assert list(mj.read_rolls(f"First name;Last name;Code\nAna;Li;{CODE}").groups) == ["Ana Li"]
    assert list(mj.read_rolls(f"Pair,Code\n12,{CODE}").groups) == ["Group 12"]


def test_a_title_or_a_stray_line_is_nobodys_name():
    rolls = mj.read_rolls(f"Our codes\n{code(1)}\n{code(2)}\nDee forgot\n{code(3)}\n{code(4)}")
    assert list(rolls.groups) == [f"Group {n}" for n in "1234"]
    assert [problem.row for problem in rolls.problems] == [4]


def test_one_code_that_outweighs_the_class_is_pointed_out():
    usual = f"Ana {code(1)}\nBen {code(2)}\n"
    assert "Cy has 10,000 rolls, but the usual number is 30" in repr(
        mj.read_rolls(f"{usual}Cy {code(3, 10_000)}")
    )
    assert "usual number" not in repr(mj.read_rolls(f"{usual}Cy {code(3, 100)}"))


def test_a_slip_and_a_code_for_other_dice_are_reported_and_the_rest_kept():
    rolls = mj.read_rolls(f"Ana {CODE}\nBen {code(2)[:-2]}\nCy 1D6-AAAAA-AAAA\nDee forgot")
    assert rolls.groups == {"Ana": COUNTS}
    assert [problem.row for problem in rolls.problems] == [2, 3, 4]
    assert "from Ben has a typing slip" in rolls.problems[0].text
    assert "one die with 6 sides" in rolls.problems[1].text


def test_a_code_pasted_twice_counts_once():
    rolls = mj.read_rolls(f"Ana {CODE}\nBen {code(2)}\nAnna {CODE.lower()}")
    assert list(rolls.groups) == ["Ana", "Ben"]
    assert str(rolls.problems[0]).startswith("Row 3: The rolls of Ana were here already")


def test_a_group_that_rolled_on_and_handed_in_again_counts_once():
    rolls = mj.read_rolls(f"{code(1, 30)}\n{code(1, 50)}")
    assert (sum(rolls.counts.values()), len(rolls.problems)) == (50, 1)


def test_two_groups_with_the_same_tally_both_count():
    both = [codes.write(PAIR, codes.Tally(tag, (1,) * 11)) for tag in (1, 2)]
    rolls = mj.read_rolls(" ".join(both))
    assert (len(rolls.groups), rolls.problems) == (2, [])
