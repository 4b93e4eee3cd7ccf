"""`quiz` and `Question`: questions that check themselves."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from os import PathLike
from typing import TYPE_CHECKING, Any, NamedTuple

from ...classroom.autosave import autosaved
from ...classroom.live_document import LiveDocument
from ...classroom.questions import exercise as plain
from ...classroom.questions.marking import Mark
from ...classroom.questions.prediction import read_prediction
from ...classroom.questions.quiz import Paper, as_title, read_student
from ...classroom.questions.variants import Pick
from ...classroom.questions.worksheet import LONGEST_NAME, MOST_QUESTIONS
from ...core.errors import label, one_of, quote, whole
from ...core.files import read_path
from ...core.luck import MAX_SEED
from ...presenters.quiz import QuizPresenter
from ...view.quiz import name_card, question_card
from ...view.results.table import Table, summary
from ...view.text import questions as words
from ..results.interactive import Interactive
from ..results.rows import Rows
from ..results.tabular import Tabular
from .prediction import Prediction, WrittenQuestion
from .restartable import Restartable

if TYPE_CHECKING:
    from .handed_in import HandedIn


class Verdict:
    """How an answer was marked. Get one from a question's `check`.

    It counts as true only if the answer is right, so `if` and `assert` can test it.

    Attributes:
        status: "right", "wrong", "nearly" (such as a percentage with no % sign),
            "unreadable" (not a number, or not one of the choices) or "blank".
        message: What to tell the student, with any hint.

    Example:
        >>> verdict = mj.Question("What is the chance of heads?", "1/2").check(50)
        >>> bool(verdict), verdict.status
        (False, 'nearly')
    """

    def __init__(self, text: str, marked: Mark) -> None:
        self._text, self._mark = text, marked
        self.status, self.message = marked.status, " ".join(words.verdict(marked))

    def __bool__(self) -> bool:
        return self.status == "right"

    def __repr__(self) -> str:
        return f"{self._text}\n{self.message}"

    def _repr_html_(self) -> str:
        return words.card(self._text, self._mark)


class Question(Interactive):
    """A question that checks its own answer. Use it alone, or give a list of them to `mj.quiz`.

    Show it in a notebook for a box to answer in.

    Args:
        text: The question, as the student reads it.
        answer: The right answer: a number, text such as "1/6", a list of numbers, a matrix,
            or one of the `choices`.
        places: Accept an answer that is right when rounded to this many decimal places,
            from 0 to 9. Set it whenever the answer is a float. By default, nine digits must
            agree.
        choices: A list of words to choose from, as in ["yes", "no"].
        slips: The mistakes that you expect, as {a wrong answer: its hint}.
        hint: The hint for any other wrong answer.
        chance: Whether the answer is a chance, and so gets hints such as for a missing %
            sign. By default, any answer from 0 to 1 is taken for one.
        id: A name that its answers are saved under, so that you can reword it. By default,
            they follow its text. To reword one that was answered with no id, give its old text
            as the id.

    Attributes:
        text: The question, as the student reads it.
        answer: The right answer.

    Example:
        >>> slips = {"1/11": "Are the totals equally likely?"}
        >>> question = mj.Question("What is the chance of a 7?", "1/6", slips=slips)
        >>> question.check("6 in 36").status
        'right'
        >>> question.check("1/11").message
        'Not yet. Are the totals equally likely?'
    """

    def __init__(
        self,
        text: str,
        answer: object,
        *,
        places: int | None = None,
        choices: Iterable[str] = (),
        slips: plain.Slips = (),
        hint: str = "",
        chance: bool | None = None,
        id: str | None = None,
    ) -> None:
        question = plain.ask(
            text,
            answer,
            chance=chance,
            places=places,
            choices=choices,
            slips=slips,
            hint=hint,
            id=id,
        )
        self._paper, self._number = Paper.of_one(question), 1

    @property
    def _question(self) -> plain.Exercise:
        return self._paper.questions[self._number - 1]

    @property
    def text(self) -> str:
        """The question, as the student reads it."""
        return words.wording(self._question)

    @property
    def answer(self) -> Any:
        """The right answer. A number is given as a `Fraction`."""
        answer = self._question.answer
        return answer[0] if isinstance(answer, tuple) and len(answer) == 1 else answer

    def check(self, answer: object = None) -> Verdict:
        """Mark an answer. Whatever it is given, it never raises an error.

        Args:
            answer: A number, one of the choices, or text such as "1/6", "1 in 6", "25%",
                "$2.50" or "4*(1/6)^2". A row or a matrix is a list, an array, or text with
                ";" between its rows. None, "" and `...` count as blank.

        Returns:
            A `Verdict`, which has a `status` and a `message`, and is true only if the
            answer is right.

        Example:
            >>> mj.quiz("two-dice")[1].check("4 in 36").status
            'right'
        """
        return Verdict(self.text, self._paper.check(self._number, answer))

    def __repr__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        return words.card(self.text)

    def _presenter(self) -> QuizPresenter:
        return QuizPresenter(self._paper, partial(question_card, number=self._number))


class Answer(NamedTuple):
    """One row of a quiz's `key()`.

    Attributes:
        number: The question's number, counting from 1.
        question: Its text.
        answer: The right answer, as text.

    Example:
        >>> row = mj.quiz("two-dice").key()[0]
        >>> row.number, row.answer
        (1, '1/9')
    """

    number: int
    question: str
    answer: str


class Quiz(Tabular, Interactive, Restartable):
    """One student's questions. Make a quiz with `mj.quiz`.

    The questions count from 1, as on paper, so `quiz[1]` is the first. Its table has a row
    for each. Show the quiz in a notebook for a box that takes the student's name, with the
    questions under it. A quiz with a `student` and no `autosave` shows just its table.

    Attributes:
        answers: {a question's number: the text last typed or checked}.
        earlier: The work that was set aside, latest first, for `bring_back`.

    Example:
        >>> quiz = mj.quiz("two-dice")
        >>> quiz[1]
        You roll two fair dice. What is the chance of a total of 9? Give it as a fraction.
        >>> len(quiz), quiz[1].check("1/9").status
        (3, 'right')
    """

    def __init__(self, paper: Paper) -> None:
        self._paper = paper
        self._questions = [_face(paper, number) for number in range(1, paper.count + 1)]

    @property
    def _work(self) -> LiveDocument:
        return self._paper.sheet

    @property
    def answers(self) -> dict[int, str]:
        """What was last typed in each question's box, or given to `check`, as {number: text}."""
        return self._paper.answers

    def predict(
        self, text: str, *, choices: Iterable[str] = (), id: str | None = None
    ) -> Prediction:
        """Ask for a guess, which is kept with the answers but is not marked.

        Args:
            text: The question, as the student reads it.
            choices: A list of words to choose from. By default, there is a box to type in.
            id: A name that the guess is saved under, so that you can reword the question. By
                default, it is the text. To reword one that was made with no id, give its old
                text as the id.

        Returns:
            A `Prediction`. Show it in a notebook for its box, and use its `experiment` for
            results that must wait until it has been made.

        Example:
            >>> mj.quiz("two-dice").predict("Will 7 win?", choices=["yes", "no"])
            Will 7 win?
        """
        return Prediction(read_prediction(self._paper, "predictions", text, choices, id))

    def ask(self, text: str, *, id: str | None = None) -> WrittenQuestion:
        """Ask for a written answer, which the teacher reads and nothing marks. It has no number.

        Args:
            text: The question, as the student reads it.
            id: A name that the answer is saved under, as for `predict`.

        Returns:
            A `WrittenQuestion`. Show it in a notebook for a box of several lines.

        Example:
            >>> mj.quiz("two-dice").ask("Why is 7 the commonest total?", id="why")
            Why is 7 the commonest total?
        """
        return WrittenQuestion(read_prediction(self._paper, "written", text, (), id))

    def hand_in(self, path: str | PathLike[str] = ".", *, name: str | None = None) -> "HandedIn":
        """Save the student's work in one file for the teacher, as the Hand in button does.

        It has the answers with their tries, and the predictions. If the quiz has `autosave`, it
        also has the lesson's autosaved labs and games. No earlier file is written over.

        Args:
            path: A file's path, such as "Ana.txt"; or a folder's, and then the file is named for
                the student and the lesson. By default, the working folder.
            name: The student's name, as if it were typed in the quiz's box. Unless the quiz has
                a `student`, it chooses the numbers. By default, the name already given.

        Returns:
            A `HandedIn`, with the file's `path` and its `text`.

        Example:
            >>> mj.quiz("two-dice", student="Ana").hand_in()
            Your work is in Ana - two-dice.txt. Give that file to your teacher.
            It has 0 of 3 answers.
        """
        from .handed_in import HandedIn

        place = read_path(path, "Ana.txt")
        if name is not None:
            with self._paper.sheet.changing():
                self._paper.give_name(name)
        return HandedIn(self._paper, place)

    def key(self) -> Rows[Answer]:
        """List the questions with their answers, for the teacher.

        Returns:
            A table with a row for each question: its `number`, the `question` and the
            `answer`.

        Example:
            >>> [row.answer for row in mj.quiz("two-dice").key()]
            ['1/9', '1/6', '1/4']
        """
        rows = (Answer(n, q.text, words.answer(q._question)) for n, q in enumerate(self, 1))
        return Rows(
            rows, Answer._fields, f"Answers for {self._paper.student or 'the whole class'}."
        )

    def __getitem__(self, number: int) -> Question:
        return self._questions[whole(number, "A question's number", 1, len(self)) - 1]

    def __iter__(self) -> Iterator[Question]:
        return iter(self._questions)

    def __len__(self) -> int:
        return len(self._questions)

    def __repr__(self) -> str:
        table = self._table()
        lines = (f"{number}. {text}" if number else str(text) for number, text in table.rows)
        return summary(table.caption, *lines)

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        """Homework is marked on what its cells say, so there a box would mislead."""
        if self._paper.asks_name or self._paper.sheet.is_autosaved:
            return super()._repr_mimebundle_(**kwargs)
        return {"text/plain": repr(self), "text/html": self._repr_html_()}, {}

    def _display_(self) -> Any:
        from ...widget.base import Bundled

        return Bundled(self._repr_mimebundle_)

    def _presenter(self) -> QuizPresenter:
        return QuizPresenter(self._paper, name_card)

    def _table(self) -> Table:
        caption = f"Questions for {self._paper.student or 'the whole class'}."
        rows = [(number, question.text) for number, question in enumerate(self, 1)]
        written = [("", question.text) for question in self._paper.written]
        return Table(caption, ("number", "question"), [*rows, *written])


def quiz(
    questions: str | Sequence[Question | Callable[[Pick], Question] | str],
    student: str | int | None = None,
    *,
    title: str | None = None,
    seed: int = 0,
    autosave: str | PathLike[str] | None = None,
) -> Quiz:
    """Set a quiz whose questions check themselves, with different numbers for each student.

    Args:
        questions: A lesson's name, or a list of your own questions. The lessons are
            "likely-and-unlikely", "two-dice", "is-a-six-due", "what-is-a-booth-worth",
            "is-going-first-fair", "markov-chain", "write-a-bot", "luck-or-skill" and
            "free-parking". Each of your own is an `mj.Question`, or a function that returns
            one. The function is given `pick`, and `pick([7, 8, 9])` chooses one of those for
            this student. Plain text asks for a written answer, as `Quiz.ask` does.
        student: A name or a number, in which capitals and spacing do not matter. The same
            student always gets the same questions, though two students may share one. By
            default, the student gives it in a box when the quiz is shown, and until then
            has the version in the teacher's notes.
        title: What the lesson is called in a hand-in, and so how the class view tells it from
            others. By default, the lesson's name, or the text of your first question. With a
            title, the list of questions may be empty.
        seed: A whole number, which is 0 by default. Another seed gives the students other
            numbers, as for a new year.
        autosave: The path of a file to write after each change. Running the same code again
            brings back the name, the answers and the predictions. By default, nothing is
            written.

    Returns:
        A `Quiz`. `quiz[1]` is its first question, and `quiz.key()` lists the answers.

    Example:
        >>> def a_total(pick):
        ...     total = pick([9, 10, 11])
        ...     return mj.Question(f"What is the chance of {total}?", mj.dice(2).totals[total])
        >>> mj.quiz([a_total], student="Ana")[1]
        What is the chance of 10? Give it as a fraction.
        >>> mj.quiz("two-dice")[1].check("1/9").status
        'right'
    """
    from ...classroom.questions.bank import BANK

    who, number = read_student(student), whole(seed, "seed", 0, MAX_SEED)
    called = "" if title is None else as_title(label(title, "title", LONGEST_NAME))
    written: list[str] = []
    if isinstance(questions, str):
        bank = one_of(questions, "The quiz", BANK)
        paper = Paper(bank, BANK[bank], who, number, called)
    elif (
        isinstance(questions, Sequence)
        and (questions or called)
        and len(questions) <= MOST_QUESTIONS
    ):
        written = [plain.read_text(each) for each in questions if isinstance(each, str)]
        if named := next((each for each in written if each in BANK), None):
            raise ValueError(f'A lesson\'s name goes by itself, as in mj.quiz("{named}").')
        setters = [partial(_own, each) for each in questions if not isinstance(each, str)]
        paper = Paper("", setters, who, number, called or ("" if setters else as_title(written[0])))
    else:
        raise ValueError(
            f"Give a lesson's name or a list of questions, up to {MOST_QUESTIONS:,}; "
            f"not {quote(questions)}."
        )
    if autosave is not None:
        paper.use(autosaved(paper.sheet, read_path(autosave, "answers.json"), paper.arguments))
    paper.written = [read_prediction(paper, "written", text, (), None) for text in written]
    return Quiz(paper)


def _own(setter: object, pick: Pick) -> plain.Exercise:
    made = setter(pick) if callable(setter) else setter
    if not isinstance(made, Question):
        raise ValueError(f"Each must be a Question, or a function that returns one: {quote(made)}.")
    return made._question


def _face(paper: Paper, number: int) -> Question:
    face = Question.__new__(Question)
    face._paper, face._number = paper, number
    return face
