"""Asking a bot what it plays."""

import monojr_widget as mj
from monojr_widget.core.moves import Verb
from monojr_widget.play.moves.notation import write_move

KINDS = ["trader", "builder", "cautious"]
LOOKING = 5  # the square from which a bot looks for a trade in the first round


def against_ben(kind="trader"):
    return [mj.Bot("Bot", kind), "Ben"]


def answers(game):
    """The bots' moves from here, until a person or the dice are needed."""
    match = game._live.match
    before = match.cursor.depth
    game.advance()
    played = match.cursor.line[before + 1 : match.cursor.depth + 1]
    return [write_move(match.setup.edition, node.move) for node in played]


def propose(game, seat, give, take, price):
    """Seat 0 offers this trade, and asks this price for it. It pays a negative one."""
    give, take = [*give, f"${max(0, -price)}"], [*take, f"${max(0, price)}"]
    game.play(f"offer to={seat} give={','.join(map(str, give))} take={','.join(map(str, take))}")


def best_price(game, seat, give, take):
    """The most that the bot accepts. Going back after each try leaves it no memory of them."""
    here, cash = game.node, game.position.cash
    low, high = -cash[0], cash[seat] + 1
    while high - low > 1:
        price = (low + high) // 2
        propose(game, seat, give, take, price)
        game._live.match.play_bot()
        accepted = game._live.match.cursor.node.move.verb == Verb.ACCEPT
        low, high = (price, high) if accepted else (low, price)
        game.goto(here)
    return low


def counter_price(game):
    """What the offer that is waiting would pay seat 0, or None if there is none."""
    if not game.position.offer:
        return None
    give, take = game._live.match.state.offer.terms
    return give.cash - take.cash
