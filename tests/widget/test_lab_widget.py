import csv
import io
import json
import re
from pathlib import Path

import pytest

import monojr_widget as mj


class Page:
    """Stands where the browser does."""

    def __init__(self, shown):
        shown._repr_mimebundle_()
        self.widget = shown._shown

    def send(self, action, value=None, *buffers):
        replies = []
        self.widget.send = replies.append
        self.widget._handle_custom_msg({"id": "x", "action": action, "value": value}, buffers)
        (reply,) = replies
        return reply

    def do(self, *message):
        assert self.send(*message)["error"] is None
        return self.widget._frame

    def pool(self, text="", **files):
        sources = [{"name": f"{name}.csv"} for name in files]
        sources += [{"name": "", "data": text}] * bool(text)
        self.do("pool", sources, *(memoryview(each.encode()) for each in files.values()))
        return self.widget._class

    @property
    def everything(self):
        frame = {**self.widget._frame, "label": None, "work": None}  # no two labs have the same
        return json.dumps([frame, self.widget._class], allow_nan=False)


def test_a_mystery_sends_the_page_the_same_whatever_its_weights():
    def sent(weights):
        page = Page(mj.dice(weights=weights, mystery=True, seed=1))
        page.do("mark", {"part": "given", "name": "double"})
        page.pool("Ana,Ben\n12,8\n9,4\n7,7")
        hidden = page.everything
        page.do("reveal", True)
        return hidden, page.everything

    fair, loaded = sent([1] * 6), sent([1, 1, 1, 1, 7, 0])
    assert fair[0] == loaded[0]
    assert fair[1] != loaded[1]


def test_the_exact_answer_is_not_sent_until_it_is_revealed():
    page = Page(mj.dice(seed=1))
    page.do("roll", 100)
    assert "1/6" not in page.everything
    assert "exact" not in page.widget._frame["totals"]["chart"]
    chart = page.do("reveal", True)["totals"]["chart"]
    assert (chart["exact"][5], chart["band"][5]) == (1 / 6, (0.10, 0.24))


def test_no_total_of_two_dice_is_singled_out_until_a_pupil_chooses_one():
    page = Page(mj.dice())
    frame = page.do("roll", 10)
    assert (frame["board"]["event"]["cells"], frame["running"]) == ([], None)
    frame = page.do("mark", {"part": "event", "name": "total-9"})
    assert frame["running"]["title"] == "How often have we had a total of 9?"


def test_the_running_frequency_counts_only_rolls_that_fit_what_is_given():
    page = Page(mj.dice())
    page.do("mark", {"part": "event", "name": "double"})
    page.do("mark", {"part": "given", "name": "over-8"})
    for faces in ([1, 1], [5, 5], [6, 3], [2, 3], [4, 6]):
        page.do("tap", faces)
    frame = page.do("reveal", True)
    assert frame["running"]["chart"]["shares"] == [1, 1 / 2, 1 / 3]
    assert dict(frame["board"]["facts"]["facts"])["Exact chance"] == "2/10 = 1/5 = 20%"


def test_real_dice_are_kept_apart_from_the_computers_and_hand_in_their_own_tally():
    page = Page(mj.dice())
    page.do("roll", 10)
    for faces in ([1, 2], [6, 6], [3, 3]):
        page.do("tap", faces)
    assert mj.read_rolls(page.do("undo")["code"]).counts == {3: 1, 12: 1}
    assert page.do("real", False)["rolls"] == 10


def test_a_verdict_is_in_plain_words_and_goes_when_there_are_more_rolls():
    page = Page(mj.dice(1))
    for _ in range(2):
        page.do("tap", [6])
    assert page.do("test")["verdict"].startswith("Nothing unusual. In 2 rolls")
    for _ in range(6):
        assert page.do("tap", [6])["verdict"] == ""
    assert page.do("test")["verdict"].startswith("Strong evidence")


