"""All that the page could ask Python, answered beforehand. So it has no rules of its own."""

from collections.abc import Generator
from itertools import chain

from ..analysis.odds.horizon import Horizon
from ..analysis.review.result import Review
from ..analysis.single_player import waits_for_chance
from ..play.history.tree import ROOT, Node
from ..play.ledger import payments_in
from ..play.match import Match
from ..protocol.page import RecordedNode, RecordedOdds, Recording
from ..protocol.topics import BlocksAnswer, OddsForm
from ..view.figures import blocks
from ..view.game.board import board
from ..view.game.frame import Frames
from ..view.game.move_list import MoveList
from ..view.panels.context import Answer, Answers, PanelContext
from ..view.panels.money import money, over_time, payment_rows
from ..view.panels.odds import odds
from ..view.panels.replay import comparison
from ..view.panels.review import about_its_line, review_blocks
from ..view.panels.working import no_way
from .packing import Packer
from .workings import Workings

MONEY_STOPS = 80  # each takes as long as the game so far, so their number is fixed
MOST_COMPARED = 40
NEXT_ROLL = OddsForm(until="roll", turns=1, policy="buy", visits=False, square=None, guess=None)


def recording(match: Match, review: Review | None) -> Generator[None, None, str]:
    """Moves the cursor. It yields now and then, for the widget's sake."""
    context, frames = PanelContext(match), Frames(match)
    nodes = match.tree.below(match.tree.nodes[ROOT])
    move_list, stops = MoveList(match, context.wording), _money_stops(match, nodes)
    forks = [node for node in nodes[1:] if match.tree.nodes[node.parent].children[0] != node.id]
    packer, entries, compared = Packer(), {}, set(forks[:MOST_COMPARED])
    workings = Workings(context.wording, packer)
    for node in nodes:
        match.cursor.goto(node)
        entry: RecordedNode = {
            "parent": node.parent,
            "children": node.children,
            "frame": frames.at_cursor(max(0, node.depth - 1)),
            "row": move_list.row(node) if node.move else None,
            "odds": _odds(context, workings),
            "money": _money(context, packer) if node in stops else None,
            "payments": payment_rows(context.wording, payments_in([node])),
            "compare": comparison(context) if node in compared else None,
        }
        entries[node.id] = packer.add(entry)
        yield
    whole: Recording = {
        "board": board(match.setup, reviewed=review is not None),
        "nodes": list(entries.items()),
        "review": None,
    }
    if review:
        about = about_its_line(match, review, match.tree.main_line(nodes[0]))
        whole["review"] = [*about, *review_blocks(review, context.wording)]
    return packer.finish(whole)


def _odds(context: PanelContext, workings: Workings) -> list[RecordedOdds]:
    """Of ending on each square, and of landing on it."""
    state = context.match.state
    if state.over:
        return [{**_last(odds(context, NEXT_ROLL)), "why": [], "elsewhere": []}] * 2
    if not waits_for_chance(state):
        return []
    walk, steps = context.walk(Horizon("roll"))
    for _ in chain(steps, context.history.keep_means(context.match.cursor.node, walk)):
        pass
    elsewhere = [blocks.remark(no_way("ends or lands", walk))]
    return [
        {
            **_last(odds(context, {**NEXT_ROLL, "visits": visits})),
            "why": why,
            "elsewhere": elsewhere,
        }
        for visits, why in zip((False, True), workings.by_square(walk), strict=True)
    ]


def _money(context: PanelContext, packer: Packer) -> list[BlocksAnswer]:
    """By cash and by net worth, which differ only in their first chart."""
    cursor, shown = context.match.cursor, _last(money(context, {"worth": False}))["blocks"]
    by_cash = list(map(packer.add, shown))
    by_worth = list(by_cash)
    if charts := [place for place, block in enumerate(shown) if block["type"] == "figure"]:
        standings = list(context.history.standings(cursor.line[: cursor.depth + 1]))
        by_worth[charts[0]] = over_time(context.wording, standings, worth=True)
    return [{"blocks": by_cash}, {"blocks": by_worth}]


def _money_stops(match: Match, nodes: list[Node]) -> set[Node]:
    """The ends of turns, or of evenly spaced ones in a long game; and the ends of lines."""
    tree = match.tree
    turns = [n for n in nodes if n.children and tree.nodes[n.children[0]].turn != n.turn]
    ends = [node for node in nodes if not node.children][:MOST_COMPARED]
    spaced = [turns[place] for place in blocks.thinned(len(turns), MONEY_STOPS)] if turns else []
    return {nodes[0], *spaced, *ends}


def _last(answers: Answers[Answer]) -> Answer:
    *_, last = filter(None, answers)
    return last() if callable(last) else last
