"""What holds in every game, whatever its board, its options and the moves that are chosen."""

from collections import Counter

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import monojr_widget as mj
from tests.positions import EDITIONS, odd_boards, reopened, saved

MOVES = 80
repeatably = settings(
    max_examples=60,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
OPTIONS = st.fixed_dictionaries(
    {},
    optional={
        "start_cash": st.integers(1, 40),
        "salary": st.integers(0, 5),
        "booths": st.integers(0, 3),
        "booths_for_two": st.integers(0, 3),
        "pot": st.booleans(),
        "collect": st.just("claim"),
        "ending": st.just("last-standing"),
        "out_when": st.just("cannot-pay"),
        "rounds": st.integers(1, 20),
        "cards": st.booleans(),
        "deck": st.just("replace"),
    },
)


class Walk:
    """A game played at random, with reshuffles and variations."""

    def __init__(self, board, options, players, dice, first, random):
        self.edition = mj.edition(odd_boards().get(board, board), **options)
        self.game = mj.Game(
            self.edition, players, dice=dice, first=first, seed=random.getrandbits(64)
        )
        self.told = dice == "table"
        self.random = random

    def __iter__(self):
        """Gives the game at the start and after each move."""
        game, random = self.game, self.random
        yield game
        for _ in range(MOVES):
            if game.position.waiting_for is None or random.random() < 0.03:
                game.goto(random.randint(0, game.node))
            if game.position.waiting_for is not None:
                self.play("reshuffle" if random.random() < 0.02 else random.choice(game.moves()))
            yield game

    def play(self, move):
        options = self.edition.options
        if move == "roll" and self.told:
            faces = range(1, options["sides"] + 1)
            self.game.roll(*self.random.choices(faces, options["weights"], k=options["dice"]))
        else:
            self.game.play(move)


walks = st.builds(
    Walk,
    board=st.sampled_from(EDITIONS) | st.sampled_from(list(odd_boards())),
    options=OPTIONS,
    players=st.integers(2, 4),
    dice=st.sampled_from(["computer", "table"]),
    first=st.sampled_from([None, 0, 1]),
    random=st.randoms(use_true_random=True),
)


@repeatably
@given(walks)
def test_cash_and_the_pot_equal_the_ledger_and_never_go_below_zero(walk):
    for game in walk:
        position, gained = game.position, Counter()
        for row in game.ledger():
            assert row.amount > 0
            gained[row.payer] -= row.amount
            gained[row.payee] += row.amount
        start = walk.edition.options["start_cash"]
        assert position.cash == tuple(start + gained[seat] for seat in range(len(position.cash)))
        assert position.pot == gained["pot"]
        assert min(*position.cash, position.pot) >= 0


@repeatably
@given(walks)
def test_booths_and_cards_are_conserved(walk):
    edition = walk.edition._edition
    for game in walk:
        state, owners = game._table.match.state, game.position.owners
        supply = walk.edition.options["booths_for_two" if state.seats == 2 else "booths"]
        for seat, left in enumerate(state.booths):
            assert 0 <= left == supply - list(owners.values()).count(seat)
        assert all(edition.squares[square].kind == "attraction" for square in owners)
        (deck,) = state.decks
        queue = Counter((deck.queue * 2)[deck.front : deck.front + deck.queued])
        assert min(deck.copies_unseen, default=0) >= 0
        assert sum(deck.copies_unseen) == deck.unseen
        held = [unseen + queue[card] for card, unseen in enumerate(deck.copies_unseen)]
        assert held == [card.copies for card in edition.cards]


@repeatably
@given(walks)
def test_there_is_always_a_way_forward_or_a_winner(walk):
    for game in walk:
        position = game.position
        if position.waiting_for is None:
            most = max(position.cash)
            richest = {seat for seat, cash in enumerate(position.cash) if cash == most}
            assert set(position.winners) == richest - set(position.out) != set()
            assert game.moves() == []
        else:
            assert game.moves()
            assert position.winners == ()
            assert position.actor not in position.out
        assert all(position.cash[seat] == 0 for seat in position.out)


@settings(repeatably, max_examples=30)
@given(walks)
def test_listed_moves_are_legal(walk):
    for game in walk:
        here, moves = game.node, game.moves()
        for move in walk.random.sample(moves, min(len(moves), 3)):
            walk.play(move)
            assert game.node != here
            game.goto(here)


@settings(repeatably, max_examples=30)
@given(walks)
def test_unlisted_moves_are_refused_and_change_nothing(walk):
    squares = range(len(walk.edition._edition.squares))
    for game in walk:
        before = game.position, game.node, len(game._table.match.tree.nodes)
        seat = walk.random.choice([game.position.turn, 0, 1])
        tries = {"roll", "keep", "redraw", "collect", "forget"}
        tries |= {f"booth {square}" for square in walk.random.sample(squares, 3)}
        for move in tries - set(game.moves(by=seat)):
            with pytest.raises(mj.IllegalMove):
                game.play(move, by=seat)
        assert (game.position, game.node, len(game._table.match.tree.nodes)) == before


@repeatably
@given(walks)
def test_every_node_keeps_its_position_in_the_game_and_in_its_record(walk):
    seen = {game.node: (game.position, game.moves()) for game in walk}
    record = saved(walk.game)
    copy = reopened(record)
    assert saved(copy) == record
    for node in walk.random.sample(list(seen), len(seen)):
        for game in (walk.game, copy):
            game.goto(node)
            assert (game.position, game.moves()) == seen[node]
