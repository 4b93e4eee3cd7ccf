"""The ordinary readings of a typed number. "1,833" has two, and so has "1/6 (1/6)"."""

import re
import unicodedata
from collections.abc import Callable
from fractions import Fraction
from math import trunc
from typing import NamedTuple, TypeAlias

from ...core.errors import quote
from .arithmetic import DECIMAL, NotArithmetic, work_out

Rewrite: TypeAlias = str | Callable[[re.Match[str]], str]

LONGEST = 200  # characters in one number
MOST_READINGS = 24
MOST_PLACES = 9
FLOAT_ERROR = Fraction(1, 10**9)  # as a share of the answer
NEAR = Fraction(1, 5)  # a rounding that is further off than this share is just another number
NEAR_IN_A_LIST = Fraction(1, 40)  # "0.2 or 0.25" is two tries, though "1/9 or 11%" is one
NUMPY = r"(?:np|numpy)\.(?:float|int)\d+|(?:np\.)?array"  # as a cell prints its numbers

_SIGNS = str.maketrans(
    dict.fromkeys("\u2212\u2043\u02d7\u2796\u30fc", "-")
    | dict.fromkeys("\u2044\u2215\u00f7", "/")
    | dict.fromkeys("\u00d7\u22c5\u2217\u2219\u2022", "*")
    | dict.fromkeys("≈~", "=")
    | dict.fromkeys("$£€", "")
    | {"[": "(", "]": ")"}
)
_SAME = r"\g<0>"
_GOES_ON = r" ?(?:\.\.+|recurring|repeating)"
_LISTED = r",? ?\bor\b|, "
# A unit is one of these, or any plural but those that would change the number.
_SINGULAR = "dollar|buck|pound|euro|time|roll|game|turn|round|lap|way|chance|booth|win|dice|people"
_FACES = "one|two|three|four|five|six"
_SCALES = r"cents|pennies|halves|thirds|quarters|\w+ths|tens|dozens|hundreds|thousands|\w+illions"
_UNIT = rf"(?:(?:{_SINGULAR}|{_FACES})s?|(?!{_SCALES}|plus|minus)[a-z]{{2,}}[a-rt-z]s)"
# (1/6)(1/6) and 1/6(1/6) are only products.
_SQUARED = r"\((?P<a>.+)\) ?\((?P=a)\)$|(?P<b>.+?)(?: times ?)?\((?P=b)\)$"
_LAST_BRACKET = r"(?P<said>[^=]*\d[^=]*?)\((?P<again>(?:[^()]|\([^()]*\))*)\) ?(?==|$)"


def _joined(found: re.Match[str]) -> str:
    return re.sub(r"\D", "", found[0])


def _thousands(mark: str) -> str:
    return rf"(?<![\d.,])[1-9]\d{{0,2}}(?:{mark}\d{{3}})+(?!\d)"


# Text becomes plain arithmetic by these steps, in order. A step with several rewrites has a
# reading for each, the most usual first.
_STEPS: tuple[tuple[str, *tuple[Rewrite, ...]], ...] = (
    (NUMPY, ""),
    (r"^(?:p ?\(.*?\)|[a-z]+) ?=|\b(?:about|roughly|approximately)\b|^an? ", ""),  # P(9) = about
    (r"(?:c|ncr|comb|binom) ?\((\d+) ?[,;] ?(\d+)\)", r"(\1 c \2)"),
    (rf",? ?\bwhich is\b|{_LISTED}|->|→", "="),  # so 1/6 or 1/5 is refused, as not equal
    ("per ?cent", "%"),
    ("·", "*", "."),
    (_thousands(r"\."), _SAME, _joined),
    (_thousands(","), _joined, _SAME),
    (_thousands("[ '\u2019]"), _SAME, _joined),
    (",", "."),
    (rf"\.(?=\d+{_GOES_ON})(\d*?)(?:(\d+?)\2+|([0-8])){_GOES_ON}", r".\1r\2\3", _SAME),  # 0.1666…
    (r"\.(\d+) ?\.\.+", _SAME, r".\1"),  # just cut short
    (rf"\.(\d+){_GOES_ON}", r".r\1"),  # 0.142857…
    (r"(\.\d*)\((\d+)\)", _SAME, r"\1r\2"),  # 0.1(6)
    (r"\.$", ""),
    ("!+$", _SAME, ""),  # a factorial, or an exclamation
    (r"\d+!(?: ?\d+!)+", lambda found: f"({re.sub('!(?=.)', '!*', found[0])})"),  # 4!/2!2!
    (r"((?:in|out of) [\d.]+) \(([^()]*)\)", r"\1=\2"),  # 4 in 36 (1 in 9) is no product
    (rf"(?<![^=])(?!{_SQUARED}){_LAST_BRACKET}", _SAME, r"\g<said>=\g<again>"),  # 4/36 (1/9)
    (rf" (?:per|a|each) (?:{_SINGULAR})\b", ""),
    (rf"(?<![a-z])(?:of the )?{_UNIT}(?= ?(?:$|[=)+*/]|in\b|out of|of\b))", ""),
    (r"(\.\d+) of", _SAME, r"\1 out of"),  # 0.5 of 100, and 1.5 of 6
    (rf"(^|=) ?% ?({DECIMAL})", r"\1\2%"),
    (r"(?<![\d.])(\d+) (?:and )?(\d+) ?/ ?(\d+)", r"(\1+\2/\3)"),  # 66 2/3
    (rf"(?<![\d.])({DECIMAL} ?(?:/|in|out of|of) ?{DECIMAL}) ?%", r"(\1)%"),  # 200/3%
)
_COMPILED = [(re.compile(pattern), rewrites) for pattern, *rewrites in _STEPS]


