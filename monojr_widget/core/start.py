"""A stated position to start from."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Start:
    cash: tuple[int, ...]
    squares: tuple[int, ...]
    owners: Mapping[int, int] = field(default_factory=dict)
    buildings: Mapping[int, int] = field(default_factory=dict)
    mortgaged: tuple[int, ...] = ()
    jailed: Mapping[int, int] = field(default_factory=dict)  # tries used, by seat
    bail_cards: Mapping[int, int] = field(default_factory=dict)
