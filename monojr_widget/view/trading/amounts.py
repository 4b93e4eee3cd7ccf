"""Buttons that build, sell, mortgage or redeem. Each says what a dry run of its move did."""

from typing import cast

from ...core.events import Paid
from ...core.moves import Move, Verb
from ...editions.trading.board import TradingBoard
from ...play.match import Match
from ...play.moves.dry_run import DryRun
from ...protocol.prompt import PricedControl
from ...rules.trading.deeds import group_of, mortgage_value, sale_price
from ...rules.trading.events import AuctionOpened, Bid
from ...rules.trading.mortgages import redemption
from ...rules.trading.state import TradingState
from ..figures.chances import MINUS
from ..game.controls import button
from ..text.wording import Wording, counted
from .words import lot


def priced(match: Match, wording: Wording, move: Move, label: str) -> PricedControl:
    """`label` is for the usual case. In a shortage the move does more, and says that instead."""
    board, usual = cast(TradingBoard, wording.edition.board), button(match, move, label)
    sign = "+" if move.verb in (Verb.SELL, Verb.MORTGAGE) else MINUS
    if usual["refusal"]:
        return {**usual, "amount": sign + wording.money(_list_price(board, move))}
    dry_run = DryRun(match)
    events = dry_run.play(move)
    match events:
        case [AuctionOpened(lot=kind), Bid(amount=bid), *_]:
            label = f"Bid for {lot(wording, kind, move.value)}"
            return {**usual, "label": label, "amount": wording.money(bid)}
    squares = group_of(board, move.value).squares
    before, after = (
        sum(cast(TradingState, state).buildings[square] for square in squares)
        for state in (match.state, dry_run.state)
    )
    if before - after > 1:
        label = _whole_group(wording, move.value, after)
    # Any later payment is of a debt that the money has made payable.
    amount = next((event.amount for event in events if isinstance(event, Paid)), 0)
    return {**usual, "label": label, "amount": sign + wording.money(amount)}


def _whole_group(wording: Wording, square: int, houses_left: int) -> str:
    colour = wording.colour(square)
    if not houses_left:
        return f"Sell every {colour} building"
    return f"Sell {colour} down to {counted(houses_left, wording.edition.theme.house)} in all"


def _list_price(board: TradingBoard, move: Move) -> int:
    match move.verb:
        case Verb.BUILD:
            return group_of(board, move.value).house_cost
        case Verb.SELL:
            return sale_price(group_of(board, move.value))
        case Verb.REDEEM:
            return redemption(board, move.value)
    return mortgage_value(board, move.value)
