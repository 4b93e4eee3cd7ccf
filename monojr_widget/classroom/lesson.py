"""A lesson is all that one notebook autosaves. Its quiz sets it all aside, and brings it back."""

from dataclasses import replace

from ..play.records.autosave import bring_back_games, start_games_afresh
from .autosave import autosaved_beside
from .questions.worksheet import Worksheet
from .work import Copy, Work


def start_afresh(work: Work) -> None:
    with work.changing():
        left = work.start_afresh()
        if isinstance(work, Worksheet) and work.is_autosaved:
            _set_aside_the_rest(work, left)


def bring_back(work: Work, wanted: str) -> None:
    with work.changing():
        left = work.bring_back(wanted)
        if not (left and work.is_autosaved) or (rest := work.copies[wanted].rest) is None:
            return
        _set_aside_the_rest(work, left)
        for other in autosaved_beside(work):
            with other.changing():
                for name in other.copies.keys() & rest:
                    other.bring_back(name)
        bring_back_games(rest)


def pupil(lab: Work) -> str:
    """The name on the lesson's quiz, if it has one."""
    return next((work.name for work in autosaved_beside(lab) if isinstance(work, Worksheet)), "")


def _set_aside_the_rest(quiz: Work, left: Copy) -> None:
    rest = []
    for other in autosaved_beside(quiz):
        with other.changing():
            if other.is_worth_keeping(copy := other.start_afresh()):
                rest.append(copy.id)
    try:
        rest += start_games_afresh()
    except OSError as error:
        raise ValueError(f"A game could not be set aside, so it stays. {error}") from None
    finally:
        quiz.copies[left.id] = replace(left, rest=tuple(rest))
