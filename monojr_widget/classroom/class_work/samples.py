"""A class's rolls: each lab apart, real dice apart from the computer's, and no roll twice."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from math import exp, lgamma, log
from typing import Literal, NamedTuple

from ..dice import DiceSet
from ..hand_ins.hand_in import LabWork, Rolls
from ..pooling.pool import ALIKE, Pool
from ..trials.questions import Asked
from .roster import Pupil

Kind = Literal["real", "computer", "both"]

BY_LUCK = 0.01  # a tally that a classmate would match less often than this is taken for a copy


class Sample(NamedTuple):
    """What may be added together, if the dice are weighted alike."""

    lab: str  # its id
    dice: DiceSet  # fair ones, of its number and shape
    mystery: bool
    of: Kind | Asked  # a kind of rolls, or the runs of a question


class Share(NamedTuple):
    pupil: Pupil
    lab: LabWork
    rolls: Rolls


def samples_in(pupils: Sequence[Pupil]) -> dict[Sample, list[Share]]:
    """In the lesson's order, and within a lab those that most pupils have first."""
    found: dict[Sample, list[Share]] = defaultdict(list)
    for pupil in pupils:
        for lab in pupil.latest.labs:
            for kind, rolls in _rolls_in(lab):
                if rolls.counts.total():
                    sample = Sample(lab.id, lab.dice.fair, lab.mystery, kind)
                    found[sample].append(Share(pupil, lab, rolls))
    for sample in [each for each in found if each.of == "real"]:
        if others := found.get(sample._replace(of="computer")):
            found[sample._replace(of="both")] = found[sample] + others
    fullest_first = sorted((pupil.latest.labs for pupil in pupils), key=len, reverse=True)
    labs = list(dict.fromkeys(lab.id for own in fullest_first for lab in own))

    def place(sample: Sample) -> tuple[int, bool, int]:
        return labs.index(sample.lab), sample.of not in ("real", "computer"), -len(found[sample])

    return {sample: found[sample] for sample in sorted(found, key=place)}


def by_dice(shares: Sequence[Share]) -> dict[DiceSet, list[Share]]:
    """The commonest first."""
    found = defaultdict(list)
    for share in shares:
        found[share.lab.dice].append(share)
    return dict(sorted(found.items(), key=lambda each: (-len(each[1]), each[0].weights)))


def pooled(sample: Sample, shares: Sequence[Share], names: Mapping[str, str]) -> Pool:
    """A group for each share that is no copy, in the order of the `names`, which are by key."""
    kept: dict[tuple[int, DiceSet], list[Share]] = defaultdict(list)
    for share in sorted(shares, key=lambda each: -each.rolls.counts.total()):
        twins = kept[share.rolls.tag, share.lab.dice]
        # Runs from one seed overlap however their tallies differ.
        if not any(isinstance(sample.of, Asked) or _is_within(share, twin) for twin in twins):
            twins.append(share)
    counts: dict[str, Counter[int]] = defaultdict(Counter)
    tapped = set()
    for share in (share for twins in kept.values() for share in twins):
        if share.rolls is share.lab.real:
            tally = frozenset(share.rolls.counts.items())
            if tally in tapped and _chance_of(share) * len(shares) < BY_LUCK:
                continue  # partners have each tapped in the rolls that they made together
            tapped.add(tally)
        counts[share.pupil.key] += share.rolls.counts
    return Pool({name: counts[key] for key, name in names.items() if key in counts})


def _is_within(share: Share, larger: Share) -> bool:
    """Two labs have one tag by a rare chance, and a tapped roll may have been taken back."""
    ours, theirs = share.rolls.counts, larger.rolls.counts
    is_one_worksheet = share.pupil.latest.id == larger.pupil.latest.id
    return is_one_worksheet or (ours & theirs).total() >= ALIKE * ours.total()


def _chance_of(share: Share) -> float:
    """That fair dice give just this tally."""
    chances, counts = share.lab.dice.fair.totals, share.rolls.counts
    parts = (n * log(chances[total]) - lgamma(n + 1) for total, n in counts.items())
    return exp(lgamma(counts.total() + 1) + sum(parts))


def _rolls_in(lab: LabWork) -> Iterator[tuple[Kind | Asked, Rolls]]:
    yield "real", lab.real
    yield "computer", lab.computer
    for repeat in lab.repeats:
        yield repeat.question, Rolls(lab.computer.tag, repeat.results)
