"""What odds and chains take for granted, in words."""

from collections.abc import Mapping

from ...analysis.odds.horizon import Horizon
from ...analysis.odds.trials import Trials
from ...analysis.odds.walk import Walk
from ...analysis.single_player import waits_for_chance
from ...core.moves import Verb
from ...core.state import State
from ...core.turns import in_opening
from ...core.words import listed
from ...editions.edition import Edition
from ...play.setup import Setup
from ...rules.rulebook import RULEBOOKS
from ...simulation.estimates import share
from ..figures.blocks import applying
from ..figures.chances import percent
from ..game_view import GAME_VIEWS
from .wording import Wording

ASSUMED = "What this assumes"
NO_TURN_LEFT = "This player has no turn left to play, so nothing changes."
NO_MEAN = "Too much was left out to give an expected change in cash, or its spread."
CHOICE = "When a card offers a choice of squares,"
DECISION_FIRST = (
    "A decision comes first, and may end this turn. For the next roll, ask for 2 turns."
)


def of_odds(setup: Setup, state: State, walk: Walk) -> tuple[str, ...]:
    if walk.tree.root is None:
        return (NO_TURN_LEFT,)
    too_large = walk.remainder and f"The tree is too large to follow in full. {left_out(walk)}"
    return applying([*_of_horizon(setup, state, walk.tree.horizon, walk.tree.root[3]), too_large])


def of_trials(setup: Setup, state: State, trials: Trials) -> tuple[str, ...]:
    if not trials.turns:
        return (NO_TURN_LEFT,)
    return (
        *_of_horizon(setup, state, trials.horizon, trials.turns),
        "The simulated dice are never those that this game has in store.",
        "A 95% interval is made in a way that catches the true value about 19 times in 20.",
    )


def margin(trials: Trials) -> str:
    """A sentence to go with estimated chances. An even chance has the widest interval."""
    widest = share(0.5, trials.done)
    return (
        f"Estimated from simulated games: {trials.done:,} in all. Each chance has a 95% interval "
        f"of at most ±{percent(widest.high - widest.value)}."
    )


def _of_horizon(setup: Setup, state: State, horizon: Horizon, turns_left: int) -> tuple[str, ...]:
    edition, name = setup.edition, setup.names[state.turn]
    until, turns, policy = horizon
    span = {
        "roll": "until the next roll to move is due",
        "lap": "until the pawn next reaches GO",
        "turn": "to the end of this turn" if turns == 1 else f"for {turns} of their own turns",
    }
    lines = [
        f"It follows {name} {span[until]}, while the rivals stand still.",
        in_opening(state) and f"The opening roll is set aside, as if {name} had won it.",
        not waits_for_chance(state) and turns == 1 and DECISION_FIRST,
        _dice(edition),
        _real_decks(edition, state),
        f"Given a choice, players {GAME_VIEWS[edition.game].policies[policy]}",
        _has_choices(edition)
        and f"{CHOICE} the pawn goes to the nearest that nobody owns, or else to the nearest.",
        until == "lap"
        and "Money is set aside: nobody runs short, and the owners stay as they are.",
        turns_left < turns and "The round limit ends the game sooner.",
    ]
    return applying(lines)


def left_out(walk: Walk) -> str:
    """A sentence to go with any of its chances; or nothing, if there is no remainder."""
    if not walk.remainder:
        return ""
    rest = f"A remainder of {percent(walk.remainder)} was not followed"
    if walk.doubt:
        return f"{rest} and could lead anywhere, so each chance is known only between bounds."
    return f"{rest}. It is in no other figure, so each chance may be short by that much at most."


