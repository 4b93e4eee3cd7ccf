"""One pupil's lesson, a step at a time. Only the step on show has presenters."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from ...classroom.lessons.work import LessonWork
from ...core.errors import one_of, whole
from ...protocol.lesson import BoardForm, LessonFrame, LessonItem, LessonUpdate
from ...protocol.messages import Reply, Settings
from ...protocol.quiz import Card
from ...protocol.topics import FileAnswer
from ...protocol.validation import dispatch, read_form
from ...view.quiz import hand_in_card
from .. import guests
from ..game.settings import BoardPresenter
from ..lab.presenter import LabPresenter
from ..quiz import QuizPresenter
from ..replies import replying
from ..views import Post, Views
from .items import Live, for_a_guest, items, work_of

LESSON, HAND_IN = "lesson", "hand-in"  # the views that every step has; a guest hands nothing in
OPENING = "Start"


class LessonPresenter:
    """Its host carries what it posts to a `Views` in the page, and hands it each message."""

    def __init__(self, work: LessonWork, post: Post, *, guest: bool = False) -> None:
        self.work, self._post, self._views = work, post, Views(post, downloads=not guest)
        self._allowed = guests.LESSON if guest else None
        self._live: dict[str, Live] = {}  # by view
        self._left: dict[str, Live] = {}  # the last step's: a teacher may move her as she types
        self._items: list[LessonItem] = []
        self._sent: LessonUpdate | None = None
        self.redraw()

    def redraw(self) -> None:
        """Posts every view afresh, for a page that has none of them."""
        work, self._sent = self.work, None
        with work.run.active():
            if self._allowed is None:
                self._views.show(HAND_IN, QuizPresenter(work.paper, hand_in_card), work.paper.sheet)
            self._show(work.step)
            self.publish()

    def receive(self, view: str, message: object, files: Sequence[bytes] = ()) -> None:
        with self.work.run.active():
            if view == LESSON:
                self._obey(message)
                return
            if view in self._left and keeps_text(message):
                self._left[view].receive(message, partial(self._reply, view))
                return
            self._views.receive(view, message, files)
            self._mark(self.work.step, list(self._live.values()))
            self.publish()

    def go(self, step: int) -> None:
        left, shown = self.work.step, self._live
        live = list(shown.values())
        self._show(whole(step, "step", 0, len(self.work.run.steps) - 1))
        self._left = shown if step != left else {}
        self._mark(left, live, was_used=not any(map(work_of, live)))

    def use(self) -> None:
        """The pupil has pressed something in the step's lab or game."""
        self._mark(self.work.step, list(self._live.values()), was_used=True)

    def rename(self, typed: str) -> None:
        if not (isinstance(typed, str) and typed.strip()):
            raise ValueError("Type your name first.")
        with self.work.paper.sheet.changing():
            self.work.paper.correct_name(typed)

    def set_board(self, form: BoardForm) -> None:
        """So that the game is as it was when its step comes round again."""
        boards = {name: it for name, it in self._live.items() if isinstance(it, BoardPresenter)}
        board = boards[one_of(form["view"], "view", boards)]
        board.settings._choose(read_form(form["settings"], "settings", Settings))

    def unopened(self) -> list[FileAnswer]:
        files = self.work.unopened().items()
        return [{"name": path.rpartition("/")[2], "text": text} for path, text in files]

    def _obey(self, message: object) -> None:
        with replying(message, partial(self._reply, LESSON), self._allowed) as reply:
            guests.admit(message, self._allowed)
            reply["answer"] = dispatch(message, ACTIONS, self)
            self.publish()

    def _reply(self, view: str, reply: Reply) -> None:
        self._post({"view": view, "reply": reply})

    def _show(self, step: int) -> None:
        """A step that cannot be drawn, for want of a download, leaves the last one on show."""
        run, before = self.work.run, self._live
        made = [item for cell in run.steps[step] for item in items(run, cell)]
        self._live = {}
        try:
            self._items = [
                each if isinstance(each, dict) else self._add(f"{step}.{number}", each)
                for number, each in enumerate(made)
            ]
        except ConnectionError:
            self._live, before = before, self._live
            raise
        finally:
            for view in before.keys() - self._live.keys():
                self._views.hide(view)
        self.work.go(step)

    def _add(self, view: str, presenter: Live) -> LessonItem:
        if self._allowed is not None:
            presenter.allowed = for_a_guest(presenter)
        self._live[view] = presenter
        self._views.show(view, presenter, work_of(presenter))
        match presenter:
            case BoardPresenter(settings=chosen):
                settings = Settings(speed=chosen.speed, win_bar=chosen.win_bar, young=chosen.young)
                return {"kind": "game", "view": view, "settings": settings}
            case LabPresenter():
                return {"kind": "lab", "view": view}
            case QuizPresenter():
                return {"kind": "quiz", "view": view}
        presenter.show_game = lambda game: self._open_under(view, game._presenter())
        return {"kind": "result", "view": view}

    def _open_under(self, result: str, board: BoardPresenter) -> None:
        """In place of the last game that was opened from that result."""
        last = next((view for view in self._live if view.startswith(f"{result}.")), f"{result}.0")
        self._views.hide(last)
        self._live.pop(last, None)
        opened = self._add(f"{result}.{int(last.rpartition('.')[2]) + 1}", board)
        self._items = [each for each in self._items if each.get("view") != last]
        views = [each.get("view") for each in self._items]
        self._items.insert(views.index(result) + 1, opened)

    def _mark(self, step: int, live: list[Live], was_used: bool = False) -> None:
        """A step is done once its cards are filled in; with none, once it is used, or read."""
        cards = [each.update()["frame"]["card"] for each in live if isinstance(each, QuizPresenter)]
        if cards:
            self.work.mark(step, done=all(map(_is_filled_in, cards)))
        elif was_used:
            self.work.mark(step, done=True)

    def publish(self) -> None:
        update: LessonUpdate = {"frame": self._frame(), "items": self._items}
        sent, self._sent = self._sent, update
        if not sent or sent["items"] is not self._items:
            self._post({"view": LESSON, "update": update})
        elif sent["frame"] != update["frame"]:  # its pictures need not go again
            self._post({"view": LESSON, "update": {"frame": update["frame"]}})

    def _frame(self) -> LessonFrame:
        work, lesson = self.work, self.work.run.lesson
        return {
            "title": lesson.title,
            "pupil": work.paper.sheet.name,
            "steps": [
                {"title": step.title or OPENING, "done": number in work.done}
                for number, step in enumerate(lesson.steps)
            ],
            "step": work.step,
            "unopened": work.has_unopened,
        }


def keeps_text(message: object) -> bool:
    """It only keeps what has been typed, and gets no mark."""
    match message:
        case {"action": "draft" | "write" | "annotate"} | {"action": "predict", "value": str()}:
            return True
    return False


def _is_filled_in(card: Card) -> bool:
    if card["kind"] == "question":
        return card["status"] not in ("blank", "unreadable")
    return bool(card.get("typed") or card.get("results"))


ACTIONS: dict[str, Callable[..., Any]] = {
    "go": LessonPresenter.go,
    "use": LessonPresenter.use,
    "name": LessonPresenter.rename,
    "board": LessonPresenter.set_board,
    "unopened": LessonPresenter.unopened,
}
