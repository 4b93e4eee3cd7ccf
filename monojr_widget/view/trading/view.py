"""The trading game's view: its deeds and buildings on the table, and the words for its bots."""

from ...core.events import Event
from ...editions.trading.board import DECKS, TradingBoard
from ...protocol.scene import Motion
from ...rules.trading.deeds import buildings_value, deeds_value
from ...rules.trading.events import Bankrupted, CardsHeld, DeedPassed, Freed, Pledged, Rebuilt
from ...rules.trading.jail import bail_cards, in_jail
from ...rules.trading.state import TradingState
from ..game.scene import MutableScene, scene_of
from ..game_view import GameView
from . import dialogs
from .faces import card_face, square_face
from .narration import line
from .prompt import ask
from .reasons import reason
from .words import does

_ALWAYS = (
    "Nobody bids, builds or trades. A debt is met by mortgaging and then selling, in board order, "
    "and what that raises counts as cash."
)


def _scene(board: TradingBoard, state: TradingState) -> MutableScene:
    seats = range(state.seats)
    scene = scene_of(state, [bail_cards(state, seat) for seat in seats])
    scene.buildings = list(state.buildings)
    scene.mortgaged = {square for square, pledged in enumerate(state.mortgaged) if pledged}
    scene.jailed = {seat for seat in seats if in_jail(state, seat)}
    scene.stock = (state.houses, state.hotels)
    return scene


def _show(scene: MutableScene, event: Event) -> Motion | None:
    match event:
        case DeedPassed(square, owner):
            scene.owners[square] = owner
        case Rebuilt(square, level, houses, hotels):
            scene.buildings[square], scene.stock = level, (houses, hotels)
        case Pledged(square, mortgaged):
            (scene.mortgaged.add if mortgaged else scene.mortgaged.discard)(square)
        case CardsHeld(seat, cards):
            scene.supplies[seat] = cards
        case Freed(seat) | Bankrupted(seat):
            scene.jailed.discard(seat)
            return None
        case _:
            return None
    return "tick"


def _assets(board: TradingBoard, state: TradingState, seat: int) -> dict[str, int]:
    return {
        "Cash": state.players[seat].cash,
        "Deeds": deeds_value(board, state, seat),
        "Buildings": buildings_value(board, state, seat),
    }


VIEW = GameView(
    features={"deeds": True, "youngPlayer": False},
    out=lambda edition: "Bankrupt",
    does=does,
    decks=DECKS,
    square=square_face,
    card=card_face,
    line=line,
    scene=_scene,
    show=_show,
    ask=ask,
    reason=reason,
    dealing=dialogs.dealing,
    topics={"deeds": dialogs.deeds, "trade": dialogs.trade, "sale": dialogs.sale_aloud},
    assets=_assets,
    bots={"builder": "Builder", "cautious": "Cautious", "random": "Random"},
    about_levels="Start with Easy if you are learning to bid, trade and build.",
    policies={
        "buy": f"buy with the cash in hand, and try for a double in jail. {_ALWAYS}",
        "bail": f"buy with the cash in hand, and pay to leave jail at once. {_ALWAYS}",
        "decline": f"buy nothing, and try for a double in jail. {_ALWAYS}",
    },
    policy_names={
        "buy": "Buys when it can",
        "bail": "Buys, and pays bail",
        "decline": "Never buys",
    },
)
