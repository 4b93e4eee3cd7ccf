import csv
from collections import Counter
from fractions import Fraction as F
from random import Random

import pytest

import monojr_widget as mj
from monojr_widget.analysis.odds import walk
from monojr_widget.games import EDITIONS
from tests.positions import at_table, card, free_booth, home_made, play, ride, square
from tests.trading import BROWN, held, start
from tests.widget.browserless import ask, figure


@pytest.fixture
def game():
    """Seat 0 buys square 2 for $1, seat 1 pays rent there, and seat 0 buys square 6 for $2."""
    game = at_table(cards=False)
    play(game, 2, 2, 4)
    return game


def test_balances_give_cash_and_net_worth_after_each_turn(game):
    own = [(row.turn, row.cash, row.worth) for row in game.ledger().balances() if row.seat == 0]
    assert own == [(0, 31, 31), (1, 30, 31), (2, 31, 32), (3, 29, 32)]


def test_flows_add_up_payments_by_payer_payee_and_reason(game):
    assert game.ledger().flows() == [(0, "bank", "purchase", 3), (1, 0, "rent", 1)]


def test_each_lots_cost_is_set_against_its_takings(game):
    assert game.ledger().lots() == [(2, 1, 1), (6, 2, 0)]


def test_a_lots_cost_counts_its_buildings():
    game = start(owners=held(BROWN), squares=[17, 38])
    play(game, "build 1", "roll 1 2", "roll 1 2")
    assert game.ledger().lots() == [(1, 50, 10)]


def test_expected_is_the_mean_of_each_roll_without_purchases(game):
    # Seat 1 had one chance in six of the rent. Then seat 0 had one of the $2 Fireworks.
    assert game.ledger().expected() == [(0, F(1, 6) - F(2, 6), 1), (1, F(-1, 6), -1)]


def test_a_roll_has_no_luck_until_it_is_played_out():
    game = start(cash=[10, 10], owners={5: 0})
    play(game, "roll 1 3")
    assert game.ledger().expected() == [(0, 0, 0), (1, 0, 0)]


def test_bail_is_in_both_the_expected_gain_and_the_actual():
    game = start(squares=[10, 0], jailed={0: 0})
    play(game, "bail")
    assert game.ledger().expected() == [(0, -50, -50), (1, 0, 0)]


def test_a_rent_that_is_forgotten_is_no_luck():
    game = at_table(cards=False, owners={2: 1}, collect="claim")
    play(game, 2, "forget")
    assert game.ledger().expected() == [(0, F(5, 6), 0), (1, F(-5, 6), 0)]


def gains(game):
    own_doing = [
        "purchase",
        "auction",
        "building",
        "sale",
        "mortgage",
        "redemption",
        "interest",
        "trade",
    ]
    gained = Counter()
    for row in game.ledger():
        if row.reason not in own_doing:
            gained[row.payer] -= row.amount
            gained[row.payee] += row.amount
    return [gained[seat] for seat in range(len(game.position.cash))]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("edition", EDITIONS)
def test_every_money_figure_agrees_with_the_ledger_anywhere_in_a_game(edition, seed):
    game = mj.Game(edition, [mj.Bot("Rex", "random"), *[mj.Bot()] * (seed + 1)], seed=seed)
    game.advance(turns=70)
    for node in [game.node, Random(seed).randrange(game.node)]:
        game.goto(node)
        ledger = game.ledger()
        assert [row.actual for row in ledger.expected()] == gains(game)
        balances = ledger.balances()
        for row in balances:
            paid = (each for each in ledger if each.turn <= row.turn)
            net = sum(p.amount * ((p.payee == row.seat) - (p.payer == row.seat)) for p in paid)
            assert row.cash == balances[row.seat].cash + net
        bought = (p for p in ledger if p.reason in ("purchase", "auction", "building"))
        costs = sum(p.amount for p in bought if p.payee == "bank")
        assert sum(lot.cost for lot in ledger.lots()) == costs


def mean_luck(game, choose):
    """Seat 0's, over every way that its turn can go with a coin for a die."""
    if game.position.turn:
        return (row := game.ledger().expected()[0]).actual - row.expected
    here, lucks = game.node, []
    moves = game.moves()
    if game.position.waiting_for == "roll":
        moves = ["roll 1", "roll 2"]
    elif game.position.waiting_for == "card":
        moves = ["draw move-up-to", "draw pay"]
    else:
        moves = [choose(moves)]
    for move in moves:
        game.play(move)
        lucks.append(mean_luck(game, choose))
        game.goto(here)
    return F(sum(lucks)) / len(lucks)


@pytest.mark.parametrize("choose", [min, max])
def test_luck_averages_exactly_zero_whatever_the_player_chooses(choose):
    squares = [square("chance"), ride("red", 3), ride("red", 1), square("fee", amount=2)]
    cards = [card("move-up-to", 3), card("pay", 1)]
    game = at_table(home_made(squares, cards, sides=2), owners={2: 1})
    assert mean_luck(game, choose) == 0