class Reading(NamedTuple):
    value: Fraction | None
    refusal: str = ""  # why it cannot be marked


def readings(typed: str) -> list[Reading]:
    """At least one, with the most usual first."""
    if len(typed) > LONGEST:
        raise ValueError(f"That is too long for a number. The limit is {LONGEST} characters.")
    if re.fullmatch(r"\s*\d+\s*(:|to)\s*\d+\s*", typed):
        raise ValueError("That looks like odds. Write the ways that work over all the ways.")
    near = NEAR_IN_A_LIST if re.search(_LISTED, typed.casefold()) else NEAR
    found = []
    for text in _as_arithmetic(typed):
        sides = {side.strip(): None for side in re.split("=[= ]*", text.strip("= "))}
        try:
            found.append((len(sides), _agreed({side: work_out(side) for side in sides}, near)))
        except NotArithmetic:
            continue
        except ValueError as error:
            found.append((len(sides), Reading(None, str(error))))
    if not found:
        raise ValueError(f"I cannot read {quote(typed)}. Write just a number, like 3/8 or 0.375.")
    # "12/36 (1/3)" says one number in two ways, so it is no product.
    most = max((ways for ways, reading in found if not reading.refusal), default=0)
    return [reading for ways, reading in found if ways >= most]


def is_rounded(answer: Fraction, given: Fraction, fewest_places: int = 1) -> bool:
    """Rounded or cut short. To the nearest whole number counts only from 10 up."""
    least = 0 if abs(answer) >= 10 else fewest_places
    scales = (10**places for places in range(least, MOST_PLACES + 1))
    return abs(given - answer) <= NEAR * abs(answer) and any(
        (given * scale).denominator == 1
        and (abs(given - answer) * scale <= 0.5 or given * scale == trunc(answer * scale))
        for scale in scales
    )


def _as_arithmetic(typed: str) -> list[str]:
    texts = [_in_plain_signs(typed)]
    for pattern, rewrites in _COMPILED:
        if any(map(pattern.search, texts)):
            texts = list(dict.fromkeys(pattern.sub(to, text) for text in texts for to in rewrites))
        if len(texts) > MOST_READINGS:
            raise ValueError("That can be read in too many ways. Write it more simply.")
    return texts


def _agreed(sides: dict[str, Fraction], near: Fraction) -> Reading:
    """Of "4/36 = 1/9 ≈ 11%", the side that the others are equal to or rounded from."""
    fractions = {side for side in sides if re.search("/|in|of|over", side)}  # 1/5 is no rounding
    for best in sides.values():
        gaps = {side: abs(value - best) for side, value in sides.items()}
        others = [side for side in sides if gaps[side] > FLOAT_ERROR * abs(best)]
        are_near = max(gaps.values()) <= near * abs(best) and fractions.isdisjoint(others)
        if are_near and all(is_rounded(best, sides[side]) for side in others):
            return Reading(best)
    first, *_ = sides.values()
    return Reading(first, "You gave numbers that are not equal. Check each of them.")


def _in_plain_signs(typed: str) -> str:
    # These go first, since normalising would turn 6² into 62, and 2⅓ into 21/3.
    text = re.sub(r"(?<=[\d)%])[⁰¹²³⁴-⁹⁻]++(?![\u2044/][₀-₉])", r"^(\g<0>)", typed)
    text = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞⁰¹²³⁴-⁹])", " ", text)
    text = unicodedata.normalize("NFKC", text).casefold().translate(_SIGNS)
    text = "".join("-" if unicodedata.category(each) == "Pd" else each for each in text)
    return " ".join(text.split())
