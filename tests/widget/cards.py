"""A quiz's cards, with no browser."""

from tests.widget.test_lab_widget import Page


class Card(Page):
    def __getitem__(self, key):
        return self.widget._frame["card"][key]

    def check(self, typed):
        self.do("check", {"number": self["number"], "id": self["id"], "typed": typed})
        return self["status"]
