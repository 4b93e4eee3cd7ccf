"""`Quiz.hand_in`: a pupil's work, in a file for the teacher."""

from html import escape
from pathlib import Path
from urllib.parse import quote

from ...classroom.hand_ins.making import hand_in
from ...classroom.questions.quiz import Paper
from ...core.files import spare_name, write_text
from ...storage.folders import current_folder
from ...view.text.hand_ins import handed_in


class HandedIn:
    """A hand-in that has been saved. Get one from a quiz's `hand_in`.

    Show it in a notebook for a link that downloads it.

    Attributes:
        path: The file's path.
        text: What is in the file. It can be pasted into a form or a chat.

    Example:
        >>> mj.quiz("two-dice", student="Ben").hand_in().text.splitlines()[0]
        'Hand-in from Ben: two-dice'
    """

    def __init__(self, paper: Paper, place: Path) -> None:
        self._said = handed_in(hand_in(paper), paper)
        is_file = place.suffix and not place.is_dir()
        path = current_folder().place(place if is_file else place / self._said["name"])
        self.path, self.text = spare_name(path) if path.exists() else path, self._said["text"]
        write_text(self.path, self.text)

    def __repr__(self) -> str:
        saved = f"Your work is in {self.path.name}. Give that file to your teacher."
        return "\n".join([saved, self._said["holds"], *self._said["cautions"]])

    def _repr_html_(self) -> str:
        address = f"data:text/plain;charset=utf-8,{quote(self.text)}"
        link = f'<a download="{escape(self.path.name)}" href="{address}">Download it</a>'
        return f'<p class="tex2jax_ignore mathjax_ignore">{escape(repr(self))} {link}</p>'
