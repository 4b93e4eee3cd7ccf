"""A lesson's runner and its pupils' pages, with no server between them."""

import json
from collections import defaultdict
from itertools import count
from threading import Condition

from monojr_widget.server.lessons.runner import LessonRunner
from monojr_widget.server.room.register import Person, read_register

PATIENCE = 120  # seconds, before a test that would hang fails


class Class:
    def __init__(self, lesson, folder):
        self.runner, self.folder, self.news = LessonRunner(lesson, folder), folder, Condition()
        self.progress, self.warnings = {}, {}
        (folder / ".room").mkdir(parents=True, exist_ok=True)
        self.register = read_register(folder)
        self.runner.begin(self._noting(self.progress), self._noting(self.warnings))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.runner.end()

    def _noting(self, notes):
        def note(person, news):
            with self.news:
                notes[person.id] = news
                self.news.notify_all()

        return note

    def until(self, condition):
        with self.news:
            assert self.news.wait_for(condition, PATIENCE)

    def saving(self):
        return self.register.saved_in(self.folder)

    def join(self, name, wait=True):
        if not (person := self.register.called(name)):
            with self.saving():
                self.register.people.append(person := Person(name, name))
        page = Page(self, person)
        self.runner.connect(person, page.take)
        if wait:
            self.until(lambda: "items" in page.state["lesson"])
            page.act("use")  # all that was posted before its reply has come
        return page

    def rename(self, person, name):
        with self.saving():
            person.name = name
        self.runner.renamed(person)


class Page:
    def __init__(self, live, person):
        self.live, self.person = live, person
        self.state, self.posted, self.replies, self._ids = defaultdict(dict), [], {}, count()

    def take(self, posted):
        with self.live.news:
            self.posted.append(posted := json.loads(json.dumps(posted, allow_nan=False)))
            self.state[posted["view"]] |= posted.get("update", {})
            if reply := posted.get("reply"):
                self.replies[reply["id"]] = reply
            self.live.news.notify_all()

    def start(self, action, value=None, view="lesson", **rest):
        id = str(next(self._ids))
        self.live.runner.receive(self.person, view, dict(id=id, action=action, value=value, **rest))
        return id

    def error(self, id):
        self.live.until(lambda: id in self.replies)
        return self.replies[id]["error"]

    def refused(self, *message):
        return self.error(self.start(*message))

    def act(self, *message, **rest):
        assert self.error(self.start(*message, **rest)) is None

    def view(self, kind):
        """The first of an item's kind, or of a card's."""
        items = (each for each in self.state["lesson"]["items"] if "view" in each)
        for each in items:
            if kind in (each["kind"], self.card(each["view"]).get("kind")):
                return each["view"]
        raise LookupError(kind)

    def card(self, view):
        return self.state[view].get("frame", {}).get("card", {})

    def answering(self, typed):
        card = self.card(view := self.view("question"))
        return "check", {"number": card["number"], "id": card["id"], "typed": typed}, view

    def pressing(self, label):
        card = self.card(view := self.view("experiment"))
        return "test", next(it["id"] for it in card["buttons"] if it["label"] == label), view

    def roll(self, times):
        self.act("roll", times, self.view("lab"))

    @property
    def step(self):
        return self.state["lesson"]["frame"]["step"]

    @property
    def hand_in(self):
        return self.live.progress[self.person.id].hand_in

    @property
    def rolls(self):
        return self.hand_in.labs[0].computer.counts
