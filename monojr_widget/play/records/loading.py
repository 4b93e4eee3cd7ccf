"""Opening a saved game. docs/records.md specifies the format."""

import json
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeAlias

from ...bots.strategies import STRATEGIES
from ...core.errors import MAX_AMOUNT, RecordError, label, only_keys, quote, whole
from ...core.files import read_text
from ...core.moves import UNTOLD, Move
from ...core.state import State
from ...editions.loader import SCHEMAS, read_edition
from ...editions.start import digits, start_from_json
from ...storage.formats import MAX_MEGABYTES
from ..bot import Bot
from ..clock import read_clock
from ..history.annotation import BLANK, Annotation, amended
from ..history.tree import MAX_NODES, ROOT, Node, Tree
from ..match import Match
from ..moves.legality import check
from ..moves.notation import read_move
from ..seats import read_seats
from ..setup import Setup, read_setup
from .writing import FORMAT, VERSION

_KEYS = (
    *("format", "version", "rules", "edition", "players", "dice", "seed", "game", "first"),
    *("start", "cursor", "line", "nodes"),
)
_OPTIONAL = ("autosave", "id", "aside", "young", "pieces", "named_after", "clock")

Check: TypeAlias = Callable[[Setup, State, Move], None]  # it words an illegal move's error


def load(path: Path) -> Match:
    try:
        return from_text(read_text(path, MAX_MEGABYTES))
    except ValueError as error:
        raise RecordError(f"{path}: {error}") from None


def from_text(text: str, check: Check = check) -> Match:
    """Replays each move through the rules. No bot or seed is asked for anything."""
    record = parse(text)
    match = Match(setup_in(record))
    for number, entry in _entries(record["nodes"]):
        try:
            _replay(match.tree, number, entry, check)
        except ValueError as error:
            raise ValueError(f"node {number}: {error}") from None
    match.cursor.goto(_node(match.tree, record["line"], "line"))
    match.cursor.goto(_node(match.tree, record["cursor"], "cursor"))
    match.browsing = True
    if "clock" in record:
        match.clock = read_clock(**_exactly(record["clock"], "clock", ("minutes", "left", "at")))
    return match


def parse(text: str) -> dict[str, Any]:
    try:
        record = json.loads(text)
    except RecursionError:
        raise ValueError("its brackets are nested too deeply for a saved game.") from None
    except json.JSONDecodeError as error:
        what = "it is damaged or cut short" if FORMAT in text else "this is not a saved game"
        raise ValueError(f"{what} (line {error.lineno}: {error.msg}).") from None
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise ValueError(f'this is not a saved game: it has no "format": "{FORMAT}".')
    _refuse_newer(record, "version", VERSION)
    _exactly({key: record[key] for key in record if key not in _OPTIONAL}, "the record", _KEYS)
    return record


def _refuse_newer(record: dict[str, Any], key: str, known: int) -> None:
    if whole(record.get(key), key, 1, MAX_AMOUNT) > known:
        raise ValueError(
            f'it is from a newer release ("{key}": {record[key]}; this one knows {known}). '
            "Upgrade monojr-widget to open it."
        )


def _exactly(table: object, what: str, keys: tuple[str, ...]) -> dict[str, Any]:
    checked = only_keys(table, what, keys)
    for key in keys:
        if key not in checked:
            raise ValueError(f'{what} has no "{key}".')
    return checked


def setup_in(record: dict[str, Any]) -> Setup:
    if not isinstance(record["edition"], dict):
        raise ValueError(f"edition must be the whole edition, not {quote(record['edition'])}.")
    if not isinstance(record["players"], list):
        raise ValueError(f"players must be a list, not {quote(record['players'])}.")
    edition = read_edition(record["edition"], "edition")
    start = _exactly(record["start"], "start", SCHEMAS[edition.game].start_keys(edition))
    setup = read_setup(
        edition,
        read_seats(edition, map(_player, record["players"])),
        dice=record["dice"],
        seed=digits(str(record["seed"])),
        first=record["first"],
        start=start_from_json(start),
    )
    _refuse_newer(record, "rules", setup.rules.revision)
    setup = setup.with_pieces(record["pieces"]) if "pieces" in record else setup
    setup = setup.with_named_after(record["named_after"]) if "named_after" in record else setup
    return setup.numbered(whole(record["game"], "game", 0, 2**53))


def _player(entry: object) -> str | Bot:
    player = dict(only_keys(entry, "a player", ("name", "strategy", "settings")))
    known = dict.fromkeys(name for bots in STRATEGIES.values() for name in bots.settings)
    settings: dict[str, Any] = only_keys(player.pop("settings", {}), "a bot's settings", known)
    strategy = _exactly(player, "a player", ("name", "strategy"))["strategy"]
    name = label(player["name"], "a player's name")
    if strategy is None and settings:
        raise ValueError(f"{name} is a person, and so has no settings.")
    return name if strategy is None else Bot(name, strategy, **settings)


def _entries(nodes: object) -> Iterator[tuple[int, dict[str, Any]]]:
    if not isinstance(nodes, list) or not nodes:
        raise ValueError(f"nodes must be a list that starts with the root, not {quote(nodes)}.")
    if len(nodes) > MAX_NODES + 1:
        raise ValueError(f"it has {len(nodes) - 1:,} moves, and the limit is {MAX_NODES:,}.")
    root = only_keys(nodes[0], "the first node, the root,", ["id", *Annotation._fields])
    if root.get("id") != ROOT:
        raise ValueError(f"the first node, the root, must have id 0, not {quote(root.get('id'))}.")
    yield ROOT, root
    for place, entry in enumerate(nodes[1:], 1):
        where = f"entry {place} of nodes"
        checked = only_keys(entry, where, ["id", "parent", "seat", "move", *Annotation._fields])
        yield whole(checked.get("id"), f"{where}: id", 1, MAX_AMOUNT), checked


def _replay(tree: Tree, number: int, entry: dict[str, Any], check: Check) -> None:
    node = tree.nodes[ROOT] if number == ROOT else _replay_move(tree, number, entry, check)
    if written := {key: entry[key] for key in Annotation._fields if key in entry}:
        node.annotation = amended(BLANK, written, tree.setup.edition.squares)


def _replay_move(tree: Tree, number: int, entry: dict[str, Any], check: Check) -> Node:
    if number in tree.nodes:
        raise ValueError("an earlier node has the same id.")
    parent = _node(tree, entry.get("parent"), "parent")
    seat = whole(entry.get("seat"), "seat", 0, len(tree.setup.seats) - 1)
    state = tree.moment(parent).state
    move = read_move(tree.setup.edition, state, entry.get("move"), seat)
    if move.value == UNTOLD:
        raise ValueError(f"{quote(entry['move'])} does not say what came up.")
    check(tree.setup, state, move)
    if twin := tree.child(parent, move):
        raise ValueError(f"it repeats node {twin.id}, with the same parent and move.")
    return tree.grow(parent, move, number)


def _node(tree: Tree, number: object, what: str) -> Node:
    if type(number) is not int or number not in tree.nodes:
        raise ValueError(f"{what} must be the id of an earlier node, not {quote(number)}.")
    return tree.nodes[number]
