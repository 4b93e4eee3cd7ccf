"""Odds the slow and plain way: every face and card, one at a time, on the whole state."""

from collections import Counter
from fractions import Fraction
from itertools import product, takewhile
from math import prod

from monojr_widget.analysis.policies import POLICIES
from monojr_widget.analysis.single_player import SinglePlayer, made_rich, waits_for_chance
from monojr_widget.core.dice import throw_of
from monojr_widget.core.events import Landed, Moved, Sent
from monojr_widget.core.moves import Verb, simple
from monojr_widget.core.plain import clone
from monojr_widget.core.state import Step, due


class Enumeration:
    def __init__(self, game, until="turn", turns=1, policy="buy"):
        setup, state = game._live.match.setup, game._live.match.state
        self.single = SinglePlayer(setup.rules, setup.edition.board, POLICIES[policy])
        self.until, self.seat, self.start = until, state.turn, state.players[state.turn].cash
        self.squares, self.cash, self.visits, self.out = Counter(), Counter(), Counter(), 0
        self.follow(state, Fraction(1), turns, set())

    def follow(self, state, chance, turns, seen):
        for move, share in self.outcomes(state):
            transition = self.single.play(clone(state), move)
            landed = {
                event.square for event in transition.events if isinstance(event, Landed | Sent)
            }
            self.visits.update(dict.fromkeys(landed - seen, chance * share))
            left = turns - transition.ends_turn
            if transition.ends_game or not left or (self.until == "roll" and transition.ends_roll):
                player = transition.state.players[self.seat]
                self.squares[player.square] += chance * share
                self.cash[player.cash - self.start] += chance * share
                self.out += chance * share * player.out
            else:
                self.follow(transition.state, chance * share, left, seen | landed)

    def outcomes(self, state):
        task, dice = due(state), self.single.board.dice
        if not waits_for_chance(state):
            return [(None, 1)]
        if task.step == Step.ROLL:
            throws = product(range(1, dice.sides + 1), repeat=dice.count)
            weights = {throw_of(t): prod(dice.weights[face - 1] for face in t) for t in throws}
            verb = Verb.ROLL
        else:
            deck, verb = state.decks[task.subject], Verb.DRAW
            weights = dict(
                enumerate(deck.copies_unseen) if deck.unseen else [(deck.queue[deck.front], 1)]
            )
        total = sum(weights.values())
        return [(simple(verb, task.seat, k), Fraction(n, total)) for k, n in weights.items() if n]


class LapEnumeration(Enumeration):
    """For boards where nothing is bought. Lines less likely than `least` go to the remainder."""

    def __init__(self, game, least, policy="buy"):
        self.least, self.remainder = least, 0
        super().__init__(game, policy=policy)

    def follow(self, state, chance, turns, seen):
        if chance < self.least:
            self.remainder += chance
            return
        for move, share in self.outcomes(state):
            transition = self.single.play(made_rich(state), move)
            before_go = list(takewhile(lambda event: not self.reaches_go(event), transition.events))
            landed = {event.square for event in before_go if isinstance(event, Landed | Sent)}
            arrivals = (e for e in transition.events[len(before_go) :] if type(e) in (Landed, Sent))
            if before_go != transition.events and next(arrivals).square == 0:
                landed.add(0)
            self.visits.update(dict.fromkeys(landed - seen, chance * share))
            if before_go == transition.events:
                self.follow(transition.state, chance * share, turns, seen | landed)

    def reaches_go(self, event):
        if isinstance(event, Moved):
            return event.origin + event.steps >= self.single.board.size
        return isinstance(event, Landed | Sent) and event.square == 0
