"""Whom a shared game is waiting for, as one device is told."""

from ...core.state import Step, due
from ...play.sharing import DeviceGame, Hold
from ...protocol.sharing import Sharing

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


def sharing(device: DeviceGame) -> Sharing:
    state, clock = device.shared.public.state, device.match.clock
    is_yours = not (device.hold or state.over) and due(state).seat == device.seat
    return {
        "seat": device.seat,
        "isYours": is_yours,
        "status": "It is your move." if is_yours else _status(device),
        "timeLeft": clock.stopped().left if clock and clock.ends is not None else None,
        "young": device.young,
    }


def _status(device: DeviceGame) -> str:
    live, public = device.shared.live, device.shared.public
    if public.state.over:
        return "The game is over."
    if device.hold:
        return HOLDS[device.hold]
    task = due(public.state)
    name = public.setup.names[task.seat]
    if live.problem:
        return f"{name} is stuck, so the game waits for the host."
    if public.setup.seats[task.seat].is_bot and not live.match.bot_is_due:  # the dice are real
        if task.step == Step.CARD:
            return f"Waiting for the host to draw a card for {name}."
        return f"Waiting for the host to roll for {name}."
    return _WAITS.get(Step(task.step), "Waiting for {name} to choose.").format(name=name)
