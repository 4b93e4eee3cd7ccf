"""A class's rolls: each lab apart, real dice apart from the computer's, and no roll twice."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from ..dice import DiceSet
from ..hand_ins.hand_in import LabWork, Rolls
from ..pooling.pool import Pool, is_distinctive
from ..trials.questions import Asked
from .roster import Pupil

Kind = Literal["real", "computer", "both"]


class Sample(NamedTuple):
    """What may be added together, if the dice are weighted alike."""

    lab: str  # its id
    dice: DiceSet  # fair ones, of its number and shape
    mystery: bool
    of: Kind | Asked  # a kind of rolls, or the runs of a question
    once: bool = False  # equal tallies of real dice count once, since partners may each tap theirs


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
    for sample, shares in list(found.items()):
        if any(map(equal_tallies, by_dice(shares).values())):
            found[sample._replace(once=True)] = shares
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
    twins = equal_tallies(shares) if sample.once else []
    repeated = {id(share) for _, *later in twins for share in later}
    counts: dict[str, Counter[int]] = defaultdict(Counter)
    for share in _without_copies(shares, are_runs=isinstance(sample.of, Asked)):
        if id(share) not in repeated:
            counts[share.pupil.key] += share.rolls.counts
    return Pool({name: counts[key] for key, name in names.items() if key in counts})


def equal_tallies(shares: Sequence[Share]) -> list[list[Share]]:
    """Of real dice, in different labs. Nothing in a hand-in tells partners from a coincidence."""
    alike = defaultdict(list)
    for share in _without_copies([each for each in shares if each.rolls is each.lab.real]):
        if is_distinctive(share.rolls.counts):
            alike[frozenset(share.rolls.counts.items())].append(share)
    return [twins for twins in alike.values() if twins[1:]]


def _without_copies(shares: Sequence[Share], *, are_runs: bool = False) -> Iterator[Share]:
    """Runs from one seed overlap however their tallies differ."""
    kept: dict[tuple[int, DiceSet], list[Counter[int]]] = defaultdict(list)
    for share in sorted(shares, key=lambda each: -each.rolls.counts.total()):
        larger = kept[share.rolls.tag, share.lab.dice]
        if not any(are_runs or share.rolls.counts <= each for each in larger):
            larger.append(share.rolls.counts)
            yield share


def _rolls_in(lab: LabWork) -> Iterator[tuple[Kind | Asked, Rolls]]:
    yield "real", lab.real
    yield "computer", lab.computer
    for repeat in lab.repeats:
        yield repeat.question, Rolls(lab.computer.tag, repeat.results)
