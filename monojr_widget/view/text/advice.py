"""The coach's advice, in sentences that a twelve-year-old can follow."""

from collections.abc import Generator, Sequence

from ...analysis.chances import assumed_bots
from ...analysis.coach.coach import Advice, Coach, Option, future_of
from ...analysis.coach.landings import rivals_landings
from ...analysis.coach.options import moves_of
from ...analysis.coach.risk import Risk, rent_risk
from ...analysis.coach.sequel import sequel
from ...analysis.landing_rates import Landings
from ...core.moves import Move, Verb
from ...core.state import Step, due
from ...core.turns import rolls_to_move
from ...core.words import listed, several
from ...play.setup import Setup
from ..figures import blocks
from ..figures.estimates import standing_in
from ..game_view import GAME_VIEWS
from .clock import about_the_clock
from .moves import as_an_order
from .reasons import Grounds, Reason
from .wording import Wording

MOST_NAMED = 3
WORTH_SAYING = 0.05  # of the games, unfinished
AFTER_A_BID = (
    " Bots finish the auction too, so one bid may beat another only for where it makes them stop."
)
LANDINGS = (
    " Landings are counted over many trials, in which a rival plays alone, never runs out of money "
    "and leaves jail at once."
)
_BEFORE_A_ROLL = (Verb.ROLL, Verb.BAIL, Verb.BAIL_CARD)
_CHANGING_RENTS = (
    *(Verb.BOOTH, Verb.GO, Verb.BUY, Verb.BID),
    *(Verb.BUILD, Verb.SELL, Verb.MORTGAGE, Verb.REDEEM),
)


class Adviser:
    """Run `prepare` first. Then it has words for any advice from this coach."""

    def __init__(self, setup: Setup, coach: Coach) -> None:
        self._setup, self._series = setup, coach.series
        self._wording = Wording(coach.series.setup.edition, setup.names)
        self._state, self._seat = coach.series.moment.state, coach.seat
        self._landings: Landings | None = None
        self._reasons: dict[Move | None, Reason] = {None: Reason("Nothing changes.")}

    def prepare(self, options: Sequence[Move | None]) -> Generator[None, None, None]:
        if any(move and move.verb in _CHANGING_RENTS for move in options):
            self._landings = yield from rivals_landings(self._series, self._seat)
        for move in filter(None, options):
            self._reasons[move] = yield from self._find_reason(move)

    def order(self, move: Move | None) -> str:
        if move is None:
            return "wait"
        *mortgages, last = self._moves(move)
        order = as_an_order(self._wording, last, due(self._state).subject)
        if move.verb == Verb.BUILD and due(self._series.after(move).moment.state).step == Step.BID:
            return f"bid to {order}"
        deeds = listed([self._wording.where(each.value) for each in mortgages])
        return f"mortgage {deeds} to {order}" if mortgages else order

    def verdict(self, advice: Advice) -> str:
        first, *others = advice.options
        if not others:
            return f"There is only one move to try: {self.order(first.move)}."
        if not first.chance.value:
            lost = f"No choice won any of the {advice.games:,} games that were played after it."
            return lost + about_the_clock(self._series.timed)
        close = advice.close
        worse = next(iter(advice.options[advice.options.index(close[-1]) + 1 :]), None)
        # Two figures that differ must not be rounded to look alike.
        out_of = 1_000 if worse and _wins(worse, 100) >= _wins(close[-1], 100) else 100
        wins = f"wins about {_range(close, out_of)} in {out_of:,}."
        verdict = blocks.sentences(
            [
                not close[1:] and f"Best: {self.order(first.move)}. That {wins}",
                not close[1:] and self._reasons[first.move].assumes,
                close[1:] and f"Too close to call{self._between(close)}. Each {wins}",
                worse and f"If you {self.order(worse.move)}, you win about {_wins(worse, out_of)}.",
            ]
        )
        return verdict + about_the_clock(self._series.timed)

    def reason(self, move: Move | None) -> str:
        return blocks.sentences(self._reasons[move])

    def method(self, advice: Advice) -> str:
        assumed = standing_in(assumed_bots(self._setup, self._series.setup), self._setup.names)
        text = (
            f"The computer played {advice.games:,} games after each choice, on the same dice, so a "
            f"lead can be clear even where the 95% intervals overlap.{assumed}"
        )
        if due(self._state).step == Step.BID:
            text += AFTER_A_BID
        if advice.unfinished >= WORTH_SAYING:
            text += f" Nobody won {advice.unfinished:.0%} of them, which went on too long."
        return text + LANDINGS if self._landings else text

    def _moves(self, move: Move) -> list[Move]:
        return moves_of(self._series.setup, self._series.moment, move)

    def _find_reason(self, move: Move) -> Generator[None, None, Reason]:
        future, then = future_of(self._series, move), []
        for each in sequel(future, self._state.turn_number):
            then.append(each)
            yield
        grounds = Grounds(self._wording, self._state, self._landings, then)
        reason = GAME_VIEWS[self._setup.edition.game].reason(grounds, self._moves(move))
        if move.verb not in _BEFORE_A_ROLL or not rolls_to_move(self._state):
            return reason
        risk = yield from rent_risk(self._setup, future.moment.state)
        return reason._replace(facts=blocks.sentences([reason.facts, self._risk(risk)]))

    def _between(self, options: Sequence[Option]) -> str:
        if len(options) > MOST_NAMED:
            return f" among the top {len(options)} choices"
        return f": {', or '.join(self.order(option.move) for option in options)}"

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
