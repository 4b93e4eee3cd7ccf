"""Junior's view: its booths on the table, and the words for its bots and policies."""

from ...core.decks import NO_CARD
from ...core.events import Event
from ...core.state import NOBODY
from ...editions.junior.board import JuniorBoard
from ...protocol.scene import Motion
from ...rules.junior.state import (
    BoothPlaced,
    BoothRemoved,
    CardKept,
    CardReturned,
    Freed,
    JuniorState,
)
from ..game.scene import MutableScene, scene_of
from ..game_view import GameView
from .faces import card_face, square_face
from .narration import line
from .prompt import ask
from .reasons import reason

_COLLECTS = "collect what is due"
_TAKES = f"{_COLLECTS}. With a free booth card they take the first on offer, or else draw again."


def _scene(board: JuniorBoard, state: JuniorState) -> MutableScene:
    scene = scene_of(state, state.booths)
    scene.jailed = {seat for seat, jailed in enumerate(state.jailed) if jailed}
    for seat, given in enumerate(state.given):
        scene.hands[seat] = [board.jail_card] * state.jail_cards[seat]
        if given != NO_CARD:
            scene.hands[seat].append(given)
    return scene


def _show(scene: MutableScene, event: Event) -> Motion | None:
    match event:
        case BoothPlaced(seat, square, replaced):
            scene.owners[square] = seat
            scene.supplies[seat] -= 1
            if replaced != NOBODY:
                scene.supplies[replaced] += 1
            return "place"
        case BoothRemoved(seat, square):
            scene.owners[square] = NOBODY
            scene.supplies[seat] += 1
        case Freed(seat):
            scene.jailed.discard(seat)
            return "tick"
        case CardKept(seat, card):
            scene.hands[seat].append(card)
        case CardReturned(seat, card):
            scene.hands[seat].remove(card)
    return None


VIEW = GameView(
    features={"deeds": False, "youngPlayer": True},
    out=lambda edition: "Out" if edition.options["too_dear"] == "out" else "Out of money",
    does=lambda wording, keep: (
        f"leaves the {wording.edition.theme.booth}s as they are",
        f"leave the {wording.edition.theme.booth}s as they are",
    ),
    decks=("chance",),
    square=square_face,
    card=card_face,
    line=line,
    scene=_scene,
    show=_show,
    ask=ask,
    reason=reason,
    dealing=lambda match, wording: None,
    topics={},
    assets=lambda board, state, seat: {"Cash": state.players[seat].cash},
    bots={"random": "Random"},
    about_levels="Luck decides most of this game, so anyone can beat a bot at any level.",
    policies={
        "buy": _TAKES,
        "bail": _TAKES,
        "decline": f"{_COLLECTS}, but replace no booth and draw no second card.",
    },
    policy_names={"buy": "Takes all that it can", "decline": "Says no when it may"},
    ownership={
        "free-booth": "A card for a colour that one player holds is drawn again, so owners matter."
    },
    choosing=("choose-free", "move-up-to", "move-or-redraw", "give-to-seat"),
)
