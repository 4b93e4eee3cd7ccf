"""Whom a shared game is waiting for, as one device is told."""

from ...core.state import Step, due
from ...play.dealers import Dealer
from ...play.match import Match
from ...play.sharing import DeviceGame, Hold
from ...protocol.sharing import Sharing
from ..game_view import GAME_VIEWS
from ..text.wording import Wording

HOLDS: dict[Hold, str] = {
    "looking back": "The game waits while the host looks back.",
    "simulated": "The game waits while the host looks at a simulated one.",
    "correcting": "The game waits while the host fixes a slip.",
}
_WAITS = {
    Step.ROLL: "Waiting for {name} to roll.",
    Step.CARD: "Waiting for {name} to draw a card.",
    Step.BUY: "Waiting for {name} to buy or decline.",
    Step.BID: "Waiting for {name} to bid or pass.",
    Step.DEBT: "Waiting for {name} to settle a debt.",
    Step.OFFER: "Waiting for {name} to answer the offer.",
}


def awaited_dealers(match: Match) -> list[Dealer]:
    """As on one screen, a bot waits for an open dialog only where the rules allow a deal."""
    if not (match.dealers.heard and match.bot_is_due):
        return []
    edition = match.setup.edition
    dealing = GAME_VIEWS[edition.game].dealing(match, Wording(edition, match.setup.names))
    seats = dealing["dealers"] if dealing else []
    return [each for each in match.dealers.heard if seats and each in (None, *seats)]


def waiting_for_deal(match: Match, dealer: Dealer) -> str:
    if dealer is None:
        return "Waiting for a deal on the host's board."
    return f"Waiting for {match.setup.names[dealer]} to finish a deal."


def sharing(device: DeviceGame) -> Sharing:
    state, clock = device.shared.public.state, device.match.clock
    is_yours = not (device.hold or state.over) and due(state).seat == device.seat
    dealers = [] if device.hold else awaited_dealers(device.shared.live.match)
    return {
        "seat": device.seat,
        "isYours": is_yours,
        "holdsUp": device.seat is not None and device.seat in dealers,
        "status": "It is your move." if is_yours else _status(device, dealers),
        "timeLeft": clock.stopped().left if clock and clock.ends is not None else None,
        "young": device.young,
    }


def _status(device: DeviceGame, dealers: list[Dealer]) -> str:
    live, public = device.shared.live, device.shared.public
    if public.state.over:
        return "The game is over."
    if device.hold:
        return HOLDS[device.hold]
    task = due(public.state)
    name = public.setup.names[task.seat]
    if live.problem:
        return f"{name} is stuck, so the game waits for the host."
    if dealers:
        return waiting_for_deal(public, dealers[0])
    if public.setup.seats[task.seat].is_bot and not live.match.bot_is_due:  # the dice are real
        if task.step == Step.CARD:
            return f"Waiting for the host to draw a card for {name}."
        return f"Waiting for the host to roll for {name}."
    return _WAITS.get(Step(task.step), "Waiting for {name} to choose.").format(name=name)
