"""What each pupil is called on the screen. Every name that is shown comes from here."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from unicodedata import normalize

from ...classroom.class_work.roster import Pupil

# Chinese, Japanese and Korean put no space round a name.
_IN_A_WORD = r"[^\W\u2e80-\uffff]"
_ACCENTED = re.compile(r"[\u00c0-\u052f\u1e00-\u1fff]")  # Latin, Greek and Cyrillic


class Names:
    """Hidden, they are numbered in an order that owes nothing to the alphabet or the files.

    The keys that are `numbered` already come first, so that a newcomer changes nobody's number.
    """

    def __init__(self, pupils: Sequence[Pupil], hidden: bool, numbered: Iterable[str] = ()) -> None:
        self._given, self.hidden = frozenset(pupil.latest.name for pupil in pupils), hidden
        self.by_key = {pupil.key: pupil.name for pupil in pupils}
        if hidden:
            keys = dict.fromkeys(
                it for it in [*numbered, *sorted(self.by_key)] if it in self.by_key
            )
            self._numbers = {key: number for number, key in enumerate(keys, 1)}
            self.by_key = {key: f"Pupil {number}" for key, number in self._numbers.items()}

    def __call__(self, pupil: Pupil) -> str:
        return self.by_key[pupil.key]

    def in_order(self, pupils: Sequence[Pupil]) -> Sequence[Pupil]:
        return sorted(pupils, key=lambda pupil: self._numbers[pupil.key]) if self.hidden else pupils

    def mask(self, typed: str, allowed: str = "", others: Iterable[str] = ()) -> str:
        """A question's own Ana is `allowed`: to hide her would hide the answer, and no pupil."""
        if not self.hidden:
            return typed
        typed, pattern = normalize("NFC", typed), _pattern(self._given.union(others))
        own = set(pattern.findall(_unaccented(allowed)))
        for found in reversed(list(pattern.finditer(_unaccented(typed)))):
            if own.isdisjoint([found[0], found[0].capitalize()]):
                typed = f"{typed[: found.start()]}…{typed[found.end() :]}"
        return typed


@lru_cache(maxsize=4)
def _pattern(given: frozenset[str]) -> re.Pattern[str]:
    """Children write Chloé as chloe."""
    names = set(map(_unaccented, given))
    forms = {word for name in names for word in re.findall(r"[^\W\d]{2,}", name)}
    forms |= {name for name in names if any(map(str.isalpha, name))}
    known = "|".join(map(re.escape, sorted(forms, key=len, reverse=True))) or "(?!)"
    return re.compile(rf"(?<!{_IN_A_WORD})(?:{known})(?!{_IN_A_WORD})", re.IGNORECASE)


def _unaccented(text: str) -> str:
    """Letter for letter, so that a place in it is the same place in the composed text."""
    return _ACCENTED.sub(lambda letter: normalize("NFD", letter[0])[0], normalize("NFC", text))
