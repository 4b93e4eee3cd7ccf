"""A chain as a board with a slider over the steps, beside its matrix."""

from ...analysis.chain.chain import Chain
from ...core.errors import whole
from ...protocol.board import PrintedBoard
from ...protocol.results import ShownResult
from ..figures import blocks
from ..figures.chances import brief
from ..game.board import printed
from ..text import assumptions

MOST_STEPS = 40
BLANK = "\u200b"  # a zero-width space, since the board gives no room to an empty tag


def shown_chain(chain: Chain) -> ShownResult:
    assumed = assumptions.of_chain(chain.edition, chain.per, chain.jail, chain.owners)
    return {
        "caption": assumptions.unlike_play(chain.edition, chain.jail, endless=True),
        "blocks": [blocks.folded(assumptions.ASSUMED, assumed)],
        "chain": {
            "board": _unpriced(printed(chain.edition)),
            "step": chain.per,
            "states": [state.label for state in chain.states],
            "rows": [
                [(to, float(p), brief(p)) for to, p in sorted(row.items())] for row in chain.rows
            ],
            "longRun": list(chain.by_square(chain.long_run).values()),
            "after": steps_from(chain, 0),
        },
    }


def _unpriced(board: PrintedBoard) -> PrintedBoard:
    """Each chance is drawn where the price would be. A blank one keeps the name clear of it."""
    squares = board["squares"]
    return {
        **board,
        "squares": [s if s["kind"] == "jump" else {**s, "tag": BLANK} for s in squares],
    }


def steps_from(chain: Chain, start: object) -> list[list[float]]:
    """Each square's chance after 0, 1, 2... steps."""
    matrix = chain.matrix()
    shares, steps = chain.after(whole(start, "start", 0, len(matrix) - 1), 0), []
    for _ in range(MOST_STEPS + 1):
        steps.append([float(f"{share:.6g}") for share in chain.by_square(shares).values()])
        shares = shares @ matrix
    return steps
