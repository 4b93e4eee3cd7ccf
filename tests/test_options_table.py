"""The manual's table of house rules is made from their declarations."""

from dataclasses import replace

import pytest

from monojr_widget.editions.loader import SCHEMAS
from monojr_widget.editions.options import Choice
from scripts.options import PAGE, page


def test_the_table_is_fresh():
    assert PAGE.read_text(encoding="utf-8") == page(), "Run: python -m scripts.options"


@pytest.mark.parametrize("game", SCHEMAS)
def test_every_option_has_help_which_names_each_other_choice(game):
    for name, option in SCHEMAS[game].options.items():
        others = set(option.choices) - {option.default} if isinstance(option, Choice) else ()
        assert option.help, name
        assert [choice for choice in others if f'"{choice}"' not in option.help] == []


def test_games_that_share_a_name_share_its_one_entry():
    junior, trading = (schema.options for schema in SCHEMAS.values())
    for name in junior.keys() & trading.keys():
        one, other = (replace(each[name], default=None, label="") for each in (junior, trading))
        each_its_own = {"players": None, "squares": None}  # which the entry does not state
        assert vars(one) | each_its_own == vars(other) | each_its_own
