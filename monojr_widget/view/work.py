"""What a lab and a quiz say about how they are kept."""

from ..classroom.live_document import LiveDocument
from ..core.words import several
from ..protocol.work import Keeping, OtherCopy
from ..storage.saveable import Copy

FLEETING = "This browser is not keeping your work. Reloading or closing the page will lose it."
APART = "Another tab has other work open, so what you do here is kept as a separate copy."
ALONE = "Only the answers came back. Any rolls are under Earlier work, in each dice lab."


def keeping(work: LiveDocument) -> Keeping:
    autosave, earlier = work.autosave, work.earlier
    fleeting, apart = bool(autosave and not autosave.lasts), bool(autosave and autosave.is_apart)
    unexpected = [copy for copy in earlier if copy.unexpected]
    cautions = {FLEETING: fleeting, APART: apart, ALONE: work.came_alone}
    return {
        "saved": work.is_autosaved and not (fleeting or work.warning),
        "caution": next((said for said, applies in cautions.items() if applies), None),
        "earlier": [
            {"id": copy.id, "summary": summary(work, copy), "time": round(copy.time * 1000)}
            for copy in earlier
        ],
        "undo": next((copy.id for copy in earlier if copy.id == work.undo), None),
        "other": _other_copy(work, unexpected) if unexpected and not apart else None,
    }


def summary(work: LiveDocument, copy: Copy) -> str:
    amounts, owner = work.amounts(copy.saved), work.owner(copy.saved)
    things = ", ".join(several(count, thing) for thing, count in amounts.items() if count)
    if owner:
        return f"{owner}: {things or 'no answers'}"
    return things or "No name or answers"


def _other_copy(work: LiveDocument, copies: list[Copy]) -> OtherCopy:
    latest = copies[0]
    said = f"There is another copy of this work ({summary(work, latest)})"
    more = f", and {len(copies) - 1:,} more under Earlier work" if copies[1:] else ""
    button = "Add its answers" if work.combined(latest) else "Open it"
    return {"id": latest.id, "said": f"{said}{more}.", "button": button}
