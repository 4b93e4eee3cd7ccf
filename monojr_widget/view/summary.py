"""A game in a few lines of text, for a terminal or a notebook with no kernel."""

from ..play.match import Match
from ..play.position import position_of


def summary(match: Match) -> str:
    setup, state = match.setup, match.state
    edition, position = setup.edition, position_of(setup.edition, state)
    if position.actor is None:
        status = f"won by {' and '.join(setup.names[seat] for seat in position.winners)}"
    else:
        status = f"waiting for {setup.names[position.actor]} ({position.waiting_for})"
    turn = f"turn {state.turn_number:,}" if state.turn_number else "opening roll"
    lines = [f"{edition.name}, {turn}, node {match.cursor.node.id}: {status}"]
    for seat, name in enumerate(setup.names):
        square = position.squares[seat]
        owned = [str(number) for number, owner in position.owners.items() if owner == seat]
        where = "out" if seat in position.out else f"on {square} ({edition.squares[square].name})"
        owns = f", owns {' '.join(owned)}" if owned else ""
        lines.append(f"  {name}: {edition.money(position.cash[seat])}, {where}{owns}")
    return "\n".join(lines)
