"""A game's set-up as a link: read when the site's page opens, and written for New game to copy."""

from typing import Any, NamedTuple
from urllib.parse import urlencode

from ...bots.strategies import STRATEGIES
from ...core.errors import one_of, quote, switch, whole
from ...editions.edition import Edition
from ...editions.loader import BUILT_IN, load_edition
from ...play.bot import Bot, as_level
from ...play.seats import PAWNS, Seat, person, read_seats
from ...play.setup import Setup, read_setup
from ...protocol.new_game import LinkAnswer, LinkForm, NewGameForm
from ...protocol.validation import read_form
from ...simulation.engines import MAX_GAMES
from ...view.game_view import GAME_VIEWS
from ...view.panels.context import Answers, PanelContext
from ..links import Parameters, read_settings, write_setting
from .new_game import house_rules, name_or_blank, read_new_game, with_pawns, with_rules

_SEATS = ("player", "bot")  # one for each seat, in order
_SETTINGS = ("edition", "players", *_SEATS, "pieces", "seed", "game", "young", "real_dice")


class GameLink(NamedTuple):
    setup: Setup
    seeded: bool
    young: bool


def read_game_link(parameters: Parameters) -> GameLink:
    usual = load_edition(one_of(dict(parameters).get("edition", "junior"), "edition", BUILT_IN))
    rules = house_rules(usual)
    others = [each for each in parameters if each[0] not in _SEATS]
    settings = read_settings(others, [*_SETTINGS, *rules])
    edition = with_rules(usual, {name: settings[name] for name in rules if name in settings})
    young, real = (switch(settings.get(name, False), name) for name in ("young", "real_dice"))
    if young and not _suits_the_young(edition):
        raise ValueError(f"{edition.name} has no mode for young players. Leave out young.")
    seats, seed = _seats(edition, parameters, settings.get("players")), settings.get("seed")
    setup = read_setup(edition, seats, dice="table" if real else "computer", seed=seed)
    typed = [_name(kind, text) for kind, text in parameters if kind in _SEATS]
    if "pieces" in settings:
        typed = typed or ["" if seat.named_after else seat.name for seat in seats]
    pieces = _pieces(setup, settings["pieces"]) if "pieces" in settings else list(setup.pawns)
    setup = with_pawns(setup, pieces, typed)
    number = whole(settings.get("game", 0), "game", 0, MAX_GAMES)
    return GameLink(setup.numbered(number), seed is not None, young)


def link(context: PanelContext, form: LinkForm) -> Answers[LinkAnswer]:
    """For the game that Start would begin, as New game is filled in."""
    game, young = read_form(form["game"], "a game", NewGameForm), switch(form["young"], "young")
    setup = read_new_game(context.match.setup, game)
    settings = _settings(game["edition"], setup)
    if setup.pieces:
        settings.append(("pieces", ",".join(list(PAWNS)[piece] for piece in setup.pieces)))
    if setup.table_dice:
        settings.append(("real_dice", True))
    if game.get("seeded"):
        settings.append(("seed", setup.seed))
    if setup.game:
        settings.append(("game", setup.game))
    if young and _suits_the_young(setup.edition):
        settings.append(("young", True))
    written = urlencode([(name, write_setting(value)) for name, value in settings], safe=":,=")
    yield {"parameters": written}


def _suits_the_young(edition: Edition) -> bool:
    return GAME_VIEWS[edition.game].features["youngPlayer"]


def _seats(edition: Edition, parameters: Parameters, count: object) -> tuple[Seat, ...]:
    named = [
        name_or_blank(text) if kind == "player" else _bot(text)
        for kind, text in parameters
        if kind in _SEATS
    ]
    if count is None:
        return read_seats(edition, named or [person(1), Bot(edition.theme.opponent)])
    if named or type(count) is not int:
        raise ValueError(
            "Either count the players, as in players=3, or name each one, "
            "as in player=Ana&player=Ben&bot=Cat."
        )
    return read_seats(edition, count)


def _name(kind: str, text: str) -> str:
    return text.rsplit(":", 1)[0] if kind == "bot" else text


def _pieces(setup: Setup, text: object) -> list[int]:
    offered = list(PAWNS)[: setup.edition.players[-1]]
    pieces = [offered.index(one_of(each, "a piece", offered)) for each in str(text).split(",")]
    if not len(pieces) == len(set(pieces)) == len(setup.seats):
        raise ValueError(f"pieces must give each player a different one, not {quote(text)}.")
    return pieces


def _bot(text: str) -> Bot:
    name = name_or_blank(_name("bot", text))
    _, colon, strategy = text.rpartition(":")
    if not colon:
        return Bot(name)
    kind, *changes = strategy.split(",")
    known = dict.fromkeys(setting for bots in STRATEGIES.values() for setting in bots.settings)
    settings: dict[str, Any] = read_settings([each.partition("=")[::2] for each in changes], known)
    return Bot(name, kind, **settings)


def _settings(key: str, setup: Setup) -> list[tuple[str, object]]:
    """Only the house rules that differ from the edition's."""
    options, rules = setup.edition.options, house_rules(setup.edition)
    usual = load_edition(key).options if key in BUILT_IN else {}
    changed = {name: value for name, value in options.items() if value != usual.get(name)}
    if not usual or changed.keys() - rules.keys():
        raise ValueError("This game has a board or rules of its own, which a link cannot hold.")
    return [("edition", key), *map(_seat, setup.seats), *changed.items()]


def _seat(seat: Seat) -> tuple[str, str]:
    if callable(seat.strategy):
        raise ValueError(f"A link cannot hold {seat.name}'s function.")
    typed = "" if seat.named_after else seat.name
    if seat.strategy is None:
        return "player", typed
    settings = "".join(f",{name}={write_setting(value)}" for name, value in seat.settings)
    return "bot", f"{typed}:{as_level(seat.strategy)}{settings}"