def test_rolling_in_python_moves_the_page():
    dice = mj.dice()
    page = Page(dice)
    dice.roll(30)
    assert page.widget._frame["rolls"] == 30


def test_the_class_is_drawn_with_each_group_a_simulation_and_the_exact_answer():
    text = "\n".join(f"Table {n}: " + str(mj.dice(seed=n).roll(30))[1:-1] for n in range(10))
    results = Page(mj.read_rolls(text)).widget._class
    chart = results["whole"]["chart"]
    assert (len(results["groups"]["chart"]["groups"]), len(chart["exact"])) == (10, 11)
    assert sum(chart["simulated"]["counts"]) == sum(chart["rolled"]["counts"]) == 300
    assert results["whole"]["note"].startswith("Nothing unusual")
    assert results["groups"]["note"].endswith("In 30 rolls, its chance of that is 28.0%.")


def test_a_pooled_class_is_shown_nothing_of_the_answer_until_it_asks():
    page = Page(mj.dice())
    whole = page.pool("Ana,Ben\n12,8\n9,4\n7,7")["whole"]
    assert ({"simulated", "exact"} & set(whole["chart"]), whole["note"]) == (set(), "")
    page.do("simulate")
    assert {"simulated", "exact"} & set(page.widget._class["whole"]["chart"]) == {"simulated"}


def test_only_a_clear_winner_is_marked():
    chart = Page(mj.dice()).pool("Ana: 9 9 7 12\nBen: 8 8 7 7\nCy: 11 11 3")["groups"]["chart"]
    assert ([group["winner"] for group in chart["groups"]], chart["usual"]) == (
        [9, None, 11],
        "4 rolls",
    )


def sizes(results):
    return {group["name"]: sum(group["counts"]) for group in results["groups"]["chart"]["groups"]}


def as_csv(figure):
    table, text = figure["table"], io.StringIO()
    rows = [[c[1] if isinstance(c, tuple) else c for c in row] for row in table["rows"]]
    csv.writer(text).writerows([table["columns"], *rows])
    return text.getvalue()


def handed_in(seed, rolls=30):
    return Page(mj.dice(seed=seed)).do("roll", rolls)["code"]


def test_files_and_pasted_text_make_one_class_and_a_bad_file_holds_up_nothing():
    page = Page(mj.dice())
    results = page.pool(
        f"Cy {handed_in(1)}", Ana="Roll\n7\n13\n8\n9", Ben=handed_in(2), essay="Dice"
    )
    assert sizes(results) == {"Ana": 3, "Ben": 30, "Cy": 30}
    assert [text[:23] for text in results["problems"]] == [
        "essay.csv: There are no",
        "essay.csv is not counte",
        "Ana.csv: Row 3: 13 is n",
    ]
    for number in range(4):
        page.do("remove", number)
    assert (page.widget._class["whole"], page.widget._class["problems"]) == (None, [])


def test_what_comes_again_in_another_file_counts_once():
    first = f"Ana {handed_in(1)}\nBen {handed_in(2)}"
    later = f"Anna {handed_in(1, 50)}\nBen {handed_in(2)}\nCy {handed_in(3)}"
    results = Page(mj.dice()).pool(first=first, later=later)
    assert sizes(results) == {"Ana": 50, "Ben": 30, "Cy": 30}
    assert results["problems"] == [
        f"later.csv: The rolls of {name} were here already. They count once."
        for name in ("Ana", "Ben")
    ]


def test_equal_tallies_in_two_files_count_once_only_under_one_name():
    rolls = " ".join(map(str, mj.dice(seed=1).roll(30)))
    sheet = f"Ana: {rolls}\nBen: 7 8 9 4 4"
    results = Page(mj.dice()).pool(a=sheet, b=f"Ana: {rolls}\nCy: 7 8 9 4 4", Dee=rolls)
    assert sizes(results) == {"Ana": 30, "Ben": 5, "Cy": 5, "Dee": 30}
    assert results["problems"][1].startswith("Dee.csv: Dee has the same rolls as Ana. Both")


