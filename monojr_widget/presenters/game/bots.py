"""A bot's step, whether a board asks for it or a server does; and the wait for a deal."""

from ...core.errors import IllegalMove, switch
from ...play.dealers import Dealer
from ...play.live_game import LiveGame
from ...play.moves.legality import actor
from ..replies import describe


def play_bot(live: LiveGame) -> None:
    """A learner's mistake is kept with the game, so that every view shows it and none asks on."""
    try:
        live.shown.play_bot()
    except (Exception, SystemExit) as error:
        name = live.shown.setup.names[actor(live.shown.state)]
        raised = f"{name}'s strategy raised {describe(error)}"
        problem = str(error) if isinstance(error, IllegalMove) else raised
        live.stuck = (live.revision, problem[:600])
        live.announce()


def hold_bots(live: LiveGame, dealer: Dealer, is_open: object) -> None:
    with live.reading() as match:
        if match.dealers.hear(dealer, switch(is_open, "dealing")):
            live.announce()
