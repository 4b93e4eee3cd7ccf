"""An exported page: Python's answers at every node, given beforehand."""

from collections.abc import Sequence

from typing_extensions import TypedDict

from .blocks import Block
from .board import Board
from .frame import NodeFrame
from .move_list import MoveRow
from .topics import BlocksAnswer, OddsAnswer, PaymentRow


class RecordedOdds(OddsAnswer):
    why: Sequence[tuple[int, Sequence[Block]]]  # what choosing a square adds
    elsewhere: Sequence[Block]  # for any other square


class RecordedNode(TypedDict):
    parent: int
    children: Sequence[int]
    frame: NodeFrame
    row: MoveRow | None
    odds: Sequence[RecordedOdds]  # of ending, and of landing; none if a decision is due
    money: Sequence[BlocksAnswer] | None  # by cash, and by net worth
    payments: Sequence[PaymentRow]
    compare: BlocksAnswer | None


class Recording(TypedDict):
    board: Board
    nodes: Sequence[tuple[int, RecordedNode]]
    review: Sequence[Block] | None