@pytest.mark.parametrize("revealed", [False, True])
@pytest.mark.parametrize("dice", [{"count": 1}, {"count": 2}, {"mystery": 3}], ids=str)
def test_the_labs_own_tables_read_back_as_the_rolls_that_they_hold(dice, revealed):
    def read_back(figure):
        return mj.read_rolls(as_csv(figure), dice.get("count", 2))

    lab = mj.dice(**dice, seed=1)
    page, groups = Page(lab), {name: lab.roll(30) for name in ("Ana", "Pair 2", "Cy & Dee")}
    page.pool("\n".join(f"{name}: {str(rolls)[1:-1]}" for name, rolls in groups.items()))
    page.do("simulate")
    figures = [
        page.do("reveal", revealed)["totals"],
        *map(page.widget._class.get, ("whole", "groups")),
    ]
    assert [read_back(figure).counts for figure in figures] == [lab.counts] * 3
    assert not any(read_back(figure).problems for figure in figures)
    assert list(read_back(figures[2]).groups) == list(groups)


@pytest.mark.parametrize(
    "message",
    [
        ("fly",),
        ("roll", -1),
        ("tap", [7, 1]),
        ("tap", [1]),
        ("seed", "abc"),
        ("predict", [[7, 0.2], [13, 0.1]]),
        ("mark", {"part": "seed", "cell": 0}),
        ("mark", {"part": "event", "cell": 36}),
        ("pool", [{"name": "Pasted", "data": "nothing here"}]),
        ("pool", [{"name": "a.csv"}]),
        ("pool", "7 8 9"),
        ("role", {"sheet": 0, "column": 9, "role": "die"}),
        ("role", {"sheet": 0, "column": 0, "role": "sum"}),
        ("row", {"sheet": 0, "row": -1, "counted": False}),
        ("row", {"sheet": 0, "row": 0}),
        ("sheet", {"sheet": 1, "first": 0}),
        ("settle", {"sheet": 0, "answer": 0}),
        ("swap", None),
        ("remove", 1),
    ],
    ids=str,
)
def test_a_bad_request_gets_an_error_and_loses_nothing(message):
    page = Page(mj.dice())
    page.do("roll", 10)
    page.pool("7 8 9 10")
    before = page.everything
    assert page.send(*message)["error"]
    page.widget._publish()
    assert page.everything == before


@pytest.mark.parametrize("shape", [(1, 2), (1, 100), (2, 20), (3, 6), (100, 10)], ids=str)
def test_any_dice_can_be_rolled_revealed_and_pooled(shape):
    dice = mj.dice(*shape, seed=1)
    page = Page(dice)
    page.pool("Total\n" + "\n".join(map(str, dice.roll(20))))
    chart = page.do("reveal", True)["totals"]["chart"]
    assert sum(chart["rolled"]["counts"]) == 20
    assert sum(chart["exact"]) == pytest.approx(1, abs=1e-4)
    assert len(page.everything) < 150_000


def test_the_lab_and_the_game_share_only_the_style_names_that_they_mean_to():
    """A widget's CSS applies to the whole page, so a name used twice restyles both."""

    def names(folder):
        sheets = (Path(__file__).parents[2] / "js/src" / folder).glob("*.css")
        return {
            name for sheet in sheets for name in re.findall(r"\.mj-([\w-]+)", sheet.read_text())
        }

    borrowed = {"button", "chart", "die", "facts", "figure", "figure-tools", "note-line", "row"}
    assert names("lab/styles") & names("styles") == {*borrowed, "segments"}


@pytest.mark.parametrize(("count", "dice"), [(1, "one die"), (3, "3 dice")])
def test_a_code_for_other_dice_names_them_in_words(count, dice):
    code = Page(mj.dice(count, seed=1)).do("roll", 10)["code"]
    (problem,) = Page(mj.dice()).pool(code)["problems"]
    assert f"is for other dice: {dice} with 6 sides" in problem
