"""What the game is waiting for, as the buttons and glowing squares that answer it."""

from ..core.moves import UNTOLD, Move, Verb, simple
from ..core.state import Step, due
from ..play.match import Match
from ..play.notation import write_move
from ..play.referee import legal_moves, why_not
from .style import Json
from .styles import STYLES
from .voice import Voice, listed


def prompt(match: Match, voice: Voice) -> Json:
    setup, state = match.setup, match.state
    style, task = STYLES[setup.edition.game], due(state)
    legal = legal_moves(setup, state, task.seat)
    asked: Json = {"seat": task.seat, "buttons": [], "squares": [], "cards": [], "faces": False}
    if task.step == Step.ROLL:
        asked |= _roll(match, voice)
    elif task.step == Step.CARD:
        asked |= _draw(match, voice, legal)
    else:
        asked["question"] = style.question(voice, state, legal)
        for move in setup.rules.choices(setup.edition.board, state, task.seat):
            text, label = write_move(setup.edition, move), style.button(voice, state, move)
            if label and move in legal:
                asked["buttons"].append({"move": text, "label": label})
            elif not label and task.step == Step.BOOTH:
                refusal = why_not(setup, state, move)
                asked["squares"].append({"square": move.value, "move": text, "refusal": refusal})
    return asked


def result(match: Match, voice: Voice) -> Json:
    seats = list(enumerate(match.state.players))
    winners = [seat for seat, player in seats if player.won]
    names = listed([voice.who(seat) for seat in winners])
    return {"title": f"{names} {'wins' if len(winners) == 1 else 'win'}!", "winners": winners}


def _roll(match: Match, voice: Voice) -> Json:
    state, table_dice = match.state, match.setup.table_dice
    name = voice.who(due(state).seat)
    if table_dice:
        return {"question": f"What did {name} roll?", "faces": True}
    if not state.turn_number:
        question = f"{name}, roll to see who starts."
    elif match.cursor.node.turn == state.turn_number:
        question = f"{name} rolls again!"
    else:
        question = f"{name}'s turn"
    return {"question": question, "buttons": [{"move": "roll", "label": "Roll"}]}


def _draw(match: Match, voice: Voice, legal: list[Move]) -> Json:
    name = voice.who(due(match.state).seat)
    if legal == [simple(Verb.DRAW, legal[0].seat, UNTOLD)]:
        return {"question": f"{name} draws a card.", "buttons": [{"move": "draw", "label": "Draw"}]}
    cards = [{"card": move.value, "move": write_move(voice.edition, move)} for move in legal]
    shuffled = {"move": "reshuffle", "label": "We shuffled the deck"}
    all_unseen = not match.state.decks[due(match.state).subject].queued
    return {
        "question": f"Which card did {name} draw?",
        "cards": cards,
        "buttons": [] if all_unseen else [shuffled],
    }
