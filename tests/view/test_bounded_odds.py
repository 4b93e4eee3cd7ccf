import pytest

import monojr_widget as mj
from monojr_widget.analysis.odds.horizon import Horizon
from monojr_widget.analysis.odds.walk import Walk
from monojr_widget.view.panels.odds_exact import overview
from monojr_widget.view.panels.odds_question import OddsQuestion
from monojr_widget.view.text.wording import Wording


def test_with_a_large_remainder_each_square_has_both_bounds_in_its_bar_and_its_row():
    match, horizon = mj.Game("junior", 2, first=0)._live.match, Horizon("turn", 3)
    walk = Walk(match.setup, match.state, horizon).finished()
    question = OddsQuestion(Wording(match.setup.edition), "Ana", horizon, False, ())
    where = overview(question, walk, None)[0]
    assert where["table"]["columns"] == ["Square", "Name", "At least", "At most"]
    rows = {square: (low, high) for square, _, (_, low), (_, high) in where["table"]["rows"]}
    bar = where["chart"]["rows"][0]
    least = max(walk.squares.values())
    assert bar["intervals"] == [rows[bar["pick"]["square"]]]
    assert bar["intervals"][0] == pytest.approx((least, least + walk.remainder))