def of_chain(edition: Edition, per: str, jail: str, owners: Mapping[int, int]) -> tuple[str, ...]:
    view, drawn = GAME_VIEWS[edition.game], edition.board.draws_cards and edition.cards
    owners_matter = [said for effect, said in view.ownership.items() if effect in _effects(edition)]
    lines = [
        "A step is a whole turn."
        if per == "turn"
        else "A step is a roll to move, with any cards that it brings.",
        _dice(edition),
        drawn and "Each card is drawn from a full deck, and none is kept.",
        edition.cards and not drawn and "No card is drawn.",
        _doubles(edition),
        edition.has_jail and _prisoner(edition, jail),
        _has_choices(edition) and f"{CHOICE} each choice is equally likely.",
        owners_matter and " ".join([*owners_matter, _owned(edition, owners)]),
        "Nobody runs out of money, and the game does not end.",
        "The matrix is exact. Each row is the state that a step leaves, each column is the state "
        "that it reaches, and each row sums to 1.",
        "The long run starts from GO. Decimals are not exact: the computer rounds as it works.",
    ]
    return applying(lines)


def unlike_play(edition: Edition, jail: str, *, endless: bool) -> str:
    """What a chain cannot model, to stand beside its figures; or nothing, if it models all."""
    view, effects = GAME_VIEWS[edition.game], _effects(edition)
    leaves = "at once" if jail == "pay" else "as late as possible"
    reasons = applying(
        [
            endless
            and any(square.group for square in edition.squares)
            and "games start on GO and end, which favours the squares just after GO",
            _has_choices(edition) and "players choose where some cards take them (here, at random)",
            "give-to-seat" in effects and "a card for a player's piece takes the place of a roll",
            not effects.isdisjoint(view.ownership)
            and "more cards are drawn again as colours come to be owned",
            edition.has_jail
            and Verb.BAIL in RULEBOOKS[edition.game].verbs
            and f"players choose when to leave jail (here, {leaves})",
            effects and edition.board.cycles_deck and "a deck remembers what has been drawn",
        ]
    )
    return f"Real play gives other figures: {'; '.join(reasons)}." if reasons else ""


def _effects(edition: Edition) -> set[str]:
    return {card.effect for card in edition.cards if card.copies and edition.board.draws_cards}


def _has_choices(edition: Edition) -> bool:
    return not _effects(edition).isdisjoint(GAME_VIEWS[edition.game].choosing)


def _owned(edition: Edition, owners: Mapping[int, int]) -> str:
    wording, rivals = Wording(edition), iter(["A rival"])
    lines = [
        f"{next(rivals, 'Another rival') if seat else 'The player who moves'} owns "
        f"{listed([wording.which(square) for square in sorted(owners) if owners[square] == seat])}."
        for seat in sorted(set(owners.values()))
    ]
    return " ".join(lines) or "Here nobody owns anything."


def _doubles(edition: Edition) -> str:
    running = edition.options.get("doubles_to_jail")
    if running is None or edition.board.dice.count == 1:
        return ""
    if not edition.options["doubles_again"]:
        return "A double earns no extra roll."
    if running == 1:
        return "Any double sends the pawn to jail."
    if running:
        return f"A double earns another roll, but {running} running send the pawn to jail."
    return "A double earns another roll, however many come running."


def _prisoner(edition: Edition, jail: str) -> str:
    if jail == "pay" or Verb.BAIL not in RULEBOOKS[edition.game].verbs:
        return "A prisoner pays at once, and then rolls as usual."
    if edition.board.dice.count == 1:
        return "One die shows no double, so a prisoner misses twice, and leaves on the third roll."
    return (
        "A prisoner tries for a double. The first two misses are steps that end in jail; "
        "on the third, the prisoner pays and moves."
    )


def _dice(edition: Edition) -> str:
    dice = edition.board.dice
    many = "The die has" if dice.count == 1 else f"Each of the {dice.count} dice has"
    if len(set(dice.weights)) == 1:
        return f"{many} {dice.sides} equally likely faces."
    return f"{many} {dice.sides} faces, loaded in the ratio {' : '.join(map(str, dice.weights))}."


def _real_decks(edition: Edition, state: State) -> str:
    if not (edition.board.draws_cards and edition.cards):
        return ""
    if not edition.board.cycles_deck:
        return "Each card is drawn from the full deck."
    decks = zip(GAME_VIEWS[edition.game].decks, state.decks, strict=True)
    unseen = [f"{deck.unseen} of {deck.size} {name} cards" for name, deck in decks if deck.size]
    return (
        f"Cards already seen count: {' and '.join(unseen)} are unseen, and equally likely. "
        "After those, the rest come round in the order that they were put back."
    )
