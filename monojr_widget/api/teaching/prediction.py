"""What nothing marks: `Quiz.predict`, with its experiments, and `Quiz.ask`."""

from collections.abc import Callable, Mapping

from ...classroom.questions import prediction as plain
from ...presenters.quiz import QuizPresenter
from ...view.quiz import experiment_card, prediction_card, written_card
from ...view.text.questions import card
from ..results.interactive import Interactive


class Experiment(Interactive):
    """Buttons that test a prediction, with all their results. Get one from its `experiment`.

    Example:
        >>> guess = mj.quiz("two-dice").predict("Which total will come up?")
        >>> guess.experiment({"Roll": mj.dice(2).roll})
        Roll: not tried yet.
    """

    def __init__(self, experiment: plain.Experiment) -> None:
        self._experiment = experiment

    def __repr__(self) -> str:
        labels = ", ".join(button.label for button in self._experiment.buttons.values())
        return "\n".join(self._experiment.results) or f"{labels}: not tried yet."

    def _repr_html_(self) -> str:
        return card(repr(self))

    def _presenter(self) -> QuizPresenter:
        return QuizPresenter(self._experiment, experiment_card)


class Unmarked(Interactive):
    def __init__(self, prediction: plain.Prediction) -> None:
        self._prediction = prediction

    def __repr__(self) -> str:
        return f"{self._prediction.text}\n{self._prediction.made}".strip()

    def _repr_html_(self) -> str:
        return card(repr(self))


class WrittenQuestion(Unmarked):
    """A question whose answer the teacher reads. Get one from `quiz.ask`, and show it for its box.

    Example:
        >>> mj.quiz("two-dice").ask("Why is 7 the commonest total?")
        Why is 7 the commonest total?
    """

    def _presenter(self) -> QuizPresenter:
        return QuizPresenter(self._prediction, written_card)


class Prediction(Unmarked):
    """A question that is not marked. Get one from `quiz.predict`, and show it for its box.

    Example:
        >>> mj.quiz("two-dice").predict("Which total will come up most?")
        Which total will come up most?
    """

    def experiment(
        self, buttons: Mapping[str, Callable[[], object]], *, id: str | None = None
    ) -> Experiment:
        """Make buttons that work only once this prediction has been made.

        Nothing runs until a button is pressed, so Run All gives nothing away. The results
        are kept with the quiz's answers. After the first, the prediction cannot be changed.

        Args:
            buttons: {a button's label: a function with no arguments}. What the function
                returns is shown as text. A label has up to 60 characters.
            id: A name that its results are saved under, so that you can reword the labels. By
                default, each result goes with its button's label.

        Returns:
            An `Experiment`. Show it in a notebook for its buttons and their results.

        Example:
            >>> guess = mj.quiz("two-dice").predict("How many sevens in 60 rolls?")
            >>> def sevens():
            ...     return f"{mj.dice(2).roll(60).count(7)} sevens"
            >>> guess.experiment({"Roll 60 times": sevens})
            Roll 60 times: not tried yet.
        """
        return Experiment(plain.read_experiment(self._prediction, buttons, id))

    def _presenter(self) -> QuizPresenter:
        return QuizPresenter(self._prediction, prediction_card)
