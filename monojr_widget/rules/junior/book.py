"""Junior's rulebook."""

from ...core.moves import Verb
from ...core.situation import carry_pawn, situation
from ...core.state import holdings
from ..rulebook import Rulebook
from .booths import worth
from .legality import choices, refusal
from .set_up import set_up
from .turn import apply

BOOK = Rulebook(
    revision=1,
    verbs=(
        Verb.ROLL,
        Verb.DRAW,
        Verb.RESHUFFLE,
        Verb.BOOTH,
        Verb.REDRAW,
        Verb.KEEP,
        Verb.COLLECT,
        Verb.FORGET,
    ),
    set_up=set_up,
    choices=choices,
    refusal=refusal,
    apply=apply,
    deals_before_roll=lambda state: False,
    holdings=holdings,
    offer=lambda state: None,
    worth=worth,
    situation=lambda board, state: situation(state),
    carry_pawn=carry_pawn,
)
