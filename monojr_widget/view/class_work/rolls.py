"""What the class rolled, in the lab's own figures."""

from collections.abc import Iterator, Mapping, Sequence

from ...classroom.class_work.roster import Roster
from ...classroom.class_work.samples import (
    Sample,
    Share,
    by_dice,
    equal_tallies,
    pooled,
    samples_in,
)
from ...classroom.lab import Lab
from ...classroom.pooling.pool import Pool
from ...classroom.questions.variants import digest
from ...classroom.trials.questions import Asked
from ...core.words import listed, several
from ...protocol.class_view import ClassSamples, PooledRolls, SharedChart
from ...protocol.lab import GroupsFigure, TotalsFigure
from ..lab import words
from ..lab.pooled import pooled_figures
from .charts import repeat_figure
from .names import Names

KINDS = {
    "real": "real dice",
    "computer": "the computer's dice",
    "both": "real and computer together",
}
DIFFERENT = "These pupils had different mystery dice, so their rolls are not added together."
OTHER_DICE = "This leaves out {} who used the other kind of dice. The list has both together."
COPIES = "Some pupils had the same rolls, as from one lab or one seed. Those count once."
EQUAL = (
    "These tallies are equal, and each counts: {}. If those pupils shared their rolls, choose "
    "“equal tallies once” in the list."
)
EQUAL_ONCE = "These tallies are equal, and count once: {}."
WHOSE = "These were the dice of {}."
FEWEST_SHARED = 3  # pupils. Of two, each could work out the other's rolls.
TOO_FEW = "The chart will appear when three pupils have rolled."
NOT_ALIKE = "The class has different dice, so there is no one chart of these rolls."
MYSTERY_RUNS = "This chart would give the mystery away, so it is only on the teacher's screen."


def rolls(roster: Roster, names: Names, wanted: str, revealed: str) -> ClassSamples:
    """`wanted` and `revealed` are samples' keys. The answer is hidden in every other."""
    found = samples_in(names.in_order(roster.pupils))
    samples = _by_key(found)
    key = wanted if wanted in samples else next(iter(samples), "")
    pools = list(_pools(*samples[key], names, key == revealed)) if samples else []
    if pools and (elsewhere := _only_other_dice(samples[key][0], found)):
        pools[0]["notes"] = [*pools[0]["notes"], OTHER_DICE.format(several(elsewhere, "pupil"))]
    return {
        "tab": "rolls",
        "samples": [(each, _label(*both)) for each, both in samples.items()],
        "sample": key,
        "mystery": key in samples and samples[key][0].mystery,
        "revealed": key == revealed,
        "pools": pools,
    }


def sample_labels(roster: Roster) -> dict[str, str]:
    return {key: _label(*both) for key, both in _by_key(samples_in(roster.pupils)).items()}


def shared_chart(roster: Roster, key: str, revealed: str) -> SharedChart:
    """It tells nothing of any one pupil's rolls, or of a mystery's weights."""
    if not (found := _by_key(samples_in(roster.pupils)).get(key)):
        return {"summary": TOO_FEW, "figure": None}
    sample, shares = found
    pool = pooled(sample, shares, {each.pupil.key: each.pupil.key for each in shares})
    if len(by_dice(shares)) > 1:
        return {"summary": NOT_ALIKE, "figure": None}
    if sample.mystery and isinstance(sample.of, Asked):  # its axis follows the weights
        return {"summary": MYSTERY_RUNS, "figure": None}
    if len(pool.groups) < FEWEST_SHARED:
        return {"summary": TOO_FEW, "figure": None}
    as_one = Pool({"": pool.counts})
    lab = _lab_of(sample, shares, revealed=key == revealed and not sample.mystery)
    whole, _ = _figures(sample, shares, lab, as_one)
    return {"summary": _summary(sample, lab, pool), "figure": whole}


def _by_key(found: Mapping[Sample, list[Share]]) -> dict[str, tuple[Sample, list[Share]]]:
    return {digest(repr(sample)): (sample, shares) for sample, shares in found.items()}


def _only_other_dice(sample: Sample, found: Mapping[Sample, Sequence[Share]]) -> int:
    if isinstance(sample.of, Asked):
        return 0
    everyone = {share.pupil.key for share in found.get(sample._replace(of="both"), ())}
    return len(everyone - {share.pupil.key for share in found[sample]})


def _label(sample: Sample, shares: Sequence[Share]) -> str:
    _, lab, rolls = shares[0]
    pupils = several(len({share.pupil.key for share in shares}), "pupil")
    if isinstance(sample.of, Asked):
        return f"{repeat_figure(lab, sample.of, {}, rolls.counts)['title']} ({pupils})"
    if sample.once:
        return f"{lab.name}: {KINDS[sample.of]}, equal tallies once ({pupils})"
    return f"{lab.name}: {KINDS[sample.of]} ({pupils})"


def _pools(
    sample: Sample, shares: Sequence[Share], names: Names, revealed: bool
) -> Iterator[PooledRolls]:
    """To show who shares a mystery would be a clue to it, so until then they stay in one."""
    kinds = list(by_dice(shares).values())
    if kinds[1:] and sample.mystery and not revealed:
        mixed = _pool(sample, shares, names, revealed=False)
        yield {**mixed, "notes": [DIFFERENT, *mixed["notes"]], "whole": None}
        return
    for alike in kinds:
        pool = _pool(sample, alike, names, revealed)
        whose = WHOSE.format(listed(list(dict.fromkeys(names(each.pupil) for each in alike))))
        yield {**pool, "notes": [whose, *pool["notes"]]} if kinds[1:] and sample.mystery else pool


def _repeats(sample: Sample, shares: Sequence[Share], names: Names) -> Iterator[str]:
    counted = pooled(sample._replace(once=False), shares, names.by_key).counts
    if counted.total() < sum(share.rolls.counts.total() for share in shares):
        yield COPIES
    if twins := equal_tallies(shares):
        who = "; ".join(listed([names(share.pupil) for share in each]) for each in twins)
        yield (EQUAL_ONCE if sample.once else EQUAL).format(who)


def _pool(sample: Sample, shares: Sequence[Share], names: Names, revealed: bool) -> PooledRolls:
    pool, lab = pooled(sample, shares, names.by_key), _lab_of(sample, shares, revealed)
    notes = list(_repeats(sample, shares, names))
    if not isinstance(sample.of, Asked):
        notes += words.problems(pool, 0)
    summary = _summary(sample, lab, pool)
    if sample.mystery and revealed:
        summary += f" {words.secret_told(lab.dice_set)}"
    whole, each = _figures(sample, shares, lab, pool)
    return {"summary": summary, "notes": notes, "whole": whole, "each": each}


def _lab_of(sample: Sample, shares: Sequence[Share], revealed: bool) -> Lab:
    lab = Lab(shares[0].lab.dice, 0, sample.mystery)
    lab.revealed = revealed
    return lab


def _figures(
    sample: Sample, shares: Sequence[Share], lab: Lab, pool: Pool
) -> tuple[TotalsFigure | None, GroupsFigure | None]:
    if isinstance(sample.of, Asked):
        return repeat_figure(shares[0].lab, sample.of, {}, pool.counts, lab.revealed), None
    return pooled_figures(lab, pool, "sets of rolls")


def _summary(sample: Sample, lab: Lab, pool: Pool) -> str:
    count = several(pool.counts.total(), "run" if isinstance(sample.of, Asked) else "roll")
    return f"{words.describe(lab)}: {count} from {several(len(pool.groups), 'pupil')}."
