"""Reads the coach's sentences back, and checks each against the rules or by doing its sum."""

import re
from dataclasses import replace
from fractions import Fraction
from itertools import islice
from math import ceil

from monojr_widget.core.accounts import is_player
from monojr_widget.core.events import Paid, Reason
from monojr_widget.core.moves import Refusal, Verb, simple
from monojr_widget.core.plain import clone
from monojr_widget.core.state import Step, due
from monojr_widget.core.turns import begin, players_left
from monojr_widget.play.history.tree import after_moves
from monojr_widget.play.moves.autoplay import automatic_move
from monojr_widget.play.moves.notation import read_move
from monojr_widget.rules.junior import squares as junior_squares
from monojr_widget.rules.trading import squares as trading_squares
from monojr_widget.rules.trading.deeds import could_raise
from monojr_widget.rules.trading.events import AuctionClosed, Bid, Visited
from monojr_widget.simulation.series import from_here
from monojr_widget.view.text.moves import as_an_order
from monojr_widget.view.text.wording import Wording

CHECKS = {}
# These have no sum and no figure to check here. The tests of stated positions have the rest.
PASSED_OVER = re.compile(
    "Suppose that .+|The next roll .+|It costs your .+|.+ hardly ever lands? there.*"
    "|No rival has a turn left .+|You collect none while in jail|.+ or its usual price .+"
    "|It brings no more rent there|No rent changes|.+ nobody gets it|.+ as (a bot|bots) would"
)


def reads(pattern):
    """In a pattern, # is a number, which may be money."""

    def register(check):
        CHECKS[re.compile(pattern.replace("#", r"[$£¥]?(\d[\d,]*(?:\.\d+)?)"))] = check
        return check

    return register


def check(match, text, reason):
    """Returns the names of the checks that were made. A sentence that has none fails."""
    option, made = Option(match, text), set()
    for sentence in filter(None, re.split(r"(?<!St\.)(?<!\bB\.)(?<!\bO\.)(?<=\.) ", reason)):
        if PASSED_OVER.fullmatch(sentence[:-1]):
            continue
        found = [(m, f) for pattern, f in CHECKS.items() if (m := pattern.fullmatch(sentence[:-1]))]
        assert found, sentence
        words, function = found[0]
        assert function(option, *map(_value, words.groups())), (text, sentence, reason)
        made.add(function.__name__)
    return made


def _value(word):
    is_number = word and re.fullmatch(r"[\d,.]+", word)
    return Fraction(word.replace(",", "")) if is_number else word


def is_rounded(shown, exact):
    return abs(shown - exact) <= Fraction(1, 2 if exact >= 10 else 20 if exact >= 1 else 200)


