"""Which stated positions a trading game can start from."""

from typing import cast

from ...core.start import Start
from ..edition import Edition
from .board import HOTEL, NO_CARD, NO_GROUP, Kind, TradingBoard


def check_start(edition: Edition, start: Start) -> None:
    board = cast(TradingBoard, edition.board)
    for square in sorted({*start.owners, *start.buildings, *start.mortgaged}):
        if problem := _deed_problem(board, start, square):
            raise ValueError(f"start: square {square} ({edition.squares[square].name}) {problem}.")
    if problem := _stock_problem(board, start) or _jail_problem(board, start):
        raise ValueError(f"start: {problem}.")


def _deed_problem(board: TradingBoard, start: Start, square: int) -> str | None:
    if board.squares[square].group == NO_GROUP:
        return "has no deed, so cannot be owned, built on or mortgaged"
    if square not in start.owners:
        return "has buildings or a mortgage, so it needs an owner"
    if square not in start.buildings:
        return None
    group = board.groups[board.squares[square].group]
    levels = [start.buildings.get(lot, 0) for lot in group.squares]
    if group.kind != Kind.STREET:
        return "is not a street, so cannot be built on"
    if any(start.owners.get(lot) != start.owners[square] for lot in group.squares):
        return f"has buildings, so its owner needs the whole group: {group.squares}"
    if any(lot in start.mortgaged for lot in group.squares):
        return f"has buildings, so none of {group.squares} can be mortgaged"
    if max(levels) - min(levels) > 1:
        return f"is built unevenly: {group.squares} have {levels}, and may differ only by one"
    return None


def _stock_problem(board: TradingBoard, start: Start) -> str | None:
    levels = list(start.buildings.values())
    houses, hotels = sum(level for level in levels if level < HOTEL), levels.count(HOTEL)
    if houses > board.houses or hotels > board.hotels:
        return (
            f"buildings needs {houses} houses and {hotels} hotels, "
            f"but the bank has {board.houses} and {board.hotels}"
        )
    held = sum(start.bail_cards.values())
    cards = sum(board.cards[card].copies for card in board.bail_card if card != NO_CARD)
    endless = cards > 0 and not board.cycles_deck  # a deck that stays full deals any number
    too_many = held > cards and not endless
    return f"bail_cards has {held}, but the decks have {cards}" if too_many else None


def _jail_problem(board: TradingBoard, start: Start) -> str | None:
    for seat in start.jailed:
        if board.squares[board.jail].kind != Kind.JAIL:
            return f"seat {seat} is jailed, but this board has no jail"
        if start.squares[seat] != board.jail:
            return f"seat {seat} is jailed, so squares[{seat}] must be {board.jail}"
    return None
