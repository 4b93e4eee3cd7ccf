from monojr_widget.bots.trading.weights import FITTED
from scripts import fit_bots


def test_a_fit_repeats_from_its_seed():
    first, again, other = (fit_bots.fit_usual(seed, 1, 2, 10) for seed in (1, 1, 2))
    assert first == again != other
    assert first[0] != fit_bots.FIRST_GUESS


def test_so_does_the_hard_bots(monkeypatch):
    monkeypatch.setattr(fit_bots, "STEPS", (50,))
    first, again, other = (fit_bots.fit_duel(seed, FITTED.usual, 20) for seed in (1, 1, 2))
    assert first == again != other
