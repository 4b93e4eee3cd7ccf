"""The half of `Game` that steps through it, annotates it and hands it on."""

from collections.abc import Iterable
from functools import partial
from operator import attrgetter
from os import PathLike
from typing import NamedTuple

from ...analysis.money_history import MoneyHistory
from ...core.errors import IllegalMove
from ...core.files import write_text
from ...play import what_if
from ...play.corrections import Correction, replacing
from ...play.history.tree import Node
from ...play.live_game import LiveGame
from ...play.match import Match
from ...play.moves.notation import write_move
from ...presenters.result import ResultPresenter
from ...view.figures.two_lines import TwoLines
from ...view.results.table import Table, summary
from ...view.text import transcript
from ...view.text.moves import in_words
from ...view.text.wording import Wording
from ..results.interactive import Interactive
from ..results.tabular import Tabular
from ..results.targets import read_target


class AnnotationRow(NamedTuple):
    """What an author has written and drawn on one position. See `Game.annotations`."""

    note: str
    mark: str
    question: str
    name: str
    highlights: tuple[int, ...]
    arrows: tuple[tuple[int, int], ...]


class Transcript(str):
    """A game in words, from `game.transcript()`. It is text, and a notebook shows it as a table.

    Example:
        >>> "Ana" in mj.Game("junior", ["Ana", "Ben"]).transcript()
        True
    """

    _html: str

    def _repr_html_(self) -> str:
        return self._html


class WhatIf(Tabular, Interactive):
    """How a game ended up as it was played, and with one move changed. `game.what_if` gives one.

    A notebook draws both. Its table has a row for each seat.

    Attributes:
        node: The number of the position just after the changed move, which `game.goto`
            takes.
        cash: A pair: every seat's cash at the end as it was played, and with the change.
        winners: A pair likewise, of the seats that won. Each is empty if the game is not
            over.

    Example:
        >>> game = mj.Game("junior", 2, dice="table", first=0)
        >>> game.roll(2)
        >>> game.back()
        >>> played, changed = game.what_if("roll 6").cash
        >>> played, changed
        ((30, 31), (29, 31))
    """

    def __init__(self, match: Match, first: Node, played: Node) -> None:
        self._wording = Wording(match.setup.edition, match.setup.names)
        self._lines = lines = TwoLines(match, MoneyHistory(match.tree), first, played)
        self.node = first.id
        self.cash = tuple(line[-1].cash for line in lines.standings)
        self.winners = lines.winners

    def __repr__(self) -> str:
        table = self._table()
        rows = (f"{name}: {played:,} against {other:,}" for _, name, played, other in table.rows)
        return summary(table.caption, *rows)

    def _table(self) -> Table:
        played, other = (self._lines.outcome(self._wording, line) for line in (0, 1))
        first, second = (name if name.endswith("?") else f"{name}:" for name in self._lines.names)
        caption = f"{first} {played}. {second} {other}. Cash at the end:"
        seats = zip(self._wording.names, *self.cash, strict=True)
        rows = [(seat, *figures) for seat, figures in enumerate(seats)]
        return Table(caption, ("seat", "name", "played", "what_if"), rows)

    def _presenter(self) -> ResultPresenter:
        return ResultPresenter({"blocks": self._lines.drawn(self._wording)})