class Option:
    """Played on a copy, with an offer accepted and an auction won."""

    def __init__(self, match, text):
        self.setup, self.before, self.after = match.setup, match.state, clone(match.state)
        self.board, self.task = match.setup.edition.board, due(match.state)
        self.wording = Wording(match.setup.edition, match.setup.names)
        self.seat, self.events, self.moves = self.task.seat, [], []
        self.match = match
        self.said = {}  # by earlier sentences
        for each in text.split("; ") if text != "roll" else []:
            self.moves.append(read_move(self.setup.edition, self.after, each, self.seat))
            self.play(self.moves[-1])
        if self.moves:
            self.finish(self.moves[-1])

    def finish(self, move):
        self.asked, self.own_events = clone(self.after), list(self.events)
        self.square = self.task.subject if move.verb in (Verb.BUY, Verb.BID) else move.value
        if move.verb == Verb.OFFER:
            self.play(simple(Verb.ACCEPT, move.value, 0))
        if move.verb in (Verb.BID, Verb.BUILD):
            while due(self.after).step == Step.BID and not self.of_kind(AuctionClosed):
                self.play(simple(Verb.PASS, due(self.after).seat, 0))
            if move.verb == Verb.BUILD and due(self.after).step == Step.PLACE:
                self.play(move)
        while not self.after.over and due(self.after).step == Step.COLLECT:
            self.play(simple(Verb.COLLECT, due(self.after).seat, 0))

    def play(self, move):
        assert not self.setup.rules.refusal(self.board, self.after, move)
        self.setup.rules.apply_alone(self.board, self.after, move, self.events)

    def played_on(self):
        """Each move of a simulated game after the option, with its events."""
        series = from_here(self.match, seed=7)
        moment = after_moves(series.setup, series.moment, self.moves, None)
        while not moment.state.over:
            move, events = automatic_move(series.setup, *moment), []
            moment = after_moves(series.setup, moment, [move], events)
            yield move, events

    def of_kind(self, kind):
        return [event for event in self.events if type(event) is kind]

    def paid(self, *reasons):
        mine = (each for each in self.of_kind(Paid) if each.payer == self.seat)
        return sum(each.amount for each in mine if not reasons or each.reason in reasons)

    def got(self, *reasons):
        mine = (each for each in self.of_kind(Paid) if each.payee == self.seat)
        return sum(each.amount for each in mine if not reasons or each.reason in reasons)

    def who(self, name):
        return self.seat if name in ("You", "Your") else self.setup.names.index(name)

    def squares(self, names):
        """A name may have a comma of its own."""
        listed = ", " + names.replace(" and ", ", ") + ", "
        found = [n for n in range(self.board.size) if f", {self.wording.which(n)}, " in listed]
        assert found, names
        return found

    def colour(self, name):
        return [n for n in range(self.board.size) if self.wording.colour(n) == name]

    def rent(self, state, owner, square, throw=None):
        """What a visitor is charged."""
        if state.owners[square] != owner:
            return 0
        state, visitor, events = clone(state), (owner + 1) % state.seats, []
        state.players[visitor].square, state.players[visitor].cash = square, 10**12
        state.pending = 0
        if self.setup.edition.game == "junior":
            junior_squares.settle(replace(self.board, must_claim=0), state, visitor, 0, events)
            return sum(event.amount for event in events if type(event) is Paid)
        state.throw = int(throw or 0)
        trading_squares.settle(replace(self.board, rent_in_jail=1), state, visitor, 0, events)
        return next(event.rent.amount for event in events if type(event) is Visited)


# What is paid and raised


@reads(r"(?:It costs|If that bid wins, you pay) #(?:, and you can collect rent again)?")
@reads(r"There are too few to go round, so this opens an auction at #")
def cost(option, amount):
    option.said["cost"] = amount
    return amount == option.paid()


@reads(r"You (pay|get|collect) #( in rent)?")
def payment(option, verb, amount, in_rent):
    if option.task.step == Step.COLLECT:
        return claim(option, amount)
    if option.moves[0].verb in (Verb.OFFER, Verb.ACCEPT):
        net = option.got(Reason.TRADE) - option.paid(Reason.TRADE)
        return net == (amount if verb == "get" else -amount)
    if verb == "pay":
        return amount == option.paid() and bool(in_rent) == bool(option.paid(Reason.RENT))
    return amount == option.got()


@reads(r"You raise #(?: \((.+)\))?")
def raised(option, amount, parts):
    option.said["raised"] = amount
    adds_up = not parts or sum(_value(part[1:]) for part in parts.split(" + ")) == amount
    return adds_up and amount == option.got(Reason.MORTGAGE, Reason.SALE)


@reads(r"With your #, that makes #")
def cash(option, held, total):
    return held == option.before.players[option.seat].cash == total - option.said["raised"]


@reads(r"You owe #")
@reads(r"It costs # now, and the deed earns no rent")
def owed(option, amount):
    return amount == option.task.amount


@reads(r"Selling and mortgaging everything would bring your cash to only #")
def bankrupt(option, amount):
    return could_raise(option.board, option.before, option.seat) == amount < option.task.amount


