from monojr_widget.simulation.estimates import Estimate
from monojr_widget.view.figures.chances import signed
from monojr_widget.view.figures.estimates import by_seat, with_interval


def test_only_a_figure_with_some_spread_is_given_an_interval():
    figures = [Estimate(0, 0, 0), Estimate(-0.1, -0.2, 0.05)]
    chart = str(by_seat("Cost", "Chance", ["Ana", "Ben"], figures, "+.0%"))
    assert "['0%']" in chart
    assert "≈ \N{MINUS SIGN}10% (\N{MINUS SIGN}20% to +5%)" in chart


def test_what_rounds_to_nothing_has_no_sign():
    slight = Estimate(-0.001, -0.02, 0.004)
    figure = by_seat("Cost", "Chance", ["Ana"], [slight], "+.0%")
    assert figure["chart"]["rows"][0]["texts"] == ["≈ 0% (\N{MINUS SIGN}2% to 0%)"]
    assert [text for text, _ in figure["table"]["rows"][0][1:]] == ["0%", "\N{MINUS SIGN}2%", "0%"]
    assert with_interval(Estimate(-0.01, -10, 10), "+,.1f") == "0.0 (-10.0 to +10.0)"
    assert [signed("$", amount) for amount in (-0.001, 0, 0.01)] == ["$0.00", "$0", "+$0.01"]