class Replay:
    _live: LiveGame

    @property
    def node(self) -> int:
        """The number of this position, which `goto` comes back to. The start is 0."""
        with self._live.reading() as match:
            return match.cursor.node.id

    def back(self) -> None:
        """Go back one move, erasing nothing. At the start, stay there.

        Playing another move from there starts a variation, which is a second line of play
        that is kept beside the main one.

        Example:
            >>> game = mj.Game("junior", 2, dice="table", first=0)
            >>> game.roll(2)
            >>> game.back()
            >>> game.position.squares
            (0, 0)
        """
        with self._live.changing() as match:
            match.seek(match.cursor.depth - 1)

    def forward(self) -> None:
        """Go forward one move that has already been played. At the end, stay there.

        Example:
            >>> game = mj.Game("junior", 2, dice="table", first=0)
            >>> game.roll(2)
            >>> game.back()
            >>> game.forward()
            >>> game.position.squares
            (2, 0)
        """
        with self._live.changing() as match:
            match.seek(match.cursor.depth + 1)

    def goto(self, node: int) -> None:
        """Go to any position that the game has been in, erasing nothing.

        Args:
            node: The position's number, as `game.node` gave it there. The start is 0.

        Example:
            >>> game = mj.Game("junior", 2, dice="table", first=0)
            >>> game.roll(2)
            >>> bookmark = game.node
            >>> game.roll(6)
            >>> game.goto(bookmark)
            >>> game.position.squares
            (2, 0)
        """
        with self._live.changing() as match:
            match.goto(node)

    @property
    def variations(self) -> dict[int, str]:
        """The moves that have been played from here, as {node: move}, with the main line first."""
        with self._live.reading() as match:
            nodes = (match.tree.nodes[number] for number in match.cursor.node.children)
            return {n.id: write_move(match.setup.edition, n.move) for n in nodes if n.move}

    def note(self, text: str) -> None:
        """Write a note on this position, in place of any that it has.

        Args:
            text: Up to 20,000 characters. It may have *italic*, **bold**, `code` and lists,
                as in Markdown. Empty text removes the note.

        Example:
            >>> game = mj.Game()
            >>> game.note("Who will go **first**?")
            >>> game.notes
            {0: 'Who will go **first**?'}
        """
        self._annotate(note=text)

    def mark(self, mark: str) -> None:
        """Mark the move just played as good, bad or lucky, as chess players do.

        Args:
            mark: One of "!" (good), "!!" (brilliant), "?" (a mistake), "??" (a blunder),
                "!?" (interesting), "?!" (doubtful), "lucky" or "unlucky". Empty text
                removes the mark.

        Example:
            >>> game = mj.Game("junior", 2, dice="table", first=0)
            >>> game.roll(6)
            >>> game.mark("lucky")
            >>> game.annotations[game.node].mark
            'lucky'
        """
        self._annotate(mark=mark)

    def question(self, text: str) -> None:
        """Ask a question here. The board hides the later moves until the viewer has guessed.

        Args:
            text: The question, in up to 500 characters. Empty text removes it.

        Example:
            >>> game = mj.Game()
            >>> game.question("Who will go first?")
            >>> game.annotations[game.node].question
            'Who will go first?'
        """
        self._annotate(question=text)

    def guess(self, text: str) -> None:
        """Answer this position's question, as typing in its box on the board does.

        A saved game keeps the guess. An exported page does not, and asks its own viewer.

        Args:
            text: The guess, in up to 500 characters. Empty text removes it, so that the
                board asks again.

        Raises:
            ValueError: This position has no question.

        Example:
            >>> game = mj.Game()
            >>> game.question("Who will go first?")
            >>> game.guess("Player 2")
            >>> game.guesses
            {0: 'Player 2'}
        """
        with self._live.changing() as match:
            if not match.cursor.node.annotation.question:
                raise ValueError("This position has no question. Go to one, or ask one first.")
            self._annotate(guess=text)

    def highlight(
        self, *squares: int | str, arrows: Iterable[tuple[int | str, int | str]] = ()
    ) -> None:
        """Draw rings and arrows on the board at this position, in place of any that it has.

        Args:
            *squares: The squares to ring, each by its name or its number from 0 at GO.
            arrows: A list of up to 120 pairs of squares, each as (from, to). With no
                squares and no arrows, all are removed.

        Example:
            >>> game = mj.Game()
            >>> game.highlight(2, 3, arrows=[(0, 6)])
            >>> game.annotations[game.node].highlights
            (2, 3)
        """
        self._annotate(highlights=squares, arrows=arrows)

    @property
    def notes(self) -> dict[int, str]:
        """The text of every note in the game, as {node: text}."""
        return {node: written.note for node, written in self.annotations.items() if written.note}

    @property
    def annotations(self) -> dict[int, AnnotationRow]:
        """All that has been written on the game's positions, as {node: annotation}.

        Each annotation has a `note`, a `mark`, a `question`, the `name` of a variation that
        starts there, the squares in `highlights`, and `arrows`. Unused parts are empty.
        """
        with self._live.reading() as match:
            parts = attrgetter(*AnnotationRow._fields)
            written = {n.id: AnnotationRow(*parts(n.annotation)) for n in match.tree.nodes.values()}
            return {node: annotation for node, annotation in written.items() if any(annotation)}

    @property
    def guesses(self) -> dict[int, str]:
        """What the viewer guessed at each question that has been answered, as {node: text}."""
        with self._live.reading() as match:
            nodes = match.tree.nodes.values()
            return {node.id: node.annotation.guess for node in nodes if node.annotation.guess}

    def name_variation(self, name: str) -> None:
        """Name the variation that this position is in.

        A variation is a line of play that branches off when you go back and play another
        move.

        Args:
            name: Up to 60 characters. Empty text removes the name.

        Raises:
            ValueError: This position is on the main line.

        Example:
            >>> game = mj.Game("junior", 2, dice="table", first=0)
            >>> game.roll(2)
            >>> game.back()
            >>> game.roll(6)
            >>> game.name_variation("With a six")
            >>> game.annotations[game.node].name
            'With a six'
        """
        with self._live.changing() as match:
            match.edits.annotate(match.variation(), {"name": name})

    def promote(self) -> None:
        """Put the variation that this position is in ahead of the line that it branches from.

        Raises:
            ValueError: This position is already on the main line.

        Example:
            >>> game = mj.Game("junior", 2, dice="table", first=0)
            >>> game.roll(2)
            >>> game.back()
            >>> game.roll(6)
            >>> game.promote()
            >>> game.back()
            >>> game.variations
            {2: 'roll 6', 1: 'roll 2'}
        """
        with self._live.changing() as match:
            match.edits.promote(match.variation())

    def delete(self) -> None:
        """Delete the move just played, and all that follows it. `undo` brings them back.

        Raises:
            ValueError: This position is the start, so there is no move to delete.

        Example:
            >>> game = mj.Game("junior", 2, dice="table", first=0)
            >>> game.roll(2)
            >>> game.delete()
            >>> game.node, game.variations
            (0, {})
        """
        with self._live.changing() as match:
            match.edits.delete(match.cursor.node)

    def undo(self) -> None:
        """Undo the last edit: an annotation, promotion, deletion, what-if or correction.

        A move is not an edit. To take one back, use `back`.

        Raises:
            ValueError: There is no edit to undo.

        Example:
            >>> game = mj.Game()
            >>> game.note("Oops")
            >>> game.undo()
            >>> game.notes
            {}
        """
        with self._live.changing() as match:
            match.edits.undo()

    def redo(self) -> None:
        """Bring back the edit that was last undone, even if the game has gone on since.

        Raises:
            ValueError: There is no edit to bring back.

        Example:
            >>> game = mj.Game()
            >>> game.note("Keep this")
            >>> game.undo()
            >>> game.redo()
            >>> game.notes
            {0: 'Keep this'}
        """
        with self._live.changing() as match:
            match.edits.redo()

    def what_if(self, move: str, by: int | None = None) -> WhatIf:
        """See how the game would have gone with one move changed, and the same later dice.

        First go back to the position just before the move. The new line of play is kept as
        a variation. In it, people repeat their choices wherever the same question arises,
        and the default bot answers any other.

        Args:
            move: The roll, card or choice to play instead, written as for `play`.
            by: The seat that plays it, counting from 0. By default, it is whoever must
                answer.

        Returns:
            A `WhatIf`, with the `cash` and the `winners` at the end of both lines.

        Example:
            >>> game = mj.Game("junior", 2, dice="table", first=0)
            >>> game.roll(2)
            >>> game.back()
            >>> game.what_if("roll 6").cash
            ((30, 31), (29, 31))
        """
        with self._live.changing() as match:
            played = _next(match)
            word = partial(in_words, Wording(match.setup.edition, match.setup.names))
            return WhatIf(match, what_if.what_if(match, played, move, by, word), played)

    def correct(self, *moves: str, by: int | None = None) -> Correction:
        """Fix a move that was entered wrongly, and play the later moves again.

        First go back to the position just before the slip. The correction stops where a
        person is asked something new, such as which card was drawn, so give those moves
        too. The old line of play stays as a variation.

        Args:
            *moves: What really happened in place of the next move, written as for `play`.
                To add a forgotten move, give it and then the next move. To remove a move,
                give none.
            by: The seat that plays the first of them, counting from 0. By default, it is
                whoever must answer.

        Returns:
            A `Correction`, which says how many later moves were `kept`, how many were
            `left` out, and the first `problem`.

        Example:
            >>> game = mj.Game("junior", 2, dice="table", first=0)
            >>> game.roll(2)  # but it was really a 3
            >>> game.roll(6)
            >>> game.goto(0)
            >>> game.correct("roll 3")
            Corrected, with 1 later move kept.
            >>> game.position.squares
            (3, 6)
        """
        with self._live.changing() as match:
            old = _next(match)
            corrector = replacing(match, old, moves, by)
            if corrector.changes_nothing:
                match.goto(old.parent)
                raise IllegalMove("The later moves need a move here. Give what really happened.")
            return corrector.finish()

    def transcript(self) -> Transcript:
        """Tell the whole game in words, with its notes and variations.

        Returns:
            Text to print or to save, which a notebook shows as a table.

        Example:
            >>> game = mj.Game("junior", ["Ana", "Ben"], dice="table", first=0)
            >>> game.note("Our first game")
            >>> "Our first game" in game.transcript()
            True
        """
        with self._live.reading() as match:
            text = Transcript(transcript.as_text(match))
            text._html = transcript.as_html(match)
            return text

    def export_html(self, path: str | PathLike[str], *, names: bool | list[str] = True) -> None:
        """Write one file that replays the game in any browser, with no Python and no network.

        Args:
            path: The file to write, such as "game.html". It can hold up to 20,000 moves.
            names: True (the default) keeps the players' names. False makes them Player 1,
                Player 2 and so on, in the notes too. Or give a list with a new name for
                each seat.

        Example:
            >>> game = mj.Game("junior", ["Ana", "Ben"], dice="table", first=0)
            >>> game.roll(2)
            >>> game.export_html("our-game.html", names=False)
        """
        from ...export.page import page

        target = read_target(path, "game.html")
        with self._live.reading() as match:
            steps = page(match, names)
            next(steps)
        write_text(target, next(filter(None, steps)))

    def _annotate(self, **changes: object) -> None:
        with self._live.changing() as match:
            match.edits.annotate(match.cursor.node, changes)


def _next(match: Match) -> Node:
    if match.cursor.at_end:
        raise ValueError("No move is recorded from here. Go back to just before the one to change.")
    return match.cursor.line_as_played()[match.cursor.depth + 1]