@reads(r"You would then owe # in interest on mortgages")
def interest(option, amount):
    owners = zip(option.before.owners, option.after.owners, strict=True)
    new = [n for n, (then, now) in enumerate(owners) if now == option.seat != then]
    prices = [option.board.squares[n].price for n in new if option.after.mortgaged[n]]
    return amount == sum(ceil(price // 2 / 10) for price in prices)


@reads(r"Your assets, which count at the end, would (?:stay at|go from) #(?: to #)?")
def assets(option, before, after):
    states, worth = (option.before, option.after), option.setup.rules.worth
    shown = [before, before if after is None else after]
    return option.board.rounds and shown == [worth(option.board, s, option.seat) for s in states]


# Rents, landings and sums


@reads(r"The rent would be #(?: for a throw of #)?")
def new_rent(option, amount, throw):
    option.said["gain"] = amount
    return amount == option.rent(option.after, option.seat, option.square, throw)


@reads(r"The rent would go from # to #, which is # (more|less)")
def higher_rent(option, before, after, gain, way):
    option.said["gain"] = gain = gain if way == "more" else -gain
    rents = [option.rent(s, option.seat, option.square) for s in (option.before, option.after)]
    return [before, after] == rents and after - before == gain


@reads(r"(.+?)(?:'s)? rent on (.+) would go from # to #(?: for a throw of #)?")
def other_rents(option, whose, names, before, after, throw):
    return all(
        option.rent(state, option.who(whose), square, throw) == amount
        for square in option.squares(names)
        for state, amount in ((option.before, before), (option.after, after))
    )


@reads(r"A rival lands there about once in # turns?")
def long_run(option, turns):
    option.said["turns"] = turns
    return not option.board.rounds


@reads(r"On that rent alone, it pays back in # landings? \(# ÷ #(, rounded up)?\)")
def landings_to_pay_back(option, landings, cost, gain, up):
    option.said["landings"] = landings
    is_right = landings == ceil(cost / gain) and bool(up) == (landings != cost / gain)
    return is_right and (cost, gain) == (option.said["cost"], option.said["gain"])


@reads(r"With # rivals?, that takes about # rounds? \(# \u00d7 # ÷ #\)")
def rounds_to_pay_back(option, rivals, rounds, landings, turns, divisor):
    said = option.said["landings"], option.said["turns"], players_left(option.before) - 1
    follows = (landings, turns, divisor) == said and rivals == divisor
    return follows and is_rounded(rounds, landings * turns / rivals)


@reads(r"Your (?:# rivals have|rival has) up to # turns? left(?: between them)?")
def turns_left(option, rivals, turns):
    return (rivals or 1) == players_left(option.before) - 1 and 0 < turns <= (rivals or 1) * (
        option.board.rounds - option.before.round_number + 1
    )


@reads(r"On average, they will land there about # times?")
def landings_left(option, times):
    option.said["times"] = times
    return times > 0


@reads(r"That brings in about # \(# \u00d7 #\)")
def rent_left(option, rent, times, gain):
    follows = (times, gain) == (option.said["times"], option.said["gain"])
    return follows and is_rounded(rent, times * gain)


# Groups and auctions


@reads(r"(.+) would own every (.+) lot, (?:and could build|but (.+))")
def group(option, name, colour, obstacle):
    seat, squares, state = option.who(name), option.colour(colour), clone(option.after)
    if any(state.owners[square] != seat for square in squares):
        return False
    if found := re.fullmatch("must redeem (.+) before building", obstacle or ""):
        return option.squares(found[1]) == [n for n in squares if state.mortgaged[n]]
    if obstacle == "too late to build":
        return state.over or state.round_number == option.board.rounds
    state.pending = 0
    begin(state, seat)
    refusal = option.setup.rules.refusal(option.board, state, simple(Verb.BUILD, seat, squares[0]))
    if found := re.fullmatch(r"would have only .(\S+), and each .+ costs .(\S+)", obstacle or ""):
        cash, cost = map(_value, found.groups())
        return cash <= state.players[seat].cash and cash < cost
    return refusal == (Refusal.NO_HOUSE_LEFT if obstacle else Refusal.NONE)


@reads(r"It is the last (.+) lot that (.+) needs")
def wanted(option, colour, name):
    lacking = [n for n in option.colour(colour) if option.before.owners[n] != option.who(name)]
    return lacking == [option.task.subject]


@reads(r"It goes to the highest bidder, and you may bid too")
def may_bid(option):
    return due(option.asked).step == Step.BID and not option.asked.auction.passed[option.seat]


@reads(r"You pay nothing, and (?:may not bid for it|it stays with .+|are out of this auction)")
def may_not_bid(option):
    is_over = option.of_kind(AuctionClosed) or not option.board.auctions
    return is_over or option.asked.auction.passed[option.seat]


@reads(r"With too few .+ left, every .+ in the group comes down")
def hotels_come_down(option):
    group = option.colour(option.wording.colour(option.square))
    return option.before.houses < 4 and all(option.after.buildings[n] < 5 for n in group)


# Junior


@reads(r"It would take your last #, and you would be out")
def last_cash(option, amount):
    player = option.after.players[option.seat]
    return player.out and not player.cash and amount == option.paid()


@reads(r"You could not pay there, and would be out")
def out(option):
    return option.after.players[option.seat].out


@reads(r"(.+) loses it")
def loses(option, name):
    owners = option.before.owners[option.square], option.after.owners[option.square]
    return owners == (option.who(name), option.seat)


@reads(r"It makes a pair, which doubles the rent")
def pair(option):
    price = option.board.squares[option.square].amount
    return option.rent(option.after, option.seat, option.square) == 2 * price


@reads(r"You (draw another card|roll again)")
@reads(r"You get (another card), which may be better or worse")
def again(option, what):
    task = due(option.after)
    return (task.step, task.seat) == (Step.CARD if "card" in what else Step.ROLL, option.seat)


@reads(r"It costs nothing, and brings nothing|Nothing changes(?: hands)?")
def nothing(option):
    return option.before.owners == option.after.owners and not (option.paid() or option.got())


@reads(r"You go to jail|You go on to .+")
def sent_on(option):
    return option.after.players[option.seat].square != option.square


@reads(r"You miss #")
def claim(option, amount):
    payer, owed = option.task.other, option.task.amount
    return amount == (min(owed, option.before.players[payer].cash) if is_player(payer) else owed)


# What a figure assumes, against the start of a game that is played for it


@reads(r"The figure assumes that your next move is to (.+)")
def next_move(option, order):
    own = next(move for move, _ in option.played_on() if move.seat == option.seat)
    return order == as_an_order(option.wording, own, due(option.asked).subject)


@reads(r"The figure assumes that (.+) (accepts|refuses)")
def answer(option, name, verb):
    move, _ = next(option.played_on())
    return move[:2] == (Verb.ACCEPT if verb == "accepts" else Verb.REJECT, option.who(name))


@reads(r"The figure assumes that (?:you go on to bid up to #, and that )?(.+?) wins? it for #")
def auction(option, highest, name, price):
    events = list(option.own_events)
    played = option.played_on()
    while not (closed := next((each for each in events if type(each) is AuctionClosed), None)):
        events += next(played)[1]
    later = events[len(option.own_events) : events.index(closed)]
    bids = [each.amount for each in later if type(each) is Bid and each.seat == option.seat]
    if name == "you go on to bid, and":
        return (closed.winner, closed.bid, bids[-1]) == (option.seat, price, price)
    return (closed.winner, closed.bid, max(bids, default=None)) == (
        option.who(name),
        price,
        highest,
    )


@reads(r"The figure assumes that this bid wins")
def winning_bid(option):
    events = [*option.own_events, *(e for _, more in islice(option.played_on(), 40) for e in more)]
    closed = next(each for each in events if type(each) is AuctionClosed)
    return closed.winner == option.seat and closed.bid == option.asked.auction.bid
