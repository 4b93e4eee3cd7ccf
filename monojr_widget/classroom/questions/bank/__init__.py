"""Each lesson's questions, with answers from the engine. The last of each is the exit question.

Pupils' files know a question by its function's name and by what it picks, so neither may change.
Its wording may.
"""

from collections.abc import Callable

from ..exercise import Exercise
from ..variants import Pick
from . import booths, bots, chains, going_first, long_games, luck, memory, one_die, two_dice

BANK: dict[str, tuple[Callable[[Pick], Exercise], ...]] = {
    "likely-and-unlikely": one_die.QUESTIONS,
    "two-dice": two_dice.QUESTIONS,
    "is-a-six-due": memory.QUESTIONS,
    "what-is-a-booth-worth": booths.QUESTIONS,
    "is-going-first-fair": going_first.QUESTIONS,
    "markov-chain": chains.QUESTIONS,
    "write-a-bot": bots.QUESTIONS,
    "luck-or-skill": luck.QUESTIONS,
    "free-parking": long_games.QUESTIONS,
}
