"""What each pupil is called on the screen. Every name that is shown comes from here."""

import re
from collections.abc import Container, Sequence
from functools import cached_property

from ...classroom.class_work.roster import Pupil

# Chinese, Japanese and Korean put no space round a name.
_IN_A_WORD = r"[^\W\u2e80-\uffff]"


class Names:
    """Hidden, they are numbered in an order that owes nothing to the alphabet or the files."""

    def __init__(self, pupils: Sequence[Pupil], hidden: bool) -> None:
        self._pupils, self.hidden = pupils, hidden
        self.by_key = {pupil.key: pupil.name for pupil in pupils}
        if hidden:
            self.by_key = {key: f"Pupil {n}" for n, key in enumerate(sorted(self.by_key), 1)}

    def __call__(self, pupil: Pupil) -> str:
        return self.by_key[pupil.key]

    def in_order(self, pupils: Sequence[Pupil]) -> Sequence[Pupil]:
        return sorted(pupils, key=lambda pupil: pupil.key) if self.hidden else pupils

    def mask(self, typed: str, allowed: Container[str] = ()) -> str:
        """A question's own Ana is `allowed`: to hide her would hide the answer, and no pupil."""
        if not self.hidden:
            return typed
        return self._pattern.sub(lambda name: name[0] if name[0] in allowed else "…", typed)

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        names = {pupil.latest.name for pupil in self._pupils}
        words = {word for name in names for word in re.findall(r"[^\W\d]{2,}", name)}
        forms = {form for word in words for form in (word, word.capitalize())}
        forms |= {name for name in names if any(map(str.isalpha, name))}
        known = "|".join(map(re.escape, sorted(forms, key=len, reverse=True))) or "(?!)"
        return re.compile(rf"(?<!{_IN_A_WORD})(?:{known})(?!{_IN_A_WORD})")
