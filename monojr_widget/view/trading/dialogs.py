"""The dialogs in which people deal: their deeds, a trade, and an auction that was held aloud.

The browser sends what has been filled in. Each answer says what would happen, and holds the moves.
"""

from ...bots.trading.memory import PATIENCE, offers_made
from ...core.deeds import deeds_on
from ...core.errors import IllegalMove, quote, whole
from ...core.moves import Move, Verb, simple
from ...core.state import NOBODY, Step, due
from ...core.terms import NO_TERMS, Side, Terms
from ...editions.edition import HOTEL
from ...editions.trading.board import Group, Kind
from ...play.match import Match
from ...play.moves.dry_run import DryRun
from ...play.moves.notation import MAX_SUM
from ...protocol.prompt import Dealing
from ...protocol.topics import BuildingPlan, DeedsAnswer, LotMoves, SaleAnswer, SaleForm
from ...protocol.trade import Basket, TradeAnswer, TradeForm
from ...protocol.validation import read_form
from ...rules.trading.deeds import holds_group
from ...rules.trading.legality import may_build, may_deal
from ..figures.blocks import sentences
from ..game.controls import control
from ..panels.context import Answers, PanelContext
from ..text.wording import Wording
from .amounts import priced
from .holdings import Outlook, rent_now
from .prompt import parts, sides
from .words import side


def dealing(match: Match, wording: Wording) -> Dealing:
    """With every frame: which people may open a dialog now, and each deed's rent."""
    board, state = parts(match)
    seats = enumerate(match.setup.seats)
    people = [n for n, seat in seats if not (seat.is_bot or state.players[n].out)]
    return {
        "people": people,
        "dealers": [seat for seat in people if not state.over and may_deal(state, seat)],
        "trades": bool(board.trades),
        "betweenRounds": not state.over and may_build(state) and _opens_round(match),
        "rents": [
            None if state.owners[square] == NOBODY else rent_now(wording, board, state, square)
            for square in range(board.size)
        ],
    }


def _opens_round(match: Match) -> bool:
    """The seat cannot tell: if the first player goes out, the next is first in mid-round."""
    state, line = match.state, match.cursor.line
    depths = range(match.cursor.depth, 0, -1)
    last = next((depth for depth in depths if line[depth].turn < state.turn_number), None)
    return last is None or match.tree.moment(line[last - 1]).state.round_number < state.round_number


def deeds(context: PanelContext, owner: int) -> Answers[DeedsAnswer]:
    match, wording = context.match, context.wording
    (board, state), seat = parts(match), _seat(match, owner)
    groups = [g for g in board.groups if any(state.owners[n] == seat for n in g.squares)]
    groups.sort(key=lambda g: (not _buildable(match, seat, g), g.kind != Kind.STREET, g.squares))
    yield {
        "groups": [
            {
                "lots": [_lot(match, wording, seat, group, square) for square in group.squares],
                "plans": _plans(match, wording, seat, group)
                if _buildable(match, seat, group)
                else [],
            }
            for group in groups
        ]
    }


def trade(context: PanelContext, form: TradeForm | None) -> Answers[TradeAnswer]:
    """With no form, it is about the offer that waits for an answer."""
    match, wording = context.match, context.wording
    offer = _waiting_offer(match) if form is None else _offer(match, form)
    seats, terms, outlook = (offer.seat, offer.value), offer.terms, Outlook(match, wording, offer)
    gives = (
        f"{wording.who(n)} gives {side(wording, s)}." for n, s in zip(seats, terms, strict=True)
    )
    warnings = [each["warning"] for each in sides(match, wording, seats, terms)]
    tired = form and _tired(match, wording, *seats)
    yield {
        "summary": sentences([*gives, *warnings, tired]),
        "empty": terms == NO_TERMS,
        "holdings": outlook.holdings(),
        "changes": outlook.changes(),
        **control(match, offer),
    }


def _waiting_offer(match: Match) -> Move:
    _, state = parts(match)
    if state.over or due(state).step != Step.OFFER:
        raise ValueError("No offer is waiting for an answer.")
    return state.offer


