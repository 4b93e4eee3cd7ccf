"""Phones' screens, the moments of a game that need the most room, and what must hold in each."""

from functools import partial

import monojr_widget as mj

SCREENS = {
    (360, 640): "upright",
    (390, 664): "upright",  # an iPhone, under Safari's bars
    (390, 844): "upright",
    (667, 375): "sideways",
    (844, 340): "sideways",
}
NAMES = [
    "Bartholomew Featherstonehaugh-Smith",
    "Grandma Josephine",
    "Grandma Susannah",
    "Maximiliana",
    *("Wolfgang", "Oluwadamilola", "Anastasia", "Christopher"),
]
# What is wrong, in words. A list that scrolls needs only its first button in sight.
FAULTS = """(root) => {
    for (const each of root.getAnimations({ subtree: true })) each.cancel();
    const all = (selector) => [...root.querySelectorAll(selector)]
        .filter((each) => each.checkVisibility({ visibilityProperty: true }));
    const box = (each) => each.getBoundingClientRect();
    const within = (a, b) => a.left > b.left - 1 && a.right < b.right + 1
        && a.top > b.top - 1 && a.bottom < b.bottom + 1;
    const screen = new DOMRect(0, 0, innerWidth, innerHeight);
    const stage = box(root.querySelector(".mj-stage"));
    const reached = (each) => {
        const { x, y, width, height } = box(each);
        return [0.15, 0.85].every((down) =>
            each.contains(document.elementFromPoint(x + width / 2, y + height * down)));
    };
    const side = (each) => Math.min(box(each).width, box(each).height);
    const controls = ".mj-stage:not([inert]) :is(button, input, select, summary)"
        + ":not(.mj-ways > * + *, .mj-card-list > * + *)";
    const checks = {
        "off the screen": [".mj-board, .mj-player, .mj-dialog", (it) => within(box(it), screen)],
        "cut off": [".mj-cash", (it) => within(box(it), box(it.closest(".mj-player")))],
        "off the stage": [
            ".mj-stage :is(.mj-sign, .mj-question, .mj-deed, .mj-card-face, .mj-answers, .mj-link)",
            (it) => within(box(it), stage)],
        "clipped": [".mj-deed, .mj-card-face", (it) => it.scrollHeight < it.clientHeight + 3],
        "covered": [`${controls}, .mj-done`, reached],
        "too small to press": [controls, (it) => side(it) > (it.matches(".mj-link") ? 23.5 : 31.5)],
        "too small for a main button": [".mj-big", (it) => side(it) > 39.5],
        "too small to tap": [".mj-target", (it) => side(it) > 23],
        "too small to read": [".mj-cash, .mj-name, .mj-question, .mj-sign > span",
            (it) => parseFloat(getComputedStyle(it).fontSize) >= 10.5],
    };
    const faults = Object.entries(checks).flatMap(([fault, [selector, holds]]) =>
        all(selector).filter((each) => !holds(each))
            .map((each) => `${fault}: ${each.className} ${each.textContent.slice(0, 30)}`));
    if (all(".mj-cash").length != all(".mj-player").length) faults.push("some cash is hidden");
    const turn = ".mj-player[aria-current=true], .mj-baskets"; // a trade covers the players
    if (!all(turn).length) faults.push("it is nobody's turn");
    if (!all(".mj-stage button, .mj-glow").length) faults.push("there is nothing to press");
    if (document.documentElement.scrollWidth > innerWidth) faults.push("it scrolls sideways");
    return faults;
}"""
DRAWN_TO_FIT = """(root) => {
    const ring = root.querySelector(".mj-ring");
    const [drawn, { width, height }] = [ring.viewBox.baseVal, ring.getBoundingClientRect()];
    return Math.abs(drawn.height * width / drawn.width - height) < 2;
}"""


def each_screen(board):
    """Turns and resizes the one page, as a phone does."""
    page = board.root.page
    for (width, height), layout in SCREENS.items():
        page.set_viewport_size({"width": width, "height": height})
        board.root.and_(page.locator(f"[data-layout={layout}]")).wait_for()
        page.wait_for_function(DRAWN_TO_FIT, arg=board.root.element_handle())
        board.root.evaluate(
            "(root) => { for (let up = root; up; up = up.parentElement) up.scrollTop = 0 }"
        )
        yield f"{width}x{height}"


def faults(board):
    found = {screen: board.root.evaluate(FAULTS) for screen in each_screen(board)}
    return {screen: each for screen, each in found.items() if each}


def _game(edition, players, *moves, dice="computer", **start):
    game = mj.Game(edition, NAMES[:players], seed=1, first=0, dice=dice, start=start or None)
    for move in moves:
        game.play(move)
    return game


def _debt(players):
    owners = {3: 1, 1: 1, **dict.fromkeys((5, 6, 8, 9, 11, 13, 14, 15, 39), 0)}
    cash = [10] + [48_869] * (players - 1)
    return _game("park", players, "roll 1 2", owners=owners, buildings={1: 5, 3: 5}, cash=cash)


_real = partial(_game, dice="table")
_OFFER = "offer to=1 give=39,$100 take=5"
_YOUNG = ("Young player", "Frog", "Duck")
# What each shows, how its game is made, and the buttons that are pressed in it.
MOMENTS = {
    "a roll": (".mj-big", lambda: _game("junior", 2), ()),
    "a card": (".mj-card-face", lambda: _real("junior", 4, "roll 1", "draw booth-red"), ()),
    "real dice": (".mj-faces", lambda: _real("junior-1990", 3), ()),
    "real cards": (
        ".mj-card-list",
        lambda: _real("junior", 2, "roll 1", "draw to-24", "roll 1"),
        (),
    ),
    "a short game": (".mj-round", lambda: _game(mj.edition("junior-2013", short=True), 4), ()),
    "picking": (".mj-piece-choices", lambda: _game("junior", 4), _YOUNG[:1]),
    "counting": (".mj-tally", lambda: _real("junior", 2), (*_YOUNG, "Rolled 2")),
    "paying": (".mj-purse", lambda: _real("junior", 2), (*_YOUNG, "Rolled 2", "Hop 1", "Hop 2")),
    "repairs": (
        ".mj-card-face",
        lambda: _real("classic", 5, "roll 3 4", "draw general-repairs"),
        (),
    ),
    "a purchase": (".mj-deed", lambda: _game("classic", 4, "roll 1 2"), ()),
    "an auction": (".mj-raises", lambda: _game("park", 8, "roll 1 2", "decline"), ()),
    "a debt": (".mj-ways", lambda: _debt(8), ()),
    "deeds": (".mj-groups", lambda: _debt(2), ("Deeds",)),
    "a trade": (".mj-baskets", lambda: _debt(6), ("Trade",)),
    "an offer": (".mj-sides", lambda: _game("classic", 3, _OFFER, owners={39: 0, 5: 1}), ()),
    "an offer, closer": (
        ".mj-baskets",
        lambda: _game("classic", 3, _OFFER, owners={39: 0, 5: 1}),
        ("Look closer, and weigh it",),
    ),
    "jail": (
        ".mj-faces",
        lambda: _real("park", 7, jailed={0: 1}, bail_cards={0: 1}),
        ("Rolled 6",),
    ),
    "the end": (".mj-assets", lambda: _game("classic", 8, "time"), ()),
}
