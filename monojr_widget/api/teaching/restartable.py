"""Starting afresh, and undoing that: what a quiz and a lab share."""

from ...classroom import fresh_start
from ...classroom.live_document import LiveDocument
from ...core.errors import whole
from ...view.work import summary


class Restartable:
    @property
    def _work(self) -> LiveDocument:
        raise NotImplementedError

    @property
    def earlier(self) -> list[str]:
        """What `bring_back` can bring back, latest first, with a few words for each."""
        return [summary(self._work, copy) for copy in self._work.earlier]

    def start_afresh(self) -> None:
        """Set the work aside, and start again with none. `bring_back()` undoes this.

        A quiz with `autosave` also sets aside all else that the notebook autosaves, except for
        a quiz in another folder, with that one's labs and games.

        Example:
            >>> pair = mj.dice(2)
            >>> rolled = pair.roll(30)
            >>> pair.start_afresh()
            >>> pair.throws, pair.earlier
            ([], ['30 rolls'])
        """
        fresh_start.start_afresh(self._work)

    def bring_back(self, number: int = 1) -> None:
        """Go back to work that was set aside. What was done since is set aside in its turn.

        Args:
            number: Its place in `earlier`, counting from 1. By default, the latest.

        Example:
            >>> pair = mj.dice(2)
            >>> rolled = pair.roll(30)
            >>> pair.start_afresh()
            >>> rolled = pair.roll(5)
            >>> pair.bring_back()
            >>> len(pair.throws), pair.earlier
            (30, ['5 rolls'])
        """
        if not (earlier := self._work.earlier):
            raise ValueError("Nothing has been set aside, so there is nothing to bring back.")
        fresh_start.bring_back(self._work, earlier[whole(number, "number", 1, len(earlier)) - 1].id)
