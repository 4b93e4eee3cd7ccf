"""A kept game in two lines."""

from ..core.words import listed, several
from ..play.match import Match
from ..storage.saveable import Saved

DAMAGED = "A game that cannot be opened"
WHY_DAMAGED = "It is damaged, or is from a newer release."


def players(saved: Saved) -> str:
    return listed([player["name"] for player in saved["players"]])


def about(saved: Saved, outcome: str | None, is_shared: bool) -> str:
    moves = several(len(saved["nodes"]) - 1, "move")
    parts = [str(saved["edition"]["name"]), "Shared copy" if is_shared else None, moves, outcome]
    return " · ".join(filter(None, parts))


def outcome(match: Match) -> str | None:
    """At the end of the line that it opens on."""
    state = match.tree.moment(match.cursor.line[-1]).state
    winners = [
        name for name, each in zip(match.setup.names, state.players, strict=True) if each.won
    ]
    return f"{listed(winners)} won" if state.over else None