def _offer(match: Match, value: object) -> Move:
    form = read_form(value, "trade", TradeForm)
    seat, partner = (_seat(match, each) for each in _two(form["seats"]))
    terms = Terms(*(_side(match, each) for each in _two(form["sides"])))
    return Move(Verb.OFFER, seat, partner, terms)


def _tired(match: Match, wording: Wording, seat: int, partner: int) -> str:
    strategy = match.setup.seats[partner].strategy
    made = offers_made(parts(match)[1], match.moment.memory, partner, seat)
    if made < PATIENCE or not isinstance(strategy, str):
        return ""
    return f"{wording.who(partner)} has heard {made} offers, and will say no until the next round."


def sale_aloud(context: PanelContext, form: SaleForm) -> Answers[SaleAnswer]:
    """An auction held aloud is recorded as the winner's one bid, and a pass from the rest."""
    yield _sale(context.match, context.wording, form)


def _sale(match: Match, wording: Wording, form: SaleForm) -> SaleAnswer:
    winner, price = _seat(match, form["winner"]), whole(form["price"], "price", 0, MAX_SUM)
    dry_run, state = DryRun(match), parts(match)[1]
    if state.over or due(state).step != Step.BID or state.auction.passed[winner]:
        return {"moves": [], "refusal": f"{wording.who(winner)} is not bidding."}
    try:
        for _ in range(state.auction.passed.count(0)):
            seat = due(dry_run.state).seat
            dry_run.play(
                simple(Verb.BID, seat, price) if seat == winner else simple(Verb.PASS, seat, 0)
            )
    except IllegalMove as error:
        return {"moves": [], "refusal": str(error)}
    return {"moves": dry_run.moves, "refusal": None}


def _buildable(match: Match, seat: int, group: Group) -> bool:
    return group.kind == Kind.STREET and holds_group(parts(match)[1], seat, group)


def _lot(match: Match, wording: Wording, seat: int, group: Group, square: int) -> LotMoves:
    _, state = parts(match)
    if state.owners[square] != seat:
        return {"square": square, "moves": []}
    labels = {Verb.BUILD: "Build"} if _buildable(match, seat, group) else {}
    if state.buildings[square]:
        labels[Verb.SELL] = "Sell"
    elif state.mortgaged[square]:
        labels[Verb.REDEEM] = "Redeem"
    else:
        labels[Verb.MORTGAGE] = "Mortgage"
    moves = [priced(match, wording, simple(v, seat, square), label) for v, label in labels.items()]
    return {"square": square, "moves": moves}


def _plans(match: Match, wording: Wording, seat: int, group: Group) -> list[BuildingPlan]:
    """Building 1, 2, 3... at once, evenly, with extras on the later lots. An auction ends it."""
    dry_run, (_, state) = DryRun(match), parts(match)
    plans: list[BuildingPlan] = []
    levels = {square: state.buildings[square] for square in group.squares}
    for _ in range(HOTEL * group.size):
        square = min(reversed(group.squares), key=levels.__getitem__)
        try:
            dry_run.play(simple(Verb.BUILD, seat, square))
        except IllegalMove:
            break
        levels[square] += 1
        cost = wording.money(state.players[seat].cash - dry_run.state.players[seat].cash)
        auction = due(dry_run.state).step != Step.ROLL
        built, moves = list(levels.values()), list(dry_run.moves)
        plans.append({"levels": built, "cost": cost, "auction": auction, "moves": moves})
    return plans


def _seat(match: Match, value: object) -> int:
    return whole(value, "a seat", 0, match.state.seats - 1)


def _two(value: object) -> list[object]:
    if not isinstance(value, list) or len(value) != 2:
        raise ValueError(f"A trade has two seats and two sides, not {quote(value)}.")
    return value


def _side(match: Match, value: object) -> Side:
    form, last = read_form(value, "a side", Basket), match.setup.edition.board.size - 1
    squares = form["deeds"]
    if not isinstance(squares, list):
        raise ValueError(f"deeds must be a list of squares, not {quote(squares)}.")
    return Side(
        deeds_on(whole(square, "a deed", 0, last) for square in squares),
        whole(form["cash"], "Cash", 0, MAX_SUM),
        whole(form["cards"], "The number of cards", 0, 100),
    )
