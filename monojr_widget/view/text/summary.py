"""A game in a few lines of text, for a terminal or a notebook with no kernel."""

from ...play.match import Match
from ...play.position import Position, position_of
from .wording import counted


def summary(match: Match) -> str:
    setup, state = match.setup, match.state
    edition, position = setup.edition, position_of(setup.edition, state)
    if position.actor is None:
        status = f"won by {' and '.join(setup.names[seat] for seat in position.winners)}"
    else:
        status = (
            f"waiting for {setup.names[position.actor]} ({position.offer or position.waiting_for})"
        )
    turn = f"turn {state.turn_number:,}" if state.turn_number else "opening roll"
    lines = [f"{edition.name}, {turn}, node {match.cursor.node.id}: {status}"]
    for seat, name in enumerate(setup.names):
        square = position.squares[seat]
        owned = [_deed(position, n) for n, owner in position.owners.items() if owner == seat]
        parts = [
            edition.money(position.cash[seat]),
            "out" if seat in position.out else f"on {square} ({edition.squares[square].name})",
            "in jail" if seat in position.jailed else "",
            counted(n, edition.theme.card) if (n := position.bail_cards.get(seat)) else "",
            f"owns {' '.join(owned)}" if owned else "",
        ]
        lines.append(f"  {name}: {', '.join(filter(None, parts))}")
    return "\n".join(lines)


def _deed(position: Position, square: int) -> str:
    if square in position.mortgaged:
        return f"{square}(mortgaged)"
    return (
        f"{square}(+{position.buildings[square]})" if square in position.buildings else f"{square}"
    )
