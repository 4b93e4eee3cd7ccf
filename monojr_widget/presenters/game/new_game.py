"""The New game form: what it offers, and the game that a filled one asks for."""

from collections.abc import Sequence
from dataclasses import replace

from ...bots.strategies import STRATEGIES
from ...core.errors import one_of, only_keys, quote, switch
from ...editions.edition import Edition
from ...editions.loader import BUILT_IN, SCHEMAS, check_edition, load_edition
from ...editions.options import Choice, Number, Option, OptionConflict, short_rounds
from ...play.bot import NORMAL, Bot, as_level
from ...play.seats import Seat, read_seats
from ...play.setup import Setup, read_setup
from ...protocol.new_game import (
    EditionOffer,
    HouseRuleField,
    Menu,
    NewGameForm,
    NewPlayer,
    RulesAnswer,
    RulesForm,
    Setting,
)
from ...protocol.validation import read_form
from ...view.game.box import box_svg
from ...view.game_view import GAME_VIEWS
from ...view.panels.context import Answers, PanelContext
from ...view.text.bots import LEVELS

PERSON = "person"


def menu(setup: Setup) -> Menu:
    """The form starts filled in with the game on the table."""
    editions = _editions(setup.edition)
    return {
        "editions": [_offer(setup, key, edition) for key, edition in editions.items()],
        "edition": next(key for key, edition in editions.items() if edition is setup.edition),
        "players": [
            {
                "name": "" if seat.named_after else seat.name,
                "kind": _kind(number, seat),
                "piece": setup.pawns[number],
                "settings": dict(seat.settings),
            }
            for number, seat in enumerate(setup.seats)
        ],
        "dice": setup.dice,
    }


def read_new_game(current: Setup, form: NewGameForm) -> Setup:
    edition = with_rules(*_chosen(current, form))
    if not isinstance(form["players"], list):
        raise ValueError(f"players must be a list, not {quote(form['players'])}.")
    players = [read_form(each, "a player", NewPlayer) for each in form["players"]]
    bots = {kind: Seat("", kind) for kind in (*LEVELS, *STRATEGIES[edition.game].kinds)}
    kinds = {PERSON: Seat("", None), **bots, **_functions(current, edition)}
    seats = read_seats(edition, (_player(edition, kinds, player) for player in players))
    setup = read_setup(edition, seats, dice=form["dice"])
    if switch(form.get("seeded", False), "seeded"):
        setup = replace(setup, seed=current.seed, game=current.game)
    pieces = [player.get("piece", seat) for seat, player in enumerate(players)]
    return with_pawns(setup, pieces, [player["name"] for player in players])


def check_rules(context: PanelContext, form: RulesForm) -> Answers[RulesAnswer]:
    """Whether rules that are each in range go together, so that the form can unfold them if not."""
    edition, options = _chosen(context.match.setup, form)
    checked = _checked(edition, options)
    try:
        with_rules(edition, checked)
    except ValueError:
        yield {"allowed": False}
    else:
        yield {"allowed": True}


def with_pawns(setup: Setup, pieces: list[int], typed: Sequence[object]) -> Setup:
    """Whoever has no name `typed` takes their pawn's."""
    chosen = setup if pieces == list(setup.pawns) else setup.with_pieces(pieces)
    return chosen.named_after_pawns([seat for seat, name in enumerate(typed) if _is_blank(name)])


def name_or_blank(typed: str) -> str:
    """A seat is read before it has a pawn, so a blank needs something to stand in for it."""
    return "?" if _is_blank(typed) else typed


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
    try:
        return check_edition({**edition.document, **_checked(edition, options)})
    except OptionConflict as error:
        label = SCHEMAS[edition.game].options[error.name].label
        raise ValueError(f"{label}: {error.problem}") from None


def _is_blank(name: object) -> bool:
    return isinstance(name, str) and not name.strip()


def _chosen(current: Setup, form: RulesForm) -> tuple[Edition, dict[str, object]]:
    editions = _editions(current.edition)
    edition = editions[key := one_of(form["edition"], "edition", editions)]
    options = only_keys(form["options"], "options", house_rules(edition))
    if options.get("start_cash", 0) is None and (by_players := _cash_by_players(key, edition)):
        options = options | {"start_cash": by_players}
    return edition, options


def _checked(edition: Edition, options: dict[str, object]) -> dict[str, object]:
    rules = SCHEMAS[edition.game].options
    return {name: rules[name].check(rules[name].label, value) for name, value in options.items()}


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
    own = [(kind, f"{seat.name}'s function") for kind, seat in _functions(setup, edition).items()]
    return {
        "key": key,
        "name": f"{edition.name} (your file)" if key == "yours" else edition.name,
        "about": "Trading game" if view.features["deeds"] else f"{edition.board.size} squares",
        "box": box_svg(edition),
        "opponent": edition.theme.opponent,
        "fewest": edition.players[0],
        "most": edition.players[-1],
        "kinds": [(PERSON, "Person"), (NORMAL, "Bot"), *own],
        "levels": LEVELS,
        "aboutLevels": view.about_levels,
        "otherBots": view.bots,
        "rules": [_field(name, option, blanks.get(name)) for name, option in rules.items()],
        "options": _values(edition),
        "usualOptions": _values(load_edition(key) if key in BUILT_IN else edition),
        "shortRounds": short_rounds(rules, edition.board.size),
        "botSettings": [_setting(name, option) for name, option in bots.settings.items()],
        "usualSettings": {as_level(kind): usual for kind, usual in bots.usual.items()},
    }


def _values(edition: Edition) -> dict[str, Setting]:
    values = {name: edition.options[name] for name in house_rules(edition)}
    return {name: None if isinstance(value, tuple) else value for name, value in values.items()}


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


def _functions(setup: Setup, edition: Edition) -> dict[str, Seat]:
    """Learners' functions at the table can stay, with the bot behind them if the game has it."""
    same_game = edition.game == setup.edition.game
    return {
        _kind(number, seat): seat if same_game else Seat(seat.name, seat.strategy)
        for number, seat in enumerate(setup.seats)
        if callable(seat.strategy)
    }


def _kind(number: int, seat: Seat) -> str:
    return f"function-{number}" if callable(seat.strategy) else as_level(seat.strategy or PERSON)


def _player(edition: Edition, kinds: dict[str, Seat], player: NewPlayer) -> object:
    seat = kinds[one_of(player["kind"], "a player's kind", kinds)]
    name, known = name_or_blank(player["name"]), STRATEGIES[edition.game].settings
    if seat.strategy is None or not isinstance(name, str):
        return name
    settings = dict(seat.settings) | only_keys(player.get("settings", {}), "settings", known)
    return Bot(name, seat.strategy, otherwise=seat.otherwise, **settings)
