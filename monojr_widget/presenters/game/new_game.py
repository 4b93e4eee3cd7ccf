"""The New game form: what it offers, and the game that a filled one asks for."""

from dataclasses import replace

from ...bots.strategies import STRATEGIES
from ...core.errors import one_of, only_keys, quote, switch
from ...editions.edition import Edition
from ...editions.loader import BUILT_IN, SCHEMAS, check_edition, load_edition
from ...editions.options import Choice, Number, Option, OptionConflict
from ...play.bot import Bot
from ...play.seats import Seat, read_seats
from ...play.setup import Setup, read_setup
from ...protocol.new_game import EditionOffer, HouseRuleField, Menu, NewGameForm, NewPlayer
from ...protocol.validation import read_form
from ...view.game.box import box_svg
from ...view.game_view import GAME_VIEWS

PERSON = "person"


def menu(setup: Setup) -> Menu:
    """The form starts filled in with the game on the table."""
    editions = _editions(setup.edition)
    return {
        "editions": [_offer(setup, key, edition) for key, edition in editions.items()],
        "edition": next(key for key, edition in editions.items() if edition is setup.edition),
        "players": [
            {"name": seat.name, "kind": _kind(number, seat), "settings": dict(seat.settings)}
            for number, seat in enumerate(setup.seats)
        ],
        "dice": setup.dice,
    }


def read_new_game(current: Setup, form: NewGameForm) -> Setup:
    editions = _editions(current.edition)
    edition = editions[key := one_of(form["edition"], "edition", editions)]
    options = only_keys(form["options"], "options", house_rules(edition))
    if options.get("start_cash", 0) is None and (by_players := _cash_by_players(key, edition)):
        options = options | {"start_cash": by_players}
    edition = with_rules(edition, options)
    players = form["players"]
    if not isinstance(players, list):
        raise ValueError(f"players must be a list, not {quote(players)}.")
    kinds = _kinds(current, edition)
    seats = read_seats(edition, (_player(edition, kinds, player) for player in players))
    setup = read_setup(edition, seats, dice=form["dice"])
    if switch(form.get("seeded", False), "seeded"):
        setup = replace(setup, seed=current.seed, game=current.game)
    if not current.pieces:
        return setup
    return setup.with_pieces(_pieces(current, edition.players[-1])[: len(seats)])


def house_rules(edition: Edition) -> dict[str, Option]:
    """The options that the form and a link offer."""
    kinds = {square.kind for square in edition.squares}
    return {
        name: option
        for name, option in SCHEMAS[edition.game].options.items()
        if option.label and (not option.needs or option.needs in kinds)
    }


def with_rules(edition: Edition, options: dict[str, object]) -> Edition:
    """An error calls a house rule what the form does."""
    rules = SCHEMAS[edition.game].options
    checked = {name: rules[name].check(rules[name].label, value) for name, value in options.items()}
    try:
        return check_edition({**edition.document, **checked})
    except OptionConflict as error:
        raise ValueError(f"{rules[error.name].label}: {error.problem}") from None


def _pieces(current: Setup, choices: int) -> list[int]:
    """For each seat that there could be. Those at the table keep theirs, if the edition has it."""
    held = current.pawns[:choices]
    free = (piece for piece in range(choices) if piece not in held)
    kept = [piece if piece < choices else next(free) for piece in held]
    return [*kept, *free]


def _editions(current: Edition) -> dict[str, Edition]:
    """The current edition stands in for the built-in that it varies, or else joins them."""
    editions = {name: load_edition(name) for name in BUILT_IN}
    for name, edition in editions.items():
        if (edition.squares, edition.cards) == (current.squares, current.cards):
            return editions | {name: current}
    return editions | {"yours": current}


def _offer(setup: Setup, key: str, edition: Edition) -> EditionOffer:
    view, bots, rules = GAME_VIEWS[edition.game], STRATEGIES[edition.game], house_rules(edition)
    cash = _cash_by_players(key, edition)
    blanks = {"start_cash": "/".join(map(str, cash))} if cash else {}
    values = {name: edition.options[name] for name in rules}
    return {
        "key": key,
        "name": f"{edition.name} (your file)" if key == "yours" else edition.name,
        "about": "Full game" if view.features["deeds"] else f"{edition.board.size} squares",
        "box": box_svg(edition),
        "opponent": edition.theme.opponent,
        "fewest": edition.players[0],
        "most": edition.players[-1],
        "pieces": _pieces(setup, edition.players[-1]),
        "kinds": [(kind, label) for kind, (label, _) in _kinds(setup, edition).items()],
        "rules": [_field(name, option, blanks.get(name)) for name, option in rules.items()],
        "options": {name: None if isinstance(v, tuple) else v for name, v in values.items()},
        "botSettings": [_setting(name, option) for name, option in bots.settings.items()],
        "usualSettings": bots.usual,
    }


def _cash_by_players(key: str, edition: Edition) -> tuple[int, ...]:
    """If the cash depends on how many play, an empty box in the form leaves it so."""
    choices = (edition, load_edition(key)) if key in BUILT_IN else (edition,)
    amounts = (each.options["start_cash"] for each in choices)
    return next((cash for cash in amounts if isinstance(cash, tuple)), ())


def _field(name: str, option: Option, blank: str | None = None) -> HouseRuleField:
    if isinstance(option, Number):
        return {
            "type": "number",
            "name": name,
            "label": option.label,
            "low": option.low,
            "high": option.high,
            "blank": "none" if option.default is None else blank,
        }
    if isinstance(option, Choice):
        choices = list(option.choices.items())
        return {"type": "choice", "name": name, "label": option.label, "choices": choices}
    return {"type": "switch", "name": name, "label": option.label}


def _setting(name: str, option: Option) -> HouseRuleField:
    if not isinstance(option, Number):
        return _field(name, option)
    low, high = option.low, option.high
    return {"type": "slider", "name": name, "label": option.label, "low": low, "high": high}


def _kinds(setup: Setup, edition: Edition) -> dict[str, tuple[str, Seat]]:
    """Who can take a seat, with a label: learners' functions at the table can stay."""
    kinds = {PERSON: ("Person", Seat("", None))}
    kinds |= {
        name: (label, Seat("", name)) for name, label in GAME_VIEWS[edition.game].bots.items()
    }
    for number, seat in enumerate(setup.seats):
        if callable(seat.strategy):
            kept = seat if edition.game == setup.edition.game else Seat("", seat.strategy)
            kinds[_kind(number, seat)] = (f"{seat.name}'s function", kept)
    return kinds


def _kind(number: int, seat: Seat) -> str:
    return f"function-{number}" if callable(seat.strategy) else seat.strategy or PERSON


def _player(edition: Edition, kinds: dict[str, tuple[str, Seat]], entry: object) -> object:
    player = read_form(entry, "a player", NewPlayer)
    _, seat = kinds[one_of(player["kind"], "a player's kind", kinds)]
    name, known = player["name"], STRATEGIES[edition.game].settings
    if seat.strategy is None or not isinstance(name, str):
        return name
    settings = dict(seat.settings) | only_keys(player.get("settings", {}), "settings", known)
    return Bot(name, seat.strategy, otherwise=seat.otherwise, **settings)