def test_a_lot_takes_the_cash_of_a_player_whom_its_rent_bankrupts():
    game = start(4, cash=[1500, 1500, 418, 57], squares=[36] * 4, owners={37: 0})
    play(game, "roll 1 2", "buy", "roll 1 2")
    for lot in (39, 37, 39, 37, 39):
        game.play(f"build {lot}", by=0)
    play(game, "roll 1 2", "bankrupt", "roll 1 2", "bankrupt")
    assert game.ledger().lots()[-1] == (39, 400 + 3 * 200, 100 + 418 + 57)
    lots = figure(ask(game, "money", {"worth": False}), "Which lots")
    assert ["Boardwalk", 1000, 575, -425] in lots["table"]["rows"]


def test_a_bankruptcy_by_tax_is_no_lots_rent():
    game = start(cash=[10, 10])
    play(game, "roll 1 3", "bankrupt")
    assert (len(game.ledger()), game.ledger().lots()) == (1, [])


@pytest.mark.parametrize("weights", [[1, 1, 1, 1, 1, 1], [1, 999, 0, 0, 0, 0]])
def test_no_expected_gain_is_given_past_a_remainder_however_small(weights, monkeypatch):
    monkeypatch.setattr(walk, "DEEPEST", 1)  # so no card is followed
    game = at_table(weights=weights)
    play(game, 2)
    with pytest.raises(ValueError, match=r"too many ways.*flows\(\)"):
        game.ledger().expected()
    answer = ask(game, "money", {"worth": False})
    assert figure(answer, "Where did the money go?")
    assert "too many ways" in str(answer)
    assert "better than the odds" not in str(answer)


def test_no_expected_gain_is_given_where_a_redraw_never_ends():
    squares = [square("chance"), ride("red", 1), ride("red", 1)]
    game = at_table(home_made(squares, [free_booth("red")], sides=1), owners={2: 1, 3: 1})
    play(game, 1, "draw booth-red", "keep")
    with pytest.raises(ValueError, match="too many ways"):
        game.ledger().expected()


def test_going_back_cuts_no_payment_from_the_list_or_the_file_and_the_rest_says_so(game):
    game.goto(1)
    listed = ask(game, "payments", 3)
    assert ([row[0] for row in listed["payments"]], listed["made"]) == ([1, 2, 3], 1)
    assert len(ask(game, "payments", 2)["payments"]) == 2  # as far as an open question
    assert len(ask(game, "file", "ledger")["text"].splitlines()) == 1 + 3
    assert "stop in turn 1" in ask(game, "money", {"worth": False})["blocks"][0]["text"]
    assert "1 payment, up to the current position" in game.ledger()._repr_html_()


def test_the_books_follow_the_cursor_and_a_ledger_keeps_its_place(game):
    whole = game.ledger()
    game.goto(1)
    assert game.ledger().lots() == [(2, 1, 0)]
    assert (len(game.ledger().balances()), len(whole.balances())) == (4, 8)


@pytest.mark.parametrize("edition", ["junior-1990", "classic"])
def test_the_books_balance_over_a_whole_game(edition):
    game = mj.Game(edition, [mj.Bot()] * 3, seed=3)
    game.advance()
    gained = Counter()
    for payer, payee, _, amount in game.ledger().flows():
        gained[payer] -= amount
        gained[payee] += amount
    balances = game.ledger().balances()
    assert [row.cash + gained[row.seat] for row in balances[:3]] == list(game.position.cash)
    assert tuple(row.cash for row in balances[-3:]) == game.position.cash
    assert gained["pot"] == game.position.pot


def test_luck_in_money_averages_zero():
    lucks = []
    for seed in range(40):
        game = mj.Game("junior", [mj.Bot()] * 2, seed=seed)
        game.advance(turns=20)
        lucks += [float(row.actual - row.expected) for row in game.ledger().expected()[:1]]
    spread = (sum(luck**2 for luck in lucks) / len(lucks)) ** 0.5
    assert abs(sum(lucks) / len(lucks)) < 3 * spread / len(lucks) ** 0.5


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", " =1+1"])
def test_a_name_that_looks_like_a_formula_stays_text_in_csv(tmp_path, name):
    game = mj.Game("junior", [name, 'Zoë, "Z"'], dice="table", first=0)
    play(game, 2, 2)
    game.ledger().to_csv(tmp_path / "ledger.csv")
    raw = (tmp_path / "ledger.csv").read_bytes()
    assert raw.startswith(b"\xef\xbb\xbf")
    assert list(csv.reader(raw.decode("utf-8-sig").splitlines())) == [
        ["node", "turn", "payer", "payee", "amount", "reason", "square", "square_name"],
        ["1", "1", f"'{name}", "bank", "1", "purchase", "2", "Penny Arcade"],
        ["2", "2", 'Zoë, "Z"', f"'{name}", "1", "rent", "2", "Penny Arcade"],
    ]


def test_a_fraction_is_saved_as_a_number_and_not_as_a_date(game, tmp_path):
    game.ledger().expected().to_csv(tmp_path / "luck.csv")
    assert (tmp_path / "luck.csv").read_text("utf-8").splitlines()[2] == f"1,{-1 / 6},-1"
