"""The lab's sentences."""

from ...classroom.lab import Lab
from ...classroom.pooling.pool import Pool


def describe(lab: Lab) -> str:
    kind = "mystery" if lab.secret else "fair" if lab.handful.is_fair else "loaded"
    count, rest = lab.handful.name.split(" ", 1)
    return f"{'One' if count == '1' else 'Two' if count == '2' else count} {kind} {rest}"


def several(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'' if count == 1 else 's'}"


def pooled(pool: Pool) -> str:
    return f"{several(pool.counts.total(), 'roll')} from {several(len(pool.groups), 'group')}"
