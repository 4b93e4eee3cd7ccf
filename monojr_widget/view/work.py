"""What a lab and a quiz say about how they are kept."""

from ..classroom.work import Copy, Work
from ..protocol.work import Keeping, OtherCopy
from .lab.words import several

FLEETING = "This browser is not keeping your work. Reloading or closing the page will lose it."
APART = "Another tab has other work open, so what you do here is kept as a separate copy."


def keeping(work: Work) -> Keeping:
    store, earlier = work.store, work.earlier
    fleeting, apart = bool(store and not store.lasts), bool(store and store.is_apart)
    unexpected = [copy for copy in earlier if copy.unexpected]
    can_undo = earlier and not earlier[0].unexpected and work.is_blank
    return {
        "saved": work.is_autosaved and not (fleeting or work.warning),
        "caution": FLEETING if fleeting else APART if apart else None,
        "earlier": [
            {"id": copy.id, "summary": summary(work, copy), "time": round(copy.time * 1000)}
            for copy in earlier
        ],
        "undo": earlier[0].id if can_undo else None,
        "other": _other_copy(work, unexpected) if unexpected and not apart else None,
    }


def summary(work: Work, copy: Copy) -> str:
    amounts, owner = work.amounts(copy.saved), work.owner(copy.saved)
    things = ", ".join(several(count, thing) for thing, count in amounts.items() if count)
    if not things:
        things = "rolls or games" if copy.rest else "just the name"
    return f"{owner}: {things}" if owner else things


def _other_copy(work: Work, copies: list[Copy]) -> OtherCopy:
    latest = copies[0]
    said = f"There is another copy of this work ({summary(work, latest)})"
    more = f", and {len(copies) - 1:,} more under Earlier work" if copies[1:] else ""
    button = "Add its answers" if work.combined(latest) else "Open it"
    return {"id": latest.id, "said": f"{said}{more}.", "button": button}
