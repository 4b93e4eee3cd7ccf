"""A lesson as a pupil meets it: opened from the folder, and worked with the mouse and real keys."""

from playwright.sync_api import expect

CELLS = "jupyterapp.shell.currentWidget.model.toJSON().cells"
LOST = "model not found"


class Cards:
    """A quiz's cards, in a notebook or on a bare page."""

    def __init__(self, root):
        self.root, self.page = root, root.page
        self.name = root.get_by_role("region", name="Who is working")

    def card(self, title):
        return self.root.locator(f'.mj-work > section[aria-label^="{title}"]')

    def type(self, card, keys):
        """Over what is in the card's box. A new line is Enter."""
        card.get_by_role("textbox").first.click()
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.type(keys)


class Lesson(Cards):
    def __init__(self, notebook, path):
        self.notebook, name = notebook, path.rpartition("/")[2]
        notebook.open(path)
        # By name, since a reload restores the notebooks in any order.
        super().__init__(notebook.page.get_by_role("tabpanel", name=name, exact=True))

    @property
    def sources(self):
        return [cell["source"] for cell in self.page.evaluate(CELLS)]

    def run_all(self):
        """From the menu. It waits until every code cell has drawn its widget anew."""
        self.root.locator(".mj").evaluate_all("(all) => all.forEach((old) => old.dataset.old = 1)")
        self.page.get_by_role("menuitem", name="Run", exact=True).click()
        self.page.get_by_role("menu").get_by_text("Run All Cells", exact=True).click()
        self.widgets = [cell["cell_type"] for cell in self.page.evaluate(CELLS)].count("code")
        expect(self.root.locator(".mj:not([data-old])")).to_have_count(self.widgets)
        self.notebook.wait_for_kernel()

    def reload(self):
        """After `run_all`, and then as the lesson says to.

        ipywidgets looks for each model for 2 s. If a whole lesson's models arrive just as it gives
        up, it says that they are not found, and only running the cells again shows them.
        """
        self.notebook.reload()
        expect(self.root.locator(".mj").or_(self.root.get_by_text(LOST))).to_have_count(
            self.widgets
        )
        self.run_all()
        self.notebook.problems[:] = [each for each in self.notebook.problems if LOST not in each]
