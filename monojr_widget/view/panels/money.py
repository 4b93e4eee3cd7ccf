"""The Money tab: who has it, where it went, and what was to be expected."""

from collections.abc import Iterable, Sequence

from ...analysis import money_history
from ...analysis.money_history import Standing, Totals
from ...core.errors import switch, whole
from ...play.history.questions import last_shown
from ...play.history.tree import MAX_NODES
from ...play.ledger import Payment, payments, payments_in
from ...protocol.blocks import Block, FigureBlock, Row
from ...protocol.charts import BarRow, FlowChart, LinesChart
from ...protocol.topics import BlocksAnswer, MoneyForm, PaymentRow, PaymentsAnswer
from ..figures import blocks
from ..figures.chances import signed
from ..text.line_names import place_of
from ..text.wording import Wording, capital
from .context import Answers, PanelContext

MOST_POINTS = 240


def money(context: PanelContext, form: MoneyForm) -> Answers[BlocksAnswer]:
    worth = switch(form["worth"], "worth")
    cursor, wording, hidden = context.match.cursor, context.wording, context.hides_odds
    line, paid, standings = cursor.line[: cursor.depth + 1], payments(cursor), []
    when = place_of(cursor.node)
    if not paid:
        none = "No money has moved yet." if cursor.at_end else f"No money had moved yet {when}."
        yield {"blocks": [blocks.remark(none)]}
        return
    for standing in context.history.standings(line):
        standings.append(standing)
        yield None
    charts: list[Block] = [over_time(wording, standings, worth), _flows(wording, paid)]
    if not cursor.at_end:
        charts.insert(0, blocks.remark(f"These charts stop {when}, but the game goes on."))
    lists = _lots(wording, paid)
    yield {"blocks": [*charts, *lists]}
    for totals in () if hidden else context.history.expectations(line):
        yield {"blocks": [*charts, _against_expected(wording, totals), *lists]} if totals else None


def over_time(wording: Wording, standings: Sequence[Standing], worth: bool) -> FigureBlock:
    shown = [standings[place] for place in blocks.thinned(len(standings), MOST_POINTS)]
    amounts = [standing.worth if worth else standing.cash for standing in shown]
    chart: LinesChart = {
        "kind": "lines",
        "x": blocks.axis("Turn"),
        "y": blocks.axis("Net worth" if worth else "Cash", wording.edition.currency),
        "xs": [standing.turn for standing in shown],
        "series": [
            {"name": wording.who(seat), "seat": seat, "values": list(values)}
            for seat, values in enumerate(zip(*amounts, strict=True))
        ],
        "picks": [{"node": standing.node} for standing in shown],
    }
    rows: Iterable[Row] = (
        [standing.turn, *each] for standing, each in zip(shown, amounts, strict=True)
    )
    notes = [
        worth
        and "Net worth is cash, deeds at their price (half if mortgaged) and buildings at cost.",
        len(shown) < len(standings) and f"It shows {len(shown)} of {len(standings):,} turns.",
    ]
    return blocks.figure(
        "Who has been worth the most?" if worth else "Who has had the most cash?",
        chart,
        blocks.table(["Turn", *wording.names], rows, picks=chart["picks"]),
        blocks.sentences(notes),
    )


def _account(wording: Wording, account: int | str) -> str:
    return wording.who(account) if isinstance(account, int) else capital(account)


def _flows(wording: Wording, paid: Sequence[Payment]) -> FigureBlock:
    flows = money_history.flows(paid)
    accounts: list[int | str] = [*range(len(wording.names)), "bank", "pot"]
    chart: FlowChart = {
        "kind": "flow",
        "unit": wording.edition.currency,
        "accounts": [
            {"name": _account(wording, each), "seat": each if isinstance(each, int) else None}
            for each in accounts
        ],
        "links": [
            {
                "payer": accounts.index(payer),
                "payee": accounts.index(payee),
                "why": why,
                "amount": n,
            }
            for payer, payee, why, n in flows
        ],
    }
    rows: Iterable[Row] = (
        [_account(wording, a), _account(wording, b), why, n] for a, b, why, n in flows
    )
    foot: Row = ["In all", "", "", sum(flow.amount for flow in flows)]
    behind = blocks.table(["From", "To", "For", wording.edition.currency], rows, foot=foot)
    return blocks.figure("Where did the money go?", chart, behind)


def _lots(wording: Wording, paid: Sequence[Payment]) -> list[FigureBlock]:
    lots = sorted(
        money_history.lots(wording.edition.squares, paid), key=lambda lot: lot.cost - lot.takings
    )
    bars: list[BarRow] = [
        {
            "label": wording.which(square),
            "paint": wording.edition.colours.get(wording.edition.squares[square].colour or ""),
            "values": [cost, takings],
            "texts": [wording.money(cost), wording.money(takings)],
        }
        for square, cost, takings in lots
    ]
    chart = blocks.bars(
        blocks.axis("Money", wording.edition.currency), bars, ["Cost", "Rent taken"]
    )
    rows: Iterable[Row] = (
        [wording.which(square), cost, takings, takings - cost] for square, cost, takings in lots
    )
    behind = blocks.table(["Lot", "Cost", "Rent taken", "Gain"], rows)
    notes = [
        "The cost is all that the bank was paid for a lot and its buildings.",
        any(payment.reason == "bankruptcy" for payment in paid)
        and "A rent that bankrupts a player counts as the cash that they hand over.",
    ]
    title = "Which lots have paid for themselves?"
    return [blocks.figure(title, chart, behind, blocks.sentences(notes))] if lots else []


def _against_expected(wording: Wording, totals: Totals) -> Block:
    if (seats := totals.rows) is None:
        return blocks.remark("One roll could go in too many ways to say who has had the luck.")
    sign = wording.edition.currency
    bars: list[BarRow] = [
        {
            "label": wording.who(seat),
            "seat": seat,
            "values": [float(expected), actual],
            "texts": [signed(sign, expected), signed(sign, actual)],
        }
        for seat, expected, actual in seats
    ]
    chart = blocks.bars(blocks.axis("Gain or loss", sign), bars, ["Expected", "Actual"])
    rows: Iterable[Row] = (
        [wording.who(seat), *((signed(sign, n), float(n)) for n in (hoped, got, got - hoped))]
        for seat, hoped, got in seats
    )
    return blocks.figure(
        "Who has done better than the odds?",
        chart,
        blocks.table(["Player", "Expected", "Actual", "Luck"], rows),
        "Salary, rent, fees, fines and cards, but not purchases. The gap is luck: what each roll "
        "and card brought, less its exact mean. What a player chose, such as bail, is in both.",
    )


def paid(context: PanelContext, depth: int) -> Answers[PaymentsAnswer]:
    """Every payment on the line, down to `depth`. The page sorts them and picks from them."""
    cursor = context.match.cursor
    line = cursor.line[: min(whole(depth, "depth", 0, MAX_NODES), last_shown(cursor)) + 1]
    made, later = payments_in(line[: cursor.depth + 1]), payments_in(line[cursor.depth + 1 :])
    yield {"payments": payment_rows(context.wording, made + later), "made": len(made)}


def payment_rows(wording: Wording, rows: Iterable[Payment]) -> list[PaymentRow]:
    return [
        PaymentRow(row.node, row.turn, row.payer, row.payee, _why(wording, row), row.amount)
        for row in rows
    ]


def _why(wording: Wording, payment: Payment) -> str:
    reason, square = payment.reason, payment.square
    return reason if square is None else f"{reason}, {wording.which(square)}"
