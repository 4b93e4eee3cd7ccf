"""Nothing on the table is drawn over anything else that a player needs."""

import pytest
from playwright.sync_api import expect

import monojr_widget as mj

# The widget's width in JupyterLab, in windows of 1366, 683 and 390 pixels.
WIDTHS = {934: "wide", 567: "stacked", 274: "upright"}
EIGHT = ["W" * 40, "Bartholomew Featherstonehaugh-Smith", *"CDEFGH"]
# The box of SVG text is its whole line. The letters fill about the middle three quarters.
OVERLAPS = """(root, [these, those]) => {
    for (const each of root.getAnimations({ subtree: true })) each.cancel();
    const boxes = (selector) => [...root.querySelectorAll(selector)].map((part) => {
        const { left, right, top, bottom, height } = part.getBoundingClientRect();
        const air = part instanceof SVGTextContentElement ? height / 8 : 0;
        return { part, left, right, top: top + air, bottom: bottom - air };
    });
    const name = ({ part }) => part.textContent || part.getAttribute("class") || part.tagName;
    const [some, others] = [boxes(these), boxes(those)];
    if (!some.length || !others.length) return ["nothing to compare"];
    return some.flatMap((a) => others
        .filter((b) => !a.part.contains(b.part) && !b.part.contains(a.part))
        .filter((b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5
            && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5)
        .map((b) => `${name(a)} / ${name(b)}`));
}"""
TOO_NARROW = """(all) => all.filter((each) => each.scrollWidth > each.clientWidth)
    .map((each) => each.textContent)"""
STAGE = """.mj-stage :is(.mj-sign, .mj-question, .mj-die, .mj-auction > p, button:not(.mj-help),
    input, select, .mj-deed, .mj-backs, .mj-card-face, .mj-accounts figure, .mj-stock, .mj-pile)"""
# Help me choose hangs on the sign's border, clear of its words.
BESIDE_HELP = STAGE.replace(".mj-sign", ".mj-sign > span, .mj-round")
WORDS = ".mj-ring tspan:not(.mj-pill *)"


def overlaps(board, these, those=None):
    return board.root.evaluate(OVERLAPS, [these, those or these])


def each_width(board):
    for width, layout in WIDTHS.items():
        board.root.evaluate("(root, width) => { root.style.width = `${width}px` }", width)
        expect(board.root).to_have_attribute("data-layout", layout)
        yield layout


def test_nothing_covers_a_bid_or_pass_in_an_auction_of_eight(host):
    game = mj.Game("park", EIGHT, dice="table", first=0)
    board = host.board(game)
    game.roll(1, 2)
    game.play(game.moves()[1])
    for button in ("Bid aloud? Enter winner and price", "Bid one at a time", "Bid ¥1,000", "Pass"):
        expect(board.button(button)).to_be_visible()
        for layout in each_width(board):
            assert overlaps(board, STAGE) == [], layout
            if button == "Pass":
                assert overlaps(board, ".mj-help", BESIDE_HELP) == [], layout
        board.press(button)


@pytest.mark.parametrize(
    "start",
    [{}, {"squares": [10] * 8, "jailed": {0: 1}, "bail_cards": {0: 1}}],
    ids=["free", "in jail"],
)
def test_the_faces_of_real_dice_are_uncovered_and_keep_their_places(host, start):
    board = host.board(mj.Game("park", EIGHT, dice="table", first=0, start=start))
    six = board.button("Rolled 6")
    for layout in each_width(board):
        six.focus()
        before = six.bounding_box()
        six.press("Space")
        expect(board.button("Undo")).to_be_visible()
        assert six.bounding_box() == pytest.approx(before, abs=1), layout
        assert overlaps(board, STAGE) == [], layout
        board.press("Undo")


@pytest.mark.parametrize(("edition", "cash"), [("park", 48_869), ("junior", 99)])
def test_every_banknote_shows_its_whole_value(host, edition, cash):
    board = host.board(mj.Game(edition, 4, first=0, start={"cash": [cash] * 4}))
    wallets = board.root.locator(".mj-wallet, .mj-note")
    for layout in each_width(board):
        assert overlaps(board, ".mj-note", ".mj-note, .mj-supply, .mj-dealing-bar button") == [], (
            layout
        )
        assert wallets.evaluate_all(TOO_NARROW) == [], layout


@pytest.mark.parametrize(
    ("edition", "squares"),
    [
        ("junior", [2, 11, 14, 14]),
        ("junior-1990", [0, 12, 19, 28]),
        ("junior-2013", [5, 11, 13, 13]),
        ("classic-uk", [6, 18, 18, 25]),
        ("classic", [1, 11, 11, 11, 21, 32, 34, 38]),
        ("park", [0, 0, 0, 0, 0, 6, 13, 24]),
        ("eight-squares", [1, 3]),
    ],
)
def test_every_name_is_printed_and_no_pawn_or_pill_is_in_the_way(host, edition, squares):
    start = {"squares": squares}
    board = host.board(mj.Game(edition, len(squares), first=0, start=start))
    printed = "".join(board.root.locator(f"{WORDS}:not(.mj-cost *, .mj-tag *)").all_text_contents())
    names = mj.edition(edition).to_frame().name.tolist()
    assert [name for name in names if name.replace(" ", "") not in printed.replace(" ", "")] == []
    for layout in each_width(board):
        assert overlaps(board, ".mj-spot", WORDS) == [], layout
    board.open("Odds")
    board.press("Turn")
    for layout in each_width(board):
        assert overlaps(board, ".mj-spot", f"{WORDS}, .mj-pill rect") == [], layout
        covered = f"{WORDS}, .mj-pill rect, .mj-ring image[width='64']"
        assert overlaps(board, ".mj-pill rect", covered) == [], layout


def test_a_young_players_numbers_cover_no_picture(host):
    game = mj.Game("junior", 2, first=0, start={"squares": [7, 11]})
    board = host.board(game)
    game.widget.young = True
    expect(board.root.locator(".mj-pill")).to_have_count(6)
    for layout in each_width(board):
        covered = f"{WORDS}, .mj-spot, .mj-ring image[width='64']"
        assert overlaps(board, ".mj-pill rect", covered) == [], layout


def test_no_label_in_the_money_charts_is_printed_over_another(host):
    start = {"owners": {1: 1, 3: 1}, "buildings": {1: 5, 3: 5}}
    game = mj.Game("park", EIGHT, dice="table", first=0, start=start)
    board = host.board(game)
    game.roll(1, 2)
    board.open("Money")
    expect(board.root.get_by_role("group", name="better than the odds")).to_be_visible()
    for layout in each_width(board):
        board.root.page.wait_for_function(
            """() => [...document.querySelectorAll(".mj-chart")]
                .every((each) => each.viewBox.baseVal.width == each.parentNode.clientWidth)"""
        )
        assert overlaps(board, ".mj-chart text") == [], layout


def test_a_long_label_on_a_bar_is_printed_whole(host):
    name = "Bartholomew Featherstonehaugh-Smith Jr"
    simulation = mj.simulate("junior", [mj.Bot(name), mj.Bot("B")], games=20, seed=1)
    root = host.show(simulation).locator(".mj")
    chart = root.locator(".mj-chart:has(.mj-whisker)").first
    root.evaluate("(root) => { root.style.width = '220px' }")
    expect(chart).to_have_attribute("width", "216")
    assert name.replace(" ", "") in chart.text_content().replace(" ", "")
    assert root.evaluate(OVERLAPS, [".mj-chart text"] * 2) == []
