"""How to ask which layout was meant."""

from collections.abc import Sequence

from .hints import LAYOUTS
from .pool import Ambiguous
from .table import Column


def either(usable: list[Column], *kinds: str) -> Ambiguous:
    return Ambiguous(
        f"{names_of(usable)} could be {', or '.join(LAYOUTS[kind] for kind in kinds)}.",
        f"""Say which with {" or ".join(f'layout="{kind}"' for kind in kinds)}.""",
        {LAYOUTS[kind].capitalize(): {"layout": kind} for kind in kinds},
    )


def names_of(usable: Sequence[Column]) -> str:
    return listed([column.name for column in usable])


def listed(names: Sequence[str]) -> str:
    short = [name[:30] for name in names[:4]] + [f"{len(names) - 4} more"] * (len(names) > 4)
    return " and ".join(filter(None, [", ".join(short[:-1]), *short[-1:]]))
