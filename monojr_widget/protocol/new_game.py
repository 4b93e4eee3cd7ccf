"""The New game form: what it offers, and what is sent back."""

from collections.abc import Mapping, Sequence
from typing import Literal, NotRequired, TypeAlias

from typing_extensions import TypedDict

Setting: TypeAlias = int | str | bool | None


class NumberField(TypedDict):
    type: Literal["number"]
    name: str
    label: str
    low: int
    high: int
    blank: str | None  # what an empty box stands for, if it may be left so


class SliderField(TypedDict):
    """A percentage."""

    type: Literal["slider"]
    name: str
    label: str
    low: int
    high: int


class ChoiceField(TypedDict):
    type: Literal["choice"]
    name: str
    label: str
    choices: Sequence[tuple[str, str]]  # a value, and a label


class SwitchField(TypedDict):
    type: Literal["switch"]
    name: str
    label: str


HouseRuleField: TypeAlias = NumberField | SliderField | ChoiceField | SwitchField


class EditionOffer(TypedDict):
    key: str
    name: str
    about: str
    box: str  # a picture of it, as SVG
    opponent: str
    fewest: int  # players
    most: int
    kinds: Sequence[tuple[str, str]]  # who can take a seat: a kind, and a label
    levels: Mapping[str, str]  # the kinds that a bot may be, easiest first, with their labels
    aboutLevels: str
    otherBots: Mapping[str, str]  # the kinds that are folded away
    rules: Sequence[HouseRuleField]
    options: Mapping[str, Setting]
    usualOptions: Mapping[str, Setting]  # as in the box, where `options` are as on the table
    shortRounds: int
    botSettings: Sequence[HouseRuleField]
    usualSettings: Mapping[str, Mapping[str, Setting]]  # by kind, for the bots that have them


class NewPlayer(TypedDict):
    name: str  # if it is empty, they take their piece's
    kind: str
    piece: NotRequired[int]  # by default, their seat's number
    settings: NotRequired[Mapping[str, Setting]]  # where a bot's are not its usual ones


class Menu(TypedDict):
    """The editions on offer, and the game that the form starts filled in with."""

    editions: Sequence[EditionOffer]
    edition: str
    players: Sequence[NewPlayer]
    dice: str


class RulesForm(TypedDict):
    edition: str
    options: Mapping[str, Setting]


class RulesAnswer(TypedDict):
    allowed: bool


class NewGameForm(RulesForm):
    players: Sequence[NewPlayer]
    dice: str
    seeded: NotRequired[bool]  # whether it has the dice of the game on show, as has a link to it


class PieceForm(TypedDict):
    seat: int
    piece: int


class LinkForm(TypedDict):
    game: NewGameForm
    young: bool


class LinkAnswer(TypedDict):
    parameters: str  # what follows the page's address
