"""Each test makes one mistake in a copy of the built-in file, as a teacher might."""

import pytest

import monojr_widget as mj
from tests.editions.mistakes import check_mistake
from tests.positions import JUNIOR_TOML, advance_to, home_made, square

TEXT = JUNIOR_TOML.read_text(encoding="utf-8")
FIREWORKS = 'kind = "fee", name = "Fireworks", amount = 2'
ARCADE = 'name = "Penny Arcade", colour = "purple"'
TO_8 = 'id = "to-8", effect = "advance", target = 8'

# What the file says, what it is changed to, and the words that name the entry and the fix.
MISTAKES = {
    "curly quotes": ('"Junior"', "\u201cJunior\u201d", "line 7", "straight ones"),
    "no quotes": ('"Junior"', "Junior", "line 7", "Put text in quotes"),
    "pasted space": ('name = "Junior"', '\xa0name = "Junior"', "line 7", "special space"),
    "capital in a switch": ("pot = false", "pot = True", "pot = True", "small letters"),
    "key set twice": ("salary = 2", "salary = 2\nsalary = 3", "salary = 3", "keep one"),
    "no comma": ('"GO" },', '"GO" }', "not valid TOML", "the line before"),
    "newer format": ("format = 1", "format = 2", "format 2", "Upgrade"),
    "no game": ('game = "junior"', "", "game is missing", 'game = "junior"'),
    "unknown game": ('game = "junior"', 'game = "senior"', "'senior'", "Use one of: junior"),
    "misspelt option": ("salary = 2", "salery = 2", "'salery'", "Did you mean 'salary'?"),
    "number in quotes": ("salary = 2", 'salary = "2"', "salary", "whole number"),
    "fraction": ("salary = 2", "salary = 2.5", "salary", "whole number"),
    "switch in quotes": ("pot = false", 'pot = "false"', "pot", "no quotes"),
    "unknown choice": ('deck = "cycle"', 'deck = "cycled"', "deck", "Did you mean 'cycle'?"),
    "too many dice": ("dice = 1", "dice = 7", "dice", "from 1 to 6"),
    "too few weights": ("sides = 6", "weights = [1, 2]", "weights", "set sides = 2"),
    "bad paint": ('"#8e5bc8"', '"violet"', "colours.purple", 'like "#e5484d"'),
    "bad banknote": ("{ 1 = 5,", "{ one = 5,", "banknotes", "as in { 1 = 5"),
    "unknown kind": (FIREWORKS, 'kind = "fees", name = "F"', "square 8 ('F')", "mean 'fee'?"),
    "no kind": (FIREWORKS, 'name = "F"', "square 8 ('F')", "kind is missing. Add it"),
    "no name": (FIREWORKS, 'kind = "lunch"', "square 8", "name is missing. Add it"),
    "no amount": (FIREWORKS, 'kind = "fee", name = "F"', "square 8", "as in amount = 2"),
    "negative fee": (FIREWORKS, FIREWORKS[:-1] + "-2", "'Fireworks'", "from 0 to"),
    "stray key": (FIREWORKS, FIREWORKS + ", rent = 1", "square 8", "unknown key 'rent'"),
    "not a table": ('{ kind = "go", name = "GO" }', '"GO"', "square 0", "{ ... }"),
    "bad picture": ('"fireworks"', '"firework"', "square 8", "Did you mean 'fireworks'?"),
    "US spelling": (ARCADE, ARCADE.replace("colour", "color"), "square 2", "mean 'colour'?"),
    "unknown colour": (ARCADE, ARCADE.replace("purple", "teal"), "square 2", "add a colour"),
    "broken pair": (ARCADE, ARCADE.replace("purple", "red"), "Penny Arcade", "exactly two"),
    "no GO": ('kind = "go",', 'kind = "chance",', "square 0", 'kind = "go"'),
    "second GO": (FIREWORKS, 'kind = "go", name = "F"', "square 8", "only square 0"),
    "no lunch": ('kind = "lunch"', 'kind = "chance"', "square 26", "to exactly one"),
    "two lunches": ('kind = "free-time"', 'kind = "lunch"', "square 26", "to exactly one"),
    "card off the board": (TO_8, TO_8[:-1] + "32", "card 10 ('to-8')", "from 0 to 31"),
    "card with no target": (TO_8, TO_8[:-12], "'to-8'", "as in target = 8"),
    "unknown effect": (TO_8, TO_8.replace("advance", "go"), "'to-8'", "Use one of: advance"),
    "card's colour": ('target = "pink"', 'target = "pnk"', "'booth-pink'", "mean 'pink'?"),
    "card id twice": ('"to-8"', '"to-0"', "card 'to-0'", "List it once, with copies"),
    "card id of two words": ('"to-8"', '"to 8"', "card 10", "one word"),
    "deck too large": (TO_8, TO_8 + ", copies = 98", "121 cards", "Keep to 120"),
}


@pytest.mark.parametrize(("old", "new", "entry", "fix"), MISTAKES.values(), ids=MISTAKES)
def test_a_mistake_names_the_file_the_entry_and_the_fix(tmp_path, old, new, entry, fix):
    check_mistake(tmp_path, TEXT.replace(old, new, 1), entry, fix)


@pytest.mark.parametrize("size", [3, 121])
def test_a_ring_has_4_to_120_squares(size):
    with pytest.raises(mj.EditionError, match=f"{size} entries. Give it from 4 to 120"):
        home_made([square("lunch")] * (size - 1))


@pytest.mark.parametrize("cards", [[], [advance_to(0, copies=0)]])
def test_a_chance_square_needs_a_card_to_draw(cards):
    with pytest.raises(mj.EditionError, match=r"square 1 .*set cards = false"):
        home_made([square("chance")] * 3, cards)


@pytest.mark.parametrize(
    ("options", "fix"),
    [
        ({"salery": 3}, "Did you mean 'salary'?"),
        ({"salary": -1}, "salary must be a whole number from 0"),
        ({"salary": True}, "salary must be a whole number"),
        ({"start_cash": 0}, "start_cash must be a whole number from 1"),
        ({"rounds": 0}, "rounds must be a whole number from 1"),
        ({"pot": 1}, "true or false"),
        ({"ending": "last"}, "first-out, last-standing"),
        ({"weights": [0] * 6}, "not all 0"),
        ({"weights": [1, 1, 1, 1, 1, -1]}, "a number from 0"),
        ({"weights": [1, 1, 1, 1, 1, float("nan")]}, "a number from 0"),
        ({"weights": "111113"}, "such as [1, 1, 1, 1, 1, 3]"),
        ({"weights": [1, 1, 1, 1, 1, 1e-9]}, "Round them"),
    ],
)
def test_a_wrong_option_says_what_would_be_right(options, fix):
    with pytest.raises(mj.EditionError) as caught:
        mj.edition("junior", **options)
    assert fix in str(caught.value)
