"""What the game is waiting for, as the buttons and glowing squares that answer it."""

from ...core.events import Ended, Ending
from ...core.moves import UNTOLD, Verb, simple
from ...core.state import Step, due
from ...core.words import listed
from ...play.match import Match
from ...play.moves.legality import legal_moves
from ...protocol.frame import Assets, GameResult
from ...protocol.prompt import Decision, Prompt
from ..game_view import GAME_VIEWS
from ..text.wording import Wording
from .controls import button, control


def prompt(match: Match, wording: Wording) -> Prompt:
    task = due(match.state)
    return {**_decision(match, wording), "kind": Step(task.step).name.lower(), "seat": task.seat}


def _decision(match: Match, wording: Wording) -> Decision:
    step = due(match.state).step
    if step == Step.CARD:
        return _draw(match, wording)
    own = GAME_VIEWS[wording.edition.game].ask(match, wording)
    if own and step != Step.ROLL:
        return own
    roll = _roll(match, wording)
    return {**roll, **own, "buttons": [*roll["buttons"], *own["buttons"]]} if own else roll


def result(match: Match, wording: Wording) -> GameResult:
    seats = list(enumerate(match.state.players))
    winners = [seat for seat, player in seats if player.won]
    names = listed([wording.who(seat) for seat in winners])
    return {
        "title": f"{names} {'wins' if len(winners) == 1 else 'win'}!",
        "winners": winners,
        "assets": _assets(match, wording) if _was_cut_short(match) else None,
    }


def _assets(match: Match, wording: Wording) -> Assets:
    """Of those who are still in, the richest first."""
    state, count = match.state, GAME_VIEWS[wording.edition.game].assets
    still_in = (seat for seat, player in enumerate(state.players) if not player.out)
    held = {seat: count(wording.edition.board, state, seat) for seat in still_in}
    totals = {seat: sum(parts.values()) for seat, parts in held.items()}
    return {
        "parts": list(next(iter(held.values()))),
        "rows": [
            {
                "seat": seat,
                "amounts": [wording.money(amount) for amount in held[seat].values()],
                "total": wording.money(totals[seat]),
            }
            for seat in sorted(totals, key=lambda seat: -totals[seat])
        ],
    }


def _was_cut_short(match: Match) -> bool:
    endings = (event.why for event in match.cursor.node.events if isinstance(event, Ended))
    return any(why in (Ending.TIME, Ending.ROUND_LIMIT) for why in endings)


def _roll(match: Match, wording: Wording) -> Decision:
    state = match.state
    seat = due(state).seat
    name = wording.who(seat)
    if match.setup.table_dice:
        return {"question": f"What did {name} roll?", "buttons": [], "faces": True}
    if not state.turn_number:
        question = f"{name}, roll to see who starts."
    else:
        question = f"{name} rolls again!" if _has_rolled(match) else f"{name}'s turn"
    roll = button(match, simple(Verb.ROLL, seat, UNTOLD), "Roll")
    return {"question": question, "buttons": [roll]}


def _has_rolled(match: Match) -> bool:
    for depth in range(match.cursor.depth, 0, -1):
        node = match.cursor.line[depth]
        if node.turn != match.state.turn_number or not node.move:
            break
        if node.move.verb == Verb.ROLL:
            return True
    return False


def _draw(match: Match, wording: Wording) -> Decision:
    task = due(match.state)
    name = wording.who(task.seat)
    if not match.setup.table_dice:
        draw = button(match, simple(Verb.DRAW, task.seat, UNTOLD), "Draw")
        return {"question": f"{name} draws a card.", "buttons": [draw]}
    legal = legal_moves(match.setup, match.state, task.seat)
    shuffled = button(match, simple(Verb.RESHUFFLE, task.seat, 0), "We shuffled the deck")
    return {
        "question": f"Which card did {name} draw?",
        "cards": [{**control(match, move), "card": move.value} for move in legal],
        "buttons": [shuffled] if match.state.decks[task.subject].queued else [],
    }
