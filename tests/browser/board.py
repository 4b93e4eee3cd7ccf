"""One view of a game, as a player meets it."""

from playwright.sync_api import expect

import monojr_widget as mj

IDLE = '.mj:not([data-state="busy"], :has([aria-busy="true"]))'
TWO_PEOPLE = 'mj.Game(mj.edition("junior", cards=False), 2, seed=1, first=0)'


def two_people():
    """`TWO_PEOPLE` is the same, as code for a kernel."""
    return mj.Game(mj.edition("junior", cards=False), 2, seed=1, first=0)


class Board:
    def __init__(self, root):
        self.root = root
        self.sign = root.locator(".mj-sign")
        self.cash = root.locator(".mj-cash")
        self.glowing = root.locator(".mj-glow")
        expect(root).to_be_visible()

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    def square(self, number):
        return self.root.locator(f'[data-square="{number}"]')

    def pawn(self, seat):
        return self.root.locator(f'[data-pawn="{seat}"]')

    def settle(self):
        self.root.and_(self.root.page.locator(IDLE)).wait_for()

    def press(self, target):
        (self.button(target) if isinstance(target, str) else target).click()
        self.settle()

    def type(self, label, keys):
        """With real keys, over what is there. A new line is Enter."""
        box = self.root.get_by_label(label, exact=True)
        box.press("ControlOrMeta+a")
        box.press_sequentially(keys)

    def clock(self, item):
        self.root.get_by_title("Clock").click()
        self.button(item).click()

    def open(self, tab):
        self.press(self.root.get_by_role("tab", name=tab))

    def download(self, button):
        with self.root.page.expect_download() as download:
            self.button(button).click()
        return download.value.path().read_text(encoding="utf-8-sig")

    def file(self, item):
        self.root.get_by_text("File", exact=True).click()
        self.press(item)

    def download_file(self, item):
        self.root.get_by_text("File", exact=True).click()
        return self.download(item)

    def expect_depth(self, depth):
        expect(self.root).to_have_attribute("data-depth", str(depth))

    def play_to_the_end(self):
        """Presses whatever is offered first. Returns how many clicks that took."""
        offered = self.root.locator(".mj-glow, .mj-answers button").first
        self.settle()
        for clicks in range(1_000):
            if self.root.get_attribute("data-state") == "over":
                return clicks
            self.press(offered)
        raise AssertionError("The game did not end.")


def show(notebook, game, speed="instant"):
    """Show the game that this expression makes, which becomes `game` in the notebook."""
    code = f"import monojr_widget as mj\ngame = {game}\ngame.widget.speed = {speed!r}\ngame"
    return Board(notebook.run(code).locator(".mj"))
