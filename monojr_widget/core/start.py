"""A stated position to start from."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Start:
    cash: tuple[int, ...]
    squares: tuple[int, ...]
    owners: Mapping[int, int] = field(default_factory=dict)
