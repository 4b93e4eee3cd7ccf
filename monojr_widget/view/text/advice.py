"""The coach's advice, in sentences that a twelve-year-old can follow."""

from collections.abc import Generator, Sequence

from ...analysis.chances import assumed_bots
from ...analysis.coach.coach import Advice, Coach, Option
from ...analysis.coach.options import to_buy_after
from ...analysis.coach.risk import Risk, rent_risk
from ...core.moves import Move, Verb
from ...core.state import Step, due
from ...core.turns import rolls_to_move
from ...core.words import several
from ...play.setup import Setup
from ..figures import blocks
from ..figures.estimates import standing_in
from ..game_view import GAME_VIEWS
from .clock import about_the_clock
from .moves import as_an_order
from .reasons import Grounds
from .wording import Wording

MOST_NAMED = 3
WORTH_SAYING = 0.05  # of the games, unfinished
AFTER_A_BID = (
    " Bots finish the auction too, so one bid may beat another only for where it makes them stop."
)
_BEFORE_A_ROLL = (Verb.ROLL, Verb.BAIL, Verb.BAIL_CARD)


class Adviser:
    """Run `prepare` first. Then it has words for any advice from this coach."""

    def __init__(self, setup: Setup, coach: Coach) -> None:
        self._setup, self._series = setup, coach.series
        self._wording = Wording(setup.edition, setup.names)
        self._state = coach.series.moment.state
        self._risks: dict[Move, Risk | None] = {}

    def prepare(self, moves: Sequence[Move | None]) -> Generator[None, None, None]:
        for move in moves:
            new = move and move.verb in _BEFORE_A_ROLL and move not in self._risks
            if move and new and rolls_to_move(self._state):
                state = self._series.after(move).moment.state
                self._risks[move] = yield from rent_risk(self._setup, state)

    def order(self, move: Move | None) -> str:
        if move is None:
            return "wait"
        order = as_an_order(self._wording, move, due(self._state).subject)
        if move.verb == Verb.BUILD and due(self._series.after(move).moment.state).step == Step.BID:
            return f"bid to {order}"
        buys = to_buy_after(self._series.setup, self._series.moment, move)
        return f"{order}, and buy" if buys else order

    def verdict(self, advice: Advice) -> str:
        first, *others = advice.options
        if not others:
            return f"There is only one move to try: {self.order(first.move)}."
        close = advice.close
        worse = next(iter(advice.options[advice.options.index(close[-1]) + 1 :]), None)
        # Two figures that differ must not be rounded to look alike.
        out_of = 1_000 if worse and _wins(worse, 100) >= _wins(close[-1], 100) else 100
        wins = f"wins about {_range(close, out_of)} in {out_of:,}."
        return blocks.sentences(
            [
                not close[1:] and f"Best: {self.order(first.move)}. That {wins}",
                close[1:] and f"Too close to call{self._between(close)}. Each {wins}",
                worse and f"If you {self.order(worse.move)}, you win about {_wins(worse, out_of)}.",
            ]
        )

    def reason(self, advice: Advice, move: Move | None) -> str:
        if move is None:
            return "Nothing changes."
        if move.verb in _BEFORE_A_ROLL:
            return f"{self._cost_of_leaving(move)} {self._risk(self._risks.get(move))}".strip()
        grounds = Grounds(self._wording, self._state, advice.landings)
        return GAME_VIEWS[self._setup.edition.game].reason(grounds, move)

    def method(self, advice: Advice) -> str:
        assumed = standing_in(assumed_bots(self._setup, self._series.setup), self._setup.names)
        text = (
            f"The computer played {advice.games:,} games after each choice, on the same dice, so a "
            f"lead can be clear even where the 95% intervals overlap.{assumed}"
        )
        text += about_the_clock(self._series.timed)
        if due(self._state).step == Step.BID:
            text += AFTER_A_BID
        if advice.unfinished >= WORTH_SAYING:
            text += f" Nobody won {advice.unfinished:.0%} of them, which went on too long."
        return text

    def _between(self, options: Sequence[Option]) -> str:
        if len(options) > MOST_NAMED:
            return f" among the top {len(options)} choices"
        return f": {', or '.join(self.order(option.move) for option in options)}"

    def _cost_of_leaving(self, move: Move) -> str:
        edition = self._setup.edition
        if move.verb == Verb.ROLL:
            return ""
        fine, card = edition.money(edition.board.fine), f"your {edition.theme.card}"
        gain = "" if edition.options["rent_in_jail"] else ", and you collect rent again"
        return f"It costs {fine if move.verb == Verb.BAIL else card}{gain}."

    def _risk(self, risk: Risk | None) -> str:
        if risk is None:
            return ""
        if not risk.chance:
            return "The next roll cannot cost you any rent."
        how_often = (
            f"about {round(100 * risk.chance)} times in 100" if risk.chance >= 0.01 else "rarely"
        )
        worst = self._wording.money(risk.worst)
        return f"The next roll costs you rent {how_often}, and {worst} at worst."


def _wins(option: Option, out_of: int) -> int:
    return round(option.chance.value * out_of)


def _range(options: Sequence[Option], out_of: int) -> str:
    most, least = _wins(options[0], out_of), _wins(options[-1], out_of)
    return several(most, "game") if most == least else f"{least} to {most} games"
