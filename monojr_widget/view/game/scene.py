"""What is on the table at one instant, which may be halfway through a move."""

from dataclasses import dataclass, field

from ...core.accounts import POT, Account, is_player
from ...core.dice import faces_of
from ...core.events import Drew, Event, Jailed, Moved, Paid, Rolled, Sent, TurnBegan, WentOut
from ...core.state import State
from ...core.turns import in_opening
from ...protocol.scene import Motion


@dataclass
class MutableScene:
    cash: list[int]
    squares: list[int]
    out: list[bool]
    supplies: list[int]  # booths, or bail cards
    owners: list[int]
    pot: int
    turn: int
    faces: list[int]
    hands: list[list[int]]  # in Junior, the cards that each player is keeping
    card: int | None = None
    buildings: list[int] = field(default_factory=list)
    mortgaged: set[int] = field(default_factory=set)
    jailed: set[int] = field(default_factory=set)
    stock: tuple[int, int] | None = None  # the bank's houses and hotels
    opening: dict[int, list[int]] | None = None  # the faces of each seat that may yet go first


def scene_of(state: State, supplies: list[int]) -> MutableScene:
    return MutableScene(
        cash=[player.cash for player in state.players],
        squares=[player.square for player in state.players],
        out=[bool(player.out) for player in state.players],
        supplies=list(supplies),
        owners=list(state.owners),
        pot=state.pot,
        turn=state.turn,
        faces=[],
        hands=[[] for _ in state.players],
        opening={seat: [] for seat in range(state.seats)} if in_opening(state) else None,
    )


def show(scene: MutableScene, event: Event) -> Motion | None:
    """Put an event that every game has on the table. Returns how it is animated, if it is."""
    match event:
        case Rolled(seat, throw):
            scene.faces, scene.card = faces_of(throw), None
            if scene.opening:
                scene.opening = _still_in(scene.opening) | {seat: scene.faces}
            return "roll"
        case Drew(card=card):
            scene.card = card
            return "card"
        case Moved(seat, origin, steps):
            scene.squares[seat] = (origin + steps) % len(scene.owners)
            return "slide"
        case Sent(seat, square):
            scene.squares[seat] = square
            return "slide"
        case Paid(payer, payee, amount):
            _credit(scene, payer, -amount)
            _credit(scene, payee, amount)
            return "tick"
        case TurnBegan(seat):
            scene.turn, scene.card = seat, None
        case Jailed(seat):
            scene.jailed.add(seat)
        case WentOut(seat):
            scene.out[seat] = True
            return "tick"
    return None


def _still_in(opening: dict[int, list[int]]) -> dict[int, list[int]]:
    """Another roll, once all have rolled, means a tie: the highest start afresh."""
    if not all(opening.values()):
        return opening
    highest = max(map(sum, opening.values()))
    return {seat: [] for seat, faces in opening.items() if sum(faces) == highest}


def _credit(scene: MutableScene, account: Account, amount: int) -> None:
    if is_player(account):
        scene.cash[account] += amount
    elif account == POT:
        scene.pot += amount
