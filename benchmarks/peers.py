"""Two other simulators, played from your own checkouts of them. Nothing of theirs is kept here.

Turns are counted in a first pass. The timed pass plays the same games with no counter in the way.
"""

import random
import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple
from unittest.mock import patch


class Workload(NamedTuple):
    play: Callable[[], object]
    turns: int


def junior(checkout: Path, games: int) -> Workload:
    """github.com/cgautcher/monopoly_junior, with four players."""
    peer = _load(checkout, "monopoly_junior")

    def play() -> None:
        random.seed(1)
        for _ in range(games):
            peer.run_game(player_names="ABCD")

    return Workload(play, _count_turns(play, peer.MonopolyJuniorGame, "player_turn"))


def classic(checkout: Path, games: int) -> Workload:
    """github.com/gamescomputersplay/monopoly, with its four default players and its log off."""
    peer = _load(checkout, "monopoly.core.game")
    peer.LogSettings.KEEP_GAME_LOG = False
    peer.Log.save = lambda log: None  # its list of bankruptcies has no switch

    def play() -> None:
        for number in range(games):
            peer.monopoly_game((number, number))

    return Workload(play, _count_turns(play, peer.Player, "make_a_move"))


def _load(checkout: Path, module: str) -> Any:
    file = module.replace(".", "/") + ".py"
    if not (checkout / file).is_file():
        raise SystemExit(f"{checkout} has no {file}. Give the top folder of the checkout.")
    with patch.multiple(sys, path=[str(checkout), *sys.path], dont_write_bytecode=True):
        return import_module(module)


def _count_turns(play: Callable[[], None], owner: type, method: str) -> int:
    """Both call themselves for an extra roll, which is the same turn."""
    original, turns, depth = getattr(owner, method), 0, 0

    def counting(*arguments: Any) -> Any:
        nonlocal turns, depth
        turns, depth = turns + (depth == 0), depth + 1
        try:
            return original(*arguments)
        finally:
            depth -= 1

    with patch.object(owner, method, counting):
        play()
    return turns
