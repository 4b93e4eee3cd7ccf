"""Each test makes one mistake in a copy of the built-in file, as a teacher might."""

import pytest

import monojr_widget as mj
from tests.editions.mistakes import check_mistake
from tests.positions import advance_to, square
from tests.trading import CLASSIC_TOML, card, home_made, street

TEXT = CLASSIC_TOML.read_text(encoding="utf-8")
BALTIC = 'colour = "brown", price = 60, house_cost = 50, rents = [4, 20, 60, 180, 320, 450]'
AT_BALTIC = "square 3 ('Baltic Avenue')"
PARKING = 'kind = "free-parking", name = "Free Parking"'
DIVIDEND = 'effect = "collect", amount = 50'


def baltic(old, new, fix):
    return BALTIC, BALTIC.replace(old, new, 1), AT_BALTIC, fix


# What the file says, what it is changed to, and the words that name the entry and the fix.
MISTAKES = {
    "unknown theme": ('"town"', '"towns"', "theme", "Did you mean 'town'?"),
    "Junior's option": ("fine = 50", "booths = 9", "unknown key 'booths'", "Use one of:"),
    "negative fine": ("fine = 50", "fine = -50", "fine", "from 0 to"),
    "too many houses": ("houses = 32", "houses = 3200", "houses", "from 0 to 1,000"),
    "misspelt deck": ("chest = [", "chests = [", "'chests'", "Did you mean 'chest'?"),
    "no price": baltic("price = 60, ", "", "price is missing. Add it"),
    "amount for price": baltic("price", "amount", "Use one of: kind, name, colour, price"),
    "price with a sign": baltic("60", '"$60"', "price must be a whole number"),
    "free houses": baltic("50", "0", "house_cost must be a whole number from 1"),
    "two house costs": baltic("50", "55", "Make theirs the same"),
    "five rents": baltic(", 450", "", "six: bare, 1 to 4 houses, and a hotel"),
    "a comma in a rent": baltic("450", "1,450", "six: bare, 1 to 4 houses, and a hotel"),
    "one rent": baltic("[4, 20, 60, 180, 320, 450]", "4", "rents must list six"),
    "negative rent": baltic("[4", "[-4", "each of rents must be a whole number from 0"),
    "unknown colour": baltic("brown", "teal", "add a colour"),
    "unknown kind": ('"railroad"', '"rail-road"', "square 5", "Did you mean 'railroad'?"),
    "coloured railroad": ('"railroad",', '"railroad", colour = "red",', "square 5", "Use one of"),
    "few railroad rents": ("[25, 50, 100, 200]", "[25, 50]", "square 5", "needs 4 numbers"),
    "huge multiplier": ("[4, 10]", "[4, 10001]", "square 12", "from 0 to 10,000"),
    "tax with no amount": (", amount = 200 }", " }", "'Income Tax'", "amount is missing. Add it"),
    "no jail": ('kind = "jail"', 'kind = "free-parking"', "square 30", "to exactly one"),
    "two jails": (PARKING, 'kind = "jail", name = "J"', "square 30", "to exactly one"),
    "second GO": (PARKING, 'kind = "go", name = "G"', "square 20", "only square 0"),
    "card off the board": ("target = 39", "target = 40", "chance card 4 ('to-39')", "0 to 39"),
    "back a whole lap": ("amount = 3 ", "amount = 40 ", "'back-three'", "from 1 to 39"),
    "no multiplier": ("amount = 2,", "amount = 0,", "'next-railroad'", "a multiplier, must be"),
    "no hotel repairs": (", amount_per_hotel = 115", "", "chest card 15", "amount_per_hotel = "),
    "unknown effect": ('"collect"', '"colect"', "'dividend'", "Did you mean 'collect'?"),
    "card id twice": ('"doctor"', '"school"', "card 'school'", "List it once, with copies"),
    "second bail card": (DIVIDEND, 'effect = "keep-jail-card"', "'dividend'", "more copies"),
    "long text": ("Happy birthday!", "Happy birthday!" * 6, "'birthday'", "1 to 80 characters"),
    "deck too large": ("copies = 2", "copies = 107", "chance has 121 cards", "Keep to 120"),
}


@pytest.mark.parametrize(("old", "new", "entry", "fix"), MISTAKES.values(), ids=MISTAKES)
def test_a_mistake_names_the_file_the_entry_and_the_fix(tmp_path, old, new, entry, fix):
    check_mistake(tmp_path, TEXT.replace(old, new, 1), entry, fix)


JAIL, CHANCE, CHEST, REST = map(square, ["jail", "chance", "chest", "free-parking"])


@pytest.mark.parametrize(
    ("squares", "cards", "options", "message"),
    [
        ([JAIL, *[street("red")] * 9], [], {}, r"square 2 .*keep a group to 8"),
        ([JAIL, CHEST, REST], [], {}, r"square 2 .*Add one to chest, or set cards = false"),
        ([JAIL, CHANCE, REST], [card("next-utility", 10)], {}, r"'next-utility'.*Add one"),
        ([REST] * 3, [], {}, r"doubles_to_jail: the board has no jail.*set it to 0"),
        ([REST] * 3, [], {"sides": 1, "doubles_to_jail": 0}, r"never end. Change the dice"),
        ([JAIL, CHANCE, REST], [advance_to(2)], {}, r"square 2 .*can never end.*Change"),
        (
            [JAIL, CHANCE, REST],
            [advance_to(2), card("keep-jail-card")],
            {},
            r"square 2 .*can never end.*Change",
        ),
        (
            [JAIL, CHANCE, CHANCE, REST],
            [card("move-back", 1), {**card("move-back", 4), "id": "on-one"}],
            {},
            r'square 2 .*may never end.*deck = "replace"',
        ),
    ],
)
def test_a_board_that_cannot_be_played_names_the_entry_and_the_fix(
    squares, cards, options, message
):
    with pytest.raises(mj.EditionError, match=f"home-made.toml: .*{message}"):
        home_made(squares, cards, **options)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_copy_saved_on_windows_is_the_same_edition(tmp_path, encoding):
    text = CLASSIC_TOML.with_name("park.toml").read_text(encoding="utf-8")
    (tmp_path / "ours.toml").write_text(text, encoding=encoding, newline="\r\n")
    assert mj.edition(tmp_path / "ours.toml") == mj.edition("park")
