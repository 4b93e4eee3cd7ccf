"""What the browser asks for while a dialog or a tab is open. A question changes no game."""

import json
from time import monotonic
from typing import Any

from ...core.errors import one_of, only_keys
from ...play.match import Match
from ...protocol.validation import handle
from ...view.game_view import GAME_VIEWS
from ...view.panels.coach import coach
from ...view.panels.context import Answers, PanelContext, Topic
from ...view.panels.faces import faces
from ...view.panels.money import money, paid
from ...view.panels.odds import odds
from ...view.panels.position import position
from ...view.panels.replay import compare, instead, more_moves
from ...view.panels.review import review
from ...view.panels.simulate import simulate, win_bar
from ...view.panels.weighing import weigh
from .files import file, share
from .link import link
from .new_game import check_rules

SLICE = 0.04  # seconds of work for each message, so that a move never waits long behind one
MOST_OPEN = 6
PANELS: dict[str, Topic] = {
    "odds": odds,
    "faces": faces,
    "money": money,
    "payments": paid,
    "simulate": simulate,
    "winBar": win_bar,
    "review": review,
    "coach": coach,
    "weigh": weigh,
    "moves": more_moves,
    "instead": instead,
    "compare": compare,
    "position": position,
    "file": file,
    "link": link,
    "rules": check_rules,
    "share": share,
}


class Answerer:
    """Some hosts have no threads, so the browser asks again for as long as there is `more`."""

    def __init__(self, match: Match) -> None:
        self.context = PanelContext(match)
        self._open: dict[tuple[int | None, str], Answers[Any]] = {}

    def answer(self, question: object, revision: int, request: object) -> tuple[object, bool]:
        """The latest answer, if there is one yet; and whether there is more to come."""
        asked = only_keys(question, "a question", ["topic", "form"])
        # A file is made from a copy, so a move meanwhile does not start it again.
        file = asked.get("topic") == "file"
        key = (None, str(request)) if file else (revision, json.dumps(asked, sort_keys=True))
        answers = self._open.pop(key, None) or self._begin(asked.get("topic"), asked.get("form"))
        latest, more, deadline = None, False, monotonic() + SLICE
        for answer in answers:
            latest = answer or latest
            if more := monotonic() > deadline:
                current = [each for each in self._open.items() if each[0][0] in (revision, None)]
                self._open = dict([*current[1 - MOST_OPEN :], (key, answers)])
                break
        return latest() if callable(latest) else latest, more

    def _begin(self, topic: object, form: object) -> Answers[Any]:
        topics = {**PANELS, **GAME_VIEWS[self.context.wording.edition.game].topics}
        name = one_of(topic, "topic", topics)
        return handle(topics[name], self.context, name, form)
