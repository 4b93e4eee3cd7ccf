"""Junior's decisions, as questions and things to press."""

from ...analysis.junior.facts import cannot_leave_jail, collectable, outcome
from ...core.moves import Move, Verb, simple
from ...core.state import Step, due
from ...play.match import Match
from ...play.moves.legality import legal_moves
from ...protocol.prompt import Decision, LabelledControl, SquareControl
from ..game.controls import button, legal_only, on_its_square
from ..text.wording import Wording


def ask(match: Match, wording: Wording) -> Decision | None:
    step = due(match.state).step
    if step == Step.BOOTH:
        return _free_booth(match, wording)
    if step == Step.GO:
        return _go(match, wording)
    return _collect(match, wording) if step == Step.COLLECT else None


def _go(match: Match, wording: Wording) -> Decision:
    state, task = match.state, due(match.state)
    moves = legal_moves(match.setup, state, task.seat)
    squares = [_destination(match, wording, move) for move in moves if move.verb == Verb.GO]
    name, ride = wording.who(task.seat), wording.edition.theme.ride
    match wording.edition.cards[task.subject].effect:
        case "give-to-seat":
            question = f"{name}, use your card! Tap a glowing {ride} to buy it."
        case "move-or-redraw":
            question = f"{name}, tap the glowing square, or draw again."
        case _:
            question = f"{name}, tap a glowing square to go there."
    buttons = _buttons(match, {Verb.REDRAW: "Draw again"})
    return {"question": question, "buttons": buttons, "squares": squares}


def _destination(match: Match, wording: Wording, move: Move) -> SquareControl:
    square = on_its_square(match, move)
    after = outcome(wording.edition, match.state, move).state
    name, place = wording.who(move.seat), wording.where(move.value)
    if after.players[move.seat].out:
        square["warning"] = f"{place} costs too much. {name} would be out of the game."
    elif cannot_leave_jail(wording.edition, after, move.seat):
        square["warning"] = f"{name} cannot pay to leave jail, and could be out of the game."
    return square


def _collect(match: Match, wording: Wording) -> Decision:
    task = due(match.state)
    amount = wording.money(collectable(wording.edition, match.state))
    labels = {Verb.COLLECT: f"Collect {amount}", Verb.FORGET: "Forget"}
    return {
        "question": f"{wording.who(task.seat)}, ask {wording.who(task.other)} for your money!",
        "buttons": _buttons(match, labels),
    }


def _free_booth(match: Match, wording: Wording) -> Decision:
    state, task = match.state, due(match.state)
    moves = match.setup.rules.choices(wording.edition.board, state, task.seat)
    squares = [on_its_square(match, move) for move in moves if move.verb == Verb.BOOTH]
    buttons = _buttons(match, {Verb.REDRAW: "Draw again", Verb.KEEP: "No, thanks"})
    name, colour = wording.who(task.seat), wording.colour(task.subject)
    theme = wording.edition.theme
    if not legal_only(squares):
        owner = state.owners[task.subject]
        holder = "You own" if owner == task.seat else f"{wording.who(owner)} owns"
        question = f"{holder} both {colour} {theme.rides}. Another card, {name}?"
    elif buttons:
        question = f"{name}, tap a glowing {theme.ride} to replace its {theme.booth}."
    else:
        question = f"{name}, tap a glowing {colour} {theme.ride} for your {theme.booth}."
    return {"question": question, "buttons": buttons, "squares": squares}


def _buttons(match: Match, labels: dict[Verb, str]) -> list[LabelledControl]:
    seat = due(match.state).seat
    return legal_only([button(match, simple(verb, seat, 0), text) for verb, text in labels.items()])
